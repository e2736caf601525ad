package record

import (
	"strings"

	"reversi/engine/record/internal/draft"
	"reversi/engine/record/internal/scan"
)

// gameRow reads the named values of one game: a row of a table, or an object of JSON.
type gameRow struct {
	*draft.Draft
	// opening is the start, where that is given as the moves that lead to it.
	opening []scan.Word
}

// readCell takes any value but the moves.
func (r *gameRow) readCell(f draft.Field, name, value string) {
	if f == draft.StartField && !draft.LooksLikeBoard(value) {
		if words := scan.AppendWords(nil, value); scan.OnlyMoves(words) {
			r.opening = words
			return
		}
	}
	r.ReadField(f, name, value)
}

// playOpening plays the moves that were set for the players, unless the game's own begin
// with them. A square is played once, so the first one tells.
func (r *gameRow) playOpening(moves []scan.Word) {
	opening := scan.SquaresOf(r.opening)
	if len(opening) == 0 {
		return
	}
	r.Details.Imposed = scan.CountSquares(opening)
	if moves = scan.SquaresOf(moves); len(moves) == 0 || !strings.EqualFold(moves[0].Text[:2], opening[0].Text[:2]) {
		r.PlayWords(r.opening, r.Line)
	}
}

// playMoves plays the words of a cell. If its text has comments, variations or a result, it is read as
// PGN instead, unless the brackets hold the moves themselves or are never closed.
func (r *gameRow) playMoves(text string, words []scan.Word) {
	if strings.ContainsAny(text, movetextSigns) || endsWithResult(text) {
		g := pgnGame{Draft: *r.Draft}
		for line := range strings.SplitSeq(text, "\n") {
			g.readMoves(line, r.Line, false)
		}
		if g.Moves() > r.Moves() && !g.inAside() && !g.tooDeep {
			*r.Draft = g.Draft
			return
		}
	}
	r.PlayMarked(words, r.Line)
}
