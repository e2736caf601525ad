package typed

import (
	"strconv"
	"strings"

	"reversi/engine"
	"reversi/engine/record/internal/draft"
)

// A numbered grid gives a game as a board whose cells hold the numbers of the moves.

func moveNumber(cell string) int {
	n, _ := strconv.Atoi(strings.Trim(cell, "()[]XO*"))
	return max(n, 0)
}

func isMoveNumber(cell string) bool { return moveNumber(cell) > 0 }

// looksLikeGrid tells a game, even a damaged one, from a table of other numbers:
// the first four discs have none, and few numbers come twice.
func looksLikeGrid(cells []string, size engine.Size) bool {
	start, _ := engine.Initial(size)
	numbers, distinct := 0, map[int]bool{}
	for cell, text := range cells {
		if n := moveNumber(text); n > 0 {
			if start.At(engine.Cell(cell)) != engine.Nobody {
				return false
			}
			numbers, distinct[n] = numbers+1, true
		}
	}
	return 4*len(distinct) > 3*numbers
}

func playGrid(d *draft.Draft, cells []string, size engine.Size) {
	squares := make([]string, len(cells)+1)
	for cell, text := range cells {
		if n := moveNumber(text); n >= len(cells) || n > 0 && squares[n] != "" {
			d.Refuse(draft.BadGrid, d.Line, "")
		} else if n > 0 {
			squares[n] = size.Square(engine.Cell(cell))
		}
	}
	if size == engine.Size6 {
		d.Game = engine.GameFrom(draft.SmallStart)
	}
	for n, square := range squares[1:] {
		if square != "" {
			d.Play(draft.Move{Text: square, Player: engine.Nobody, Line: d.Line})
		} else if strings.Join(squares[n+1:], "") != "" && !d.MustPass() { // some sheets give a pass its number
			d.Refuse(draft.BadGrid, d.Line, "")
		}
	}
	if d.Fault == nil && d.Game.State().Size() != size {
		d.Refuse(draft.BadGrid, d.Line, "")
	}
}
