package record

import (
	"net/url"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// This file undoes what keyboards, browsers and mail do to a line, so that the
// rules for words need to know only plain text.

func isASCII(text string) bool {
	for i := range len(text) {
		if text[i] >= utf8.RuneSelf {
			return false
		}
	}
	return true
}

// lookalikes are discs, dashes and dots as they are drawn, and the Cyrillic
// and Greek letters that cannot be told from a column's.
var (
	lookalikes = map[rune]rune{
		'●': 'X', '⚫': 'X', '×': 'X', '○': 'O', '⚪': 'O', '◯': 'O', '│': '|', '┃': '|', '║': '|', '、': ',',
		'‐': '-', '–': '-', '−': '-', 'ー': '-', '·': '.', '・': '.', '□': '.', '🟩': '.',
	}
	columnLookalikes = map[rune]rune{
		'а': 'a', 'с': 'c', 'е': 'e', 'А': 'A', 'В': 'B', 'С': 'C', 'Е': 'E', 'Н': 'H',
		'Α': 'A', 'Β': 'B', 'Ε': 'E', 'Η': 'H',
	}
)

// normalise gives full-width and other variant characters their plain form, and
// drops those that cannot be seen.
func normalise(text string) string {
	if isASCII(text) {
		return text
	}
	text = norm.NFKC.String(text)
	plain := make([]byte, 0, len(text))
	for at, r := range text {
		if column, ok := columnLookalikes[r]; ok && digitsLength(text[at+2:]) > 0 {
			r = column
		} else if digit, ok := plainDigit(r); ok && at > 0 && isColumn(text[at-1]) && (at == 1 || !isLetter(text[at-2])) {
			r = digit
		} else if sign, ok := lookalikes[r]; ok && squareLength(text[at+utf8.RuneLen(r):]) == 2 {
			r = ' ' // a disc that tells whose move follows, or a separator
		} else if ok {
			r = sign
		}
		if !unicode.In(r, unicode.Cf, unicode.Variation_Selector) {
			plain = utf8.AppendRune(plain, r)
		}
	}
	return string(plain)
}

// plainDigit returns the digit that another script's stands for.
func plainDigit(r rune) (digit rune, ok bool) {
	if at := strings.IndexRune("一二三四五六七八", r); at >= 0 {
		return '1' + rune(at/len("一")), true
	}
	// Unicode keeps each script's digits together, from zero up.
	zero := r
	for unicode.IsDigit(zero - 1) {
		zero--
	}
	return '0' + (r-zero)%10, unicode.IsDigit(r)
}

// partNumbers puts spaces around the move numbers of "1.f52.d63.c3". Digits after
// a square are a number only if they are the next one, and a move follows them.
func partNumbers(text string) string {
	var parted []byte
	copied, last := 0, -1
	for at := 0; at < len(text); at++ {
		if !isDigit(text[at]) {
			continue
		}
		glued := at > 0 && isLetter(text[at-1])
		if glued {
			at++ // the square's row
		}
		end := at + digitsLength(text[at:])
		if end == at {
			at--
			continue
		}
		number, _ := strconv.Atoi(text[at:end])
		if !glued {
			last = number
		} else if last > 0 && (number == last+1 || number == last+2) && moveLength(strings.TrimLeft(text[end:], ".):- ")) > 0 {
			parted = append(parted, text[copied:at]+" "+text[at:end]+" "...)
			copied, last = end, number
		}
		at = end
	}
	if parted == nil {
		return text
	}
	return string(parted) + text[copied:]
}

// withoutLinks puts in place of each address the position and moves that it carries.
func withoutLinks(text string) string {
	if !strings.ContainsAny(text, "/=%") {
		return text
	}
	fields := strings.Split(text, " ")
	for i, field := range fields {
		if isLink(field) {
			fields[i] = gameInLink(field, mostWraps)
		}
	}
	return strings.Join(fields, " ")
}

func isLink(field string) bool {
	return strings.Contains(field, "://") || strings.HasPrefix(field, "www.") || strings.Contains(field, "%2") && squareLength(field) > 0 ||
		strings.Contains(field, "=") && strings.ContainsAny(field, "?#&")
}

const mostWraps = 2

func gameInLink(link string, wraps int) string {
	position, moves, most := "", "", 0
	for part := range strings.FieldsFuncSeq(link, func(r rune) bool { return strings.ContainsRune("/?&#", r) }) {
		name, value, named := strings.Cut(part, "=")
		if !named {
			name, value = "", part
		}
		if plain, err := url.QueryUnescape(value); err == nil && plain != value {
			// Mail and search sites wrap a link in one of their own.
			if value = plain; wraps > 0 && isLink(value) {
				value = gameInLink(value, wraps-1)
			}
		}
		words := appendWords(nil, value)
		// Ids look like squares too: moves go by their name, or by being legal.
		if looksLikeBoard(value) {
			position = value + " "
		} else if count := countSquares(words); count > most && (fieldNamed(name) == movesField || tryWords(draft{}, words).opened() > 1) {
			moves, most = value, count
		}
	}
	return position + moves
}

// unwrap joins to a line those that a fixed width broke off in the middle of a square.
func unwrap(text string, in *source) string {
	var joined []byte
	for len(joined) <= MaxBytes {
		head := strings.TrimRight(text, " -=\\")
		n := len(head)
		if n < 3 || !isLetter(head[n-1]) || squareLength(head[n-3:]) != 2 {
			break
		}
		line, next := in.nextLine()
		next = strings.TrimLeft(normalise(next), "> \t")
		if digitsLength(next) != 1 || len(next) > 1 && !isLetter(next[1]) && next[1] != ' ' {
			break
		}
		in.skipThrough(line)
		joined, text = append(joined, head...), next
	}
	return string(joined) + text
}

// withoutRemark cuts a line at a sign that programs use for comments. Before a
// digit, # numbers a game instead.
func withoutRemark(text string) string {
	if strings.HasPrefix(text, "%") || strings.HasPrefix(text, "//") {
		return ""
	}
	if at := strings.IndexByte(text, '#'); at == 0 || at > 0 && text[at-1] == ' ' {
		if digitsLength(text[at+1:]) == 0 {
			return text[:at]
		}
	}
	return text
}

// withoutAsides drops {comments} and (variations), and tells how deep they nest.
// A lone bracket must not hide the moves after it, so then nothing is dropped.
func withoutAsides(line string) (bare string, deepest int) {
	if strings.IndexByte(line, '{') < 0 && strings.IndexByte(line, '(') < 0 {
		return line, 0
	}
	kept, inComment, depth := make([]byte, 0, len(line)), false, 0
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
		}
	}
	if inComment || depth > 0 {
		return line, deepest
	}
	return string(kept), deepest
}
