package course

import (
	"fmt"
	"slices"
	"strings"
)

// block is a heading such as "step" or "wrong", and the lines under it.
type block struct {
	line       int
	kind, rest string
	// fields are those lines, by their first word.
	fields map[string]string
	// answers are those of a step.
	answers []*block
}

// fieldsOf tells what may stand under each heading.
var fieldsOf = map[string][]string{
	"lesson": {"en", "fr", "puzzles"},
	"about":  {"en", "fr", "mistakes"},
	"step":   {"en", "fr", "mark", "claim"},
	"right":  {"en", "fr", "mark", "then"},
	"wrong":  {"en", "fr", "mark", "then"},
}

func (b *block) errorf(format string, values ...any) error {
	return fmt.Errorf("line %d: "+format, append([]any{b.line}, values...)...)
}

// parse returns the lesson's heading, its summary, then its steps.
func parse(source string) (blocks []*block, err error) {
	var open *block
	for i, line := range strings.Split(strings.TrimPrefix(source, "\ufeff"), "\n") {
		words := strings.Fields(line)
		if len(words) == 0 || words[0][0] == '#' {
			continue
		}
		word, rest := strings.ToLower(words[0]), strings.Join(words[1:], " ")
		here := &block{line: i + 1, kind: word, rest: rest, fields: map[string]string{}}
		switch expected := [...]string{"lesson", "about", "step"}[min(len(blocks), 2)]; {
		case word == expected:
			blocks, open = append(blocks, here), here
		case (word == "right" || word == "wrong") && len(blocks) > 2:
			step := blocks[len(blocks)-1]
			step.answers, open = append(step.answers, here), here
		case open != nil && slices.Contains(fieldsOf[open.kind], word) && open.fields[word] == "":
			open.fields[word] = rest
		default:
			return nil, here.errorf("%q is unknown, repeated or out of place", word)
		}
	}
	if len(blocks) < 3 {
		return nil, fmt.Errorf("a lesson needs %q, %q and a %q", "lesson", "about", "step")
	}
	return blocks, nil
}
