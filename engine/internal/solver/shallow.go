package solver

import (
	"math/bits"

	"reversi/engine/internal/eval"
)

const (
	maxShallowDepth  = 14
	shallowTableBits = 15
	// What each reply adds to the score that orders a shallow search.
	replyScore = eval.Disc / 2
)

// shallow is a thread's state for shallow searches with the learned evaluation.
// Nothing that it finds is part of a proof.
type shallow struct {
	*eval.Weights
	// path holds the last position ranked at each number of empties.
	path    [66]eval.Position
	after   [maxShallowDepth + 1][64]shallowChild
	entries [1 << shallowTableBits]shallowEntry
}

type shallowChild struct {
	eval.Position
	move int
}

// shallowEntry is the result of a shallow search, in the evaluation's units.
type shallowEntry struct {
	signature    uint16
	lower, upper int16
	depth        uint8
	move         int8
}

func newShallow(weights *eval.Weights, official bool) *shallow {
	if weights == nil {
		return nil
	}
	return &shallow{Weights: weights.Counting(official)}
}

// position returns the patterns of a board, from those of its parent if that
// was the last one asked for, as it nearly always is.
func (s *shallow) position(own, opp uint64, empties int) *eval.Position {
	p, parent := &s.path[empties], &s.path[empties+1]
	if parent.Own|parent.Opp != 0 && own&^parent.Opp == 0 && (parent.Own|parent.Opp)&^own&^opp == 0 {
		s.Play(p, parent, bits.TrailingZeros64(opp&^(parent.Own|parent.Opp)))
	} else {
		s.Set(p, own, opp)
	}
	return p
}

// shallowSearch is a fail-soft alpha-beta search to a fixed depth.
func (w *worker) shallowSearch(p *eval.Position, depth, alpha, beta int) int {
	if depth == 0 || w.shallow.Over(p) {
		return p.Score
	}
	if p.Moves == 0 {
		var passed eval.Position
		w.shallow.Pass(&passed, p)
		w.nodes++
		return -w.shallowSearch(&passed, depth, -beta, -alpha)
	}
	key := hash(p.Own, p.Opp)
	slot, first := &w.shallow.entries[key>>(64-shallowTableBits)], NoMove
	if slot.signature == uint16(key>>24) {
		if int(slot.depth) >= depth {
			if int(slot.lower) >= beta || slot.lower == slot.upper {
				return int(slot.lower)
			}
			if int(slot.upper) <= alpha {
				return int(slot.upper)
			}
		}
		first = int(slot.move)
	}
	var best, move int
	if depth == 1 {
		best, move = w.shallowFrontier(p, p.Moves, first, beta)
	} else {
		best, move = w.shallowMoves(p, p.Moves, first, depth, alpha, beta)
	}
	*slot = shallowEntry{uint16(key >> 24), -Infinity * eval.Disc, Infinity * eval.Disc, uint8(depth), int8(move)}
	if best > alpha {
		slot.lower = int16(best)
	}
	if best < beta {
		slot.upper = int16(best)
	}
	return best
}

func (w *worker) play(o *shallowChild, p *eval.Position, move int) {
	w.nodes++
	w.shallow.Play(&o.Position, p, move)
	o.move = move
}

func (w *worker) shallowFrontier(p *eval.Position, moves uint64, first, beta int) (best, bestMove int) {
	o := &w.shallow.after[1][0]
	best = -Infinity * eval.Disc
	for choice := moves & (1 << (first & 63)); moves != 0 && best < beta; choice = moves & w.corners {
		if choice == 0 {
			choice = moves
		}
		w.play(o, p, bits.TrailingZeros64(choice))
		moves ^= 1 << o.move
		if value := -o.Score; value > best {
			best, bestMove = value, o.move
		}
	}
	return best, bestMove
}

func (w *worker) shallowMoves(p *eval.Position, moves uint64, first, depth, alpha, beta int) (best, bestMove int) {
	best = -Infinity * eval.Disc
	if w.stopped() {
		return 0, NoMove
	}
	after := &w.shallow.after[depth]
	if first != NoMove && moves>>first&1 != 0 {
		moves ^= 1 << first
		w.play(&after[0], p, first)
		best, bestMove = -w.shallowSearch(&after[0].Position, depth-1, -beta, -alpha), first
		if best >= beta {
			return best, bestMove
		}
	}
	var costs [64]int32
	n := 0
	for ; moves != 0; moves &= moves - 1 {
		o := &after[n]
		w.play(o, p, bits.TrailingZeros64(moves))
		costs[n] = int32((o.Score+replyScore*bits.OnesCount64(o.Moves))<<6 | n)
		n++
	}
	for i := 0; i < n && best < beta; i++ {
		for j := i + 1; j < n; j++ {
			costs[i], costs[j] = min(costs[i], costs[j]), max(costs[i], costs[j])
		}
		o, floor := &after[costs[i]&63], max(alpha, best)
		if value := -w.shallowSearch(&o.Position, depth-1, -beta, -floor); value > best {
			best, bestMove = value, o.move
		}
	}
	return best, bestMove
}
