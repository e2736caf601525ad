package search

import (
	"math/bits"

	"reversi/engine/internal/eval"
	"reversi/engine/internal/solver"
)

const (
	infinity = solver.Infinity * eval.Disc
	noMove   = 64
	// pollNodes is about a millisecond of work in WebAssembly.
	pollNodes = 1 << 12
)

// worker is the state of one thread.
type worker struct {
	*pool
	small solver.Small
	// killers holds, by empties, the last move that refuted a line.
	killers [65]uint64
	// Each number of empties has its own list, so that none is cleared or allocated
	// during a search: WebAssembly calls its host to clear a struct.
	lists [65]children

	nodes, nextPoll uint64
	stopped         bool
}

func newWorker(threads *pool) *worker {
	return &worker{pool: threads, small: solver.NewSmall(threads.weights.Area, threads.official)}
}

func (w *worker) play(next, p *eval.Position, move int) {
	w.nodes++
	w.weights.Play(next, p, move)
}

// search is a fail-soft principal variation search. A depth that equals the
// number of empties makes it an ending search. Its result means nothing once
// the worker is stopped.
func (w *worker) search(p *eval.Position, depth, alpha, beta int) int {
	if depth == 0 {
		return p.Score
	}
	if p.Moves == 0 {
		return w.pass(p, depth, alpha, beta)
	}
	empties := w.weights.Empties(p.Own, p.Opp)
	ending, narrow, draft := depth >= empties, beta == alpha+1, depth
	if ending {
		if narrow {
			if value, cut := w.endingCut(p, empties, 0, beta); cut {
				return value
			}
		}
		if empties <= selectivities[w.selectivity].solveFrom {
			return w.solve(p, alpha, beta)
		}
		draft = endingDraft + w.selectivity
	} else if narrow {
		margin := int(w.margins.midgame[empties][min(depth, eval.SpreadDepths-1)].static)
		if p.Score-margin >= beta {
			return p.Score - margin
		}
		if p.Score+margin <= alpha {
			return p.Score + margin
		}
	}
	steady := w.steadying(p, depth, ending)
	if depth == 1 {
		return steady.value(w.frontier(p, empties, steady.atLeast(beta)))
	}
	if w.mustStop() {
		return 0
	}

	known := w.table.find(p.Own, p.Opp)
	if narrow {
		if value, cut := w.tableCut(known, draft, beta); cut {
			return value
		}
	}
	if narrow && depth >= probeFromDepth {
		if value, cut := w.probCut(p, depth, empties, beta); cut {
			return value
		}
		if known.move == noMove {
			known = w.table.find(p.Own, p.Opp)
		}
	}
	best, move := w.tryMoves(p, int(known.move), depth, empties, steady.atLeast(alpha+1)-1, steady.atLeast(beta))
	if best = steady.value(best); !w.stopped {
		w.table.store(p, draft, alpha, beta, best, move)
	}
	return best
}

// tryMoves searches first, which often gives a cut-off, before it pays for
// putting the other moves in order.
func (w *worker) tryMoves(p *eval.Position, first, depth, empties, alpha, beta int) (best, move int) {
	best, move = -infinity, first
	rest, list := p.Moves, &w.lists[empties]
	if first != noMove {
		next := &list.items[0].Position
		w.play(next, p, first)
		best = -w.search(next, depth-1, -beta, -alpha)
		if rest &^= 1 << (first & 63); best >= beta || rest == 0 {
			return best, move
		}
	}
	count := w.expand(list, p, rest, depth, empties, alpha)
	// deferred has a bit for each child that another thread was searching.
	var deferred uint64
	for i := 0; (i < count || deferred != 0) && best < beta && !w.stopped; i++ {
		var index, value int
		if i < count {
			index = nextInOrder(list.keys[i:count])
		} else {
			index, deferred = bits.TrailingZeros64(deferred), deferred&(deferred-1)
		}
		c, floor, late := &list.items[index&63], max(alpha, best), i >= unreducedMoves && i < count && depth < empties
		if best == -infinity {
			value = -w.search(&c.Position, depth-1, -beta, -floor)
		} else if !w.table.shared || depth < deferDepth || i >= count {
			value = w.scout(&c.Position, depth, floor, beta, late)
		} else if mark, free := w.claim(&c.Position); free {
			value = w.scout(&c.Position, depth, floor, beta, late)
			mark.Store(0)
		} else {
			deferred |= 1 << index
			continue
		}
		if value > best {
			// Among moves that all fail low, the order is a better guide than the bounds.
			if best = value; value > alpha || move == noMove {
				move = c.move
			}
		}
	}
	return best, move
}

// scout searches a move that is not expected to beat floor.
func (w *worker) scout(next *eval.Position, depth, floor, beta int, late bool) int {
	if late && w.reducedSearchFails(next, depth, floor) {
		return floor
	}
	value := -w.search(next, depth-1, -floor-1, -floor)
	if value > floor && value < beta {
		value = -w.search(next, depth-1, -beta, -floor)
	}
	return value
}

// frontier is the search at depth 1, where most positions are scored.
func (w *worker) frontier(p *eval.Position, empties, beta int) int {
	next := &w.lists[empties].items[0].Position
	best, killer := -infinity, w.killers[empties]&p.Moves
	for rest := p.Moves; rest != 0; {
		move := bits.TrailingZeros64(rest)
		if killer != 0 {
			move, killer = bits.TrailingZeros64(killer), 0
		}
		rest &^= 1 << (move & 63)
		w.play(next, p, move)
		if best = max(best, -next.Score); best >= beta {
			w.killers[empties] = 1 << (move & 63)
			break
		}
	}
	return best
}

func (w *worker) pass(p *eval.Position, depth, alpha, beta int) int {
	if w.weights.Over(p) {
		return p.Score
	}
	var passed eval.Position
	w.weights.Pass(&passed, p)
	return -w.search(&passed, depth, -beta, -alpha)
}

// solve keeps within the window, since bounds beyond it depend on what the solver
// has seen before, and a search could not be repeated.
func (w *worker) solve(p *eval.Position, alpha, beta int) int {
	alpha, beta = discsBelow(alpha), discsAbove(beta)
	value, nodes := w.small.Value(p.Own, p.Opp, p.Moves, alpha, beta)
	w.nodes += nodes
	return max(alpha, min(beta, value)) * eval.Disc
}
