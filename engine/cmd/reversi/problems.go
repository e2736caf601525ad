package main

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"regexp"
	"strings"

	"reversi/engine"
	"reversi/engine/internal/charset"
	"reversi/engine/internal/lines"
	"reversi/engine/record"
)

// problem is one line of the input of solve or analyse: a position, or why it is none.
type problem struct {
	line    int
	game    engine.Game
	refusal error
}

var (
	// A comment, a rule drawn across the page, or the empty row of a spreadsheet.
	remarkLine = regexp.MustCompile(`^\s*(%|#|//|([-=*_]*|[\s,;"]*)\s*$)`)
	// However damaged its cells, a position ends with a side or a semicolon.
	positionEnd = regexp.MustCompile(`(?i)^\s*\S+\s+([XOBW*]\s*(;|$)|\S\s*;)`)
)

// problems reads each line by itself. In a file of games, text that is no game
// is passed over, but here that would hide a damaged position: only remarks,
// and titles above the first position, are left out.
func problems(input io.Reader) iter.Seq2[problem, error] {
	return func(yield func(problem, error) bool) {
		reader, begun := lines.NewReader(charset.NewReader(input, ""), record.MaxBytes), false
		for number := 1; ; number++ {
			line, err := reader.Next()
			switch {
			case errors.Is(err, lines.ErrTooLong):
				if begun = true; !yield(problem{line: number, refusal: errors.New("the line is too long: the limit is 1 MB")}, nil) {
					return
				}
				continue
			case errors.Is(err, io.EOF) && !begun:
				yield(problem{}, errors.New("no position found: "+positionForm))
				return
			case errors.Is(err, io.EOF):
				return
			case err != nil:
				yield(problem{}, err)
				return
			case remarkLine.MatchString(line):
				continue
			}
			for r, err := range record.Read(strings.NewReader(line)) {
				refusal, _ := errors.AsType[*record.Refusal](err)
				if refusal != nil && refusal.Kind == record.NoGame && !begun && !positionEnd.MatchString(line) {
					continue
				}
				if begun = true; refusal != nil {
					err = explain(*refusal, line)
				}
				if !yield(problem{number, r.Game, err}, nil) {
					return
				}
			}
		}
	}
}

const positionForm = "a position is 64 or 36 cells (X, O or -), then the side to move (X or O)"

// explain says what is wrong with a line.
func explain(refusal record.Refusal, text string) error {
	cells, _, _ := strings.Cut(strings.Join(strings.Fields(strings.ReplaceAll(text, ";", " ")), " "), " ")
	stray := strings.TrimLeft(cells, "XxOoBbWw*-._")
	switch {
	case refusal.Kind == record.NotText:
		return errors.New("this is not text: " + positionForm)
	case refusal.Move > 0 && (refusal.Kind != record.Notation || stray != ""):
		refusal.Game = 0
		return fmt.Errorf("move %d (%s): %w", refusal.Move, refusal.Text, &refusal)
	case stray != "":
		return fmt.Errorf("cell %d is %.1q: %s", len(cells)-len(stray)+1, stray, positionForm)
	case len(cells) != engine.Size8.Cells() && len(cells) != engine.Size6.Cells():
		return fmt.Errorf("found %d cells: %s", len(cells), positionForm)
	}
	return errors.New("the side to move is missing or unknown: " + positionForm)
}
