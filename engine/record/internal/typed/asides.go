package typed

import (
	"strings"

	"reversi/engine/record/internal/scan"
)

// withoutRemark cuts a line at a sign that programs use for comments. Before a
// digit, # numbers a game instead.
func withoutRemark(text string) string {
	if strings.HasPrefix(text, "%") || strings.HasPrefix(text, "//") {
		return ""
	}
	if at := strings.IndexByte(text, '#'); at == 0 || at > 0 && text[at-1] == ' ' {
		if scan.DigitsLength(text[at+1:]) == 0 {
			return text[:at]
		}
	}
	return text
}

// withoutAsides parts a line from its {comments} and (variations), and tells how deep they
// nest. A lone bracket must not hide the moves after it, so then the line stays whole.
func withoutAsides(line string) (bare, asides string, deepest int) {
	if strings.IndexByte(line, '{') < 0 && strings.IndexByte(line, '(') < 0 {
		return line, "", 0
	}
	var kept, dropped []byte
	inComment, depth := false, 0
	for _, b := range []byte(line) {
		switch {
		case inComment:
			inComment = b != '}'
		case b == '{':
			inComment, kept = true, append(kept, ' ')
		case b == '(':
			depth++
			deepest = max(deepest, depth)
		case b == ')' && depth > 0:
			depth, kept = depth-1, append(kept, ' ')
		case depth == 0:
			kept = append(kept, b)
			continue
		}
		dropped = append(dropped, b)
	}
	if inComment || depth > 0 {
		return line, "", deepest
	}
	return string(kept), string(dropped), deepest
}
