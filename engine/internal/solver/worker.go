package solver

import (
	"math/bits"

	"reversi/engine/internal/bitboard"
	"reversi/engine/internal/eval"
)

// The tiers of the search, by the number of empty cells.
const (
	fewEmpties  = 5  // and fewer: no table, and moves in order of parity
	deepEmpties = 12 // and more: the shared table, the evaluation, other threads
)

// worker is the state of one thread.
type worker struct {
	geometry
	nodes    uint64
	nextPoll uint64
	reported uint64 // of nodes, to the pool
	official bool
	pool     *pool
	hint     func(own, opp uint64, beta int) int
	shallow  *shallow // nil without weights

	// within is the innermost split that the current search serves.
	within *split

	recent *[recentSize]recentEntry
	// Each depth has its own list, indexed by empties, so that none is cleared
	// or allocated during a search.
	lists [65]children

	// Idle threads keep trying this lock, so it lies far from the busy fields.
	open openSplits
}

func newWorker(t *pool, options Options) *worker {
	return &worker{
		geometry: geometryOf(options.Area),
		official: options.Official,
		pool:     t,
		hint:     options.Hint,
		shallow:  newShallow(options.Weights, options.Official),
		recent:   new([recentSize]recentEntry),
	}
}

func (w *worker) moves(own, opp uint64) uint64 { return bitboard.Moves(own, opp) & w.area }

func (w *worker) empties(own, opp uint64) int { return w.cells - bits.OnesCount64(own|opp) }

// search hands a position, whose legal moves are given, to its tier.
func (w *worker) search(own, opp, moves uint64, beta int) int {
	switch empties := w.empties(own, opp); {
	case empties >= deepEmpties:
		return w.deep(own, opp, moves, empties, beta)
	case empties > fewEmpties:
		return w.middle(own, opp, moves, oddQuadrants(w.area&^(own|opp)), empties, beta)
	case empties > 3:
		return w.searchFew(own, opp, moves, oddQuadrants(w.area&^(own|opp)), empties, beta)
	}
	return w.last(own, opp, beta)
}

// pass is search for a side without a move.
func (w *worker) pass(own, opp uint64, beta int) int {
	moves := w.moves(opp, own)
	if moves == 0 {
		return w.final(own, opp)
	}
	w.nodes++
	return -w.search(opp, own, moves, 1-beta)
}

// final is the value of a finished game.
func (w *worker) final(own, opp uint64) int {
	return eval.Board{Area: w.area, Cells: w.cells}.Final(own, opp, w.official)
}

func (w *worker) expand(own, opp, moves, odd uint64, empties int) *children {
	list := &w.lists[empties]
	w.nodes += uint64(bits.OnesCount64(moves))
	w.listChildren(list, own, opp, moves, odd)
	return list
}
