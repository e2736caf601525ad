package search

import "reversi/engine/internal/eval"

// Late move reductions, in the midgame.
const (
	unreducedMoves  = 2 // in order, always get the full depth
	reductionDepth  = 3
	reductionMargin = eval.Disc / 2
)

// reducedSearchFails tells whether a move that looks poor still does two plies short
// of its depth, by a margin.
func (w *worker) reducedSearchFails(next *eval.Position, depth, floor int) bool {
	return w.margins.selective && depth >= reductionDepth && -next.Score < floor && w.reaches(next, depth-3, reductionMargin-floor)
}
