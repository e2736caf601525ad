package search

import "reversi/engine/internal/eval"

// Late move reductions, in the midgame.
const (
	promisingMoves = 2 // in order, always get the full depth
	lateDepth      = 4
	lateMargin     = eval.Disc
)

// lateMoveFails tells whether a move that looks poor still does two plies short
// of its depth, by a margin.
func (w *worker) lateMoveFails(next *eval.Position, depth, floor int) bool {
	return w.margins.selective && depth >= lateDepth && -next.Score < floor && w.reaches(next, depth-3, lateMargin-floor)
}
