package typed

import (
	"slices"
	"strconv"

	"reversi/engine"
	"reversi/engine/record/internal/draft"
	"reversi/engine/record/internal/scan"
)

// layout is what stands around the moves of a typed line. The lines of one game
// are laid out alike, so a line that differs from the last is in doubt.
type layout struct {
	numbered bool // a number comes first, as in "07. f5" or "Move 7: f5"
	// number is that one, if the line has no other.
	number int
	// ones has a bit for each of the leading numbers that is 1. A table may give a
	// game's number and then a move's.
	ones uint
	// side is the colour named before the line's only square, or Nobody.
	side engine.Player

	before    int  // words before the first square
	captioned bool // prose is among them
	remarked  bool // prose follows the last square
}

func layoutOf(words []scan.Word) layout {
	l := layout{side: engine.Nobody, before: max(slices.IndexFunc(words, scan.HasSquares), 0)}
	_, after := scan.CutAfterMoves(words)
	l.captioned, l.remarked = slices.ContainsFunc(words[:l.before], scan.IsProse), slices.ContainsFunc(after, scan.IsProse)
	numbers, leading := 0, true
	for i, w := range words {
		leading = leading && (w.Kind == scan.Number || w.Kind == scan.Label)
		switch {
		case w.Kind == scan.Number:
			if numbers++; leading {
				l.numbered = true
				l.number, _ = strconv.Atoi(w.Text)
				l.ones |= uint(scan.BoolToInt(l.number == 1)) << (numbers - 1)
			}
		case w.Kind == scan.Label && i < l.before && l.side == engine.Nobody && scan.CountSquares(words) == 1:
			l.side = draft.SideNamed(w.Text)
		}
	}
	if numbers != 1 {
		l.number = 0
	}
	return l
}

// numberedOne reports whether the line's first number is 1.
func (l layout) numberedOne() bool { return l.ones&1 != 0 }

// agreement counts the lines of a game whose number, and whose colour, were the
// ones due. Once two have been, one that is not shows that a line is missing.
type agreement struct{ numbers, sides int }

// check takes the line that comes after so many others, before its moves are played.
func (a *agreement) check(l layout, lines int, game *draft.Replay, first draft.Move) {
	const fewest = 2
	state := game.Game.State()
	if a.numbers == lines && l.number == lines+1 {
		a.numbers++
	} else if a.numbers == lines && lines >= fewest && l.number > lines+1 && !game.MustPass() { // some sheets give a pass its number
		game.Refuse(draft.SkippedNumber, first.Line, "")
	}
	if a.sides == lines && l.side == state.Player() {
		a.sides++
	} else if a.sides == lines && lines >= fewest && l.side != engine.Nobody && !state.Over() {
		game.RefuseMove(draft.OutOfTurn, first)
	}
}
