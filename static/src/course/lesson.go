package course

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"reversi/engine"
	"reversi/static/src/texts"
)

// longestText is what a phone of 360 by 560 shows together with the board.
const longestText = 200

var (
	blank  = regexp.MustCompile(`\{.*?\}`)
	figure = regexp.MustCompile(`\b[0-9]`)
)

func compileLesson(name, source string) (compiled string, err error) {
	blocks, err := parse(source)
	if err != nil {
		return "", err
	}
	var previous *engine.Game
	for _, b := range blocks {
		var lines string
		switch b.kind {
		case "lesson":
			lines, err = b.write(name, b.fields["puzzles"], &play{})
		case "about":
			lines, err = b.write(b.fields["mistakes"], "", &play{})
		default:
			lines, previous, err = compileStep(b, previous)
		}
		if err != nil {
			return "", err
		}
		compiled += lines
	}
	return compiled, nil
}

// compileStep goes on from the previous step's end if it names no position. It
// returns its own end, unless several moves are right.
func compileStep(step *block, previous *engine.Game) (compiled string, end *engine.Game, err error) {
	game, err := engine.Replay(engine.Size8, strings.TrimPrefix(strings.ReplaceAll(step.rest, " ", ""), "start"))
	switch {
	case err != nil:
		return "", nil, step.errorf("%w", err)
	case step.rest == "" && previous == nil:
		return "", nil, step.errorf("a step needs a position, unless the one before has a single right move")
	case step.rest == "":
		game = *previous
	}
	start := newPlay(game)
	if start.learner != engine.Black {
		return "", nil, step.errorf("the second player is to move, and a learner keeps the first player's colour")
	}
	if holds, err := start.meets(step.fields["claim"]); err != nil {
		return "", nil, step.errorf("%w", err)
	} else if !holds {
		return "", nil, step.errorf("the claim is false: %s", step.fields["claim"])
	}
	if compiled, err = step.writeAbout(game.Transcript(), start); err != nil {
		return "", nil, err
	}
	unused, rights := slices.Clone(step.answers), 0
	for _, move := range game.State().LegalMoves(start.learner) {
		answer, played, err := answerTo(step, game, move)
		if err != nil {
			return "", nil, err
		}
		line, err := answer.writeAbout(strings.TrimPrefix(played.game.Transcript(), game.Transcript()), played)
		if err != nil {
			return "", nil, err
		}
		compiled += line
		unused = slices.DeleteFunc(unused, func(b *block) bool { return b == answer })
		if answer.kind == "right" {
			rights, end = rights+1, &played.game
		}
	}
	switch {
	case len(unused) > 0:
		return "", nil, unused[0].errorf("this answer is true of no move")
	case rights == 0:
		return "", nil, step.errorf("no move is right")
	case rights > 1:
		end = nil
	}
	return compiled, end, nil
}

// answerTo returns the first answer whose line can follow a move, and whose claims then hold.
func answerTo(step *block, game engine.Game, move engine.Cell) (*block, *play, error) {
	for _, answer := range step.answers {
		played := newPlay(game)
		played.add(move)
		fits, err := played.follow(answer.fields["then"])
		if fits {
			fits, err = played.meets(answer.rest)
		}
		if err != nil {
			return nil, nil, answer.errorf("%w", err)
		}
		if fits {
			return answer, played, nil
		}
	}
	return nil, nil, step.errorf("no answer is true of %s", square(move))
}

func (b *block) writeAbout(moves string, p *play) (string, error) {
	var marks []engine.Cell
	for name := range strings.FieldsSeq(b.fields["mark"]) {
		found, err := p.measure(name)
		if err != nil {
			return "", b.errorf("%w", err)
		}
		marks = append(marks, found.cells...)
	}
	return b.write(moves, squares(marks, ""), p)
}

// write returns a line of the compiled course, with the blanks of its texts filled in.
func (b *block) write(first, second string, p *play) (string, error) {
	fields := []string{b.kind, first, second}
	for _, language := range texts.Languages() {
		var err error
		text := blank.ReplaceAllStringFunc(b.fields[language], func(name string) string {
			found, failure := p.measure(strings.Trim(name, "{}"))
			err = cmp.Or(err, failure)
			return found.text
		})
		switch {
		case err != nil:
			return "", b.errorf("%w", err)
		case text == "" || utf8.RuneCountInString(text) > longestText:
			return "", b.errorf("the text %q must have 1 to %d characters, not %d", language, longestText, utf8.RuneCountInString(text))
		case figure.MatchString(b.fields[language]):
			return "", b.errorf("the text %q has a figure of its own: write a blank such as {flips}", language)
		}
		fields = append(fields, texts.Typeset(text))
	}
	return strings.Join(fields, "\t") + "\n", nil
}
