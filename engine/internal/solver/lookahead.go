package solver

import (
	"math/bits"

	"reversi/engine/internal/eval"
)

const (
	maxLookahead = 14
	outlookBits  = 15
	// What each reply adds to the score that orders a shallow search.
	replyScore = eval.Disc / 2
)

// guide is a thread's state for shallow searches with the learned evaluation.
// Nothing that it finds is part of a proof.
type guide struct {
	*eval.Weights
	// path holds the last position ranked at each number of empties.
	path     [66]eval.Position
	options  [maxLookahead + 1][64]option
	outlooks [1 << outlookBits]outlook
}

type option struct {
	eval.Position
	move int
}

// outlook is the result of a shallow search, in the evaluation's units.
type outlook struct {
	signature    uint16
	lower, upper int16
	depth        uint8
	move         int8
}

func newGuide(weights *eval.Weights, official bool) *guide {
	if weights == nil {
		return nil
	}
	return &guide{Weights: weights.Counting(official)}
}

// position returns the patterns of a board, from those of its parent if that
// was the last one asked for, as it nearly always is.
func (g *guide) position(own, opp uint64, empties int) *eval.Position {
	p, parent := &g.path[empties], &g.path[empties+1]
	if parent.Own|parent.Opp != 0 && own&^parent.Opp == 0 && (parent.Own|parent.Opp)&^own&^opp == 0 {
		g.Play(p, parent, bits.TrailingZeros64(opp&^(parent.Own|parent.Opp)))
	} else {
		g.Set(p, own, opp)
	}
	return p
}

// look is a fail-soft alpha-beta search to a fixed depth.
func (w *worker) look(p *eval.Position, depth, alpha, beta int) int {
	if depth == 0 || w.guide.Over(p) {
		return p.Score
	}
	if p.Moves == 0 {
		var passed eval.Position
		w.guide.Pass(&passed, p)
		w.nodes++
		return -w.look(&passed, depth, -beta, -alpha)
	}
	key := hash(p.Own, p.Opp)
	slot, first := &w.guide.outlooks[key>>(64-outlookBits)], NoMove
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
		best, move = w.lookOnce(p, p.Moves, first, beta)
	} else {
		best, move = w.lookDeeper(p, p.Moves, first, depth, alpha, beta)
	}
	*slot = outlook{uint16(key >> 24), -Infinity * eval.Disc, Infinity * eval.Disc, uint8(depth), int8(move)}
	if best > alpha {
		slot.lower = int16(best)
	}
	if best < beta {
		slot.upper = int16(best)
	}
	return best
}

func (w *worker) play(o *option, p *eval.Position, move int) {
	w.nodes++
	w.guide.Play(&o.Position, p, move)
	o.move = move
}

func (w *worker) lookOnce(p *eval.Position, moves uint64, first, beta int) (best, bestMove int) {
	o := &w.guide.options[1][0]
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

func (w *worker) lookDeeper(p *eval.Position, moves uint64, first, depth, alpha, beta int) (best, bestMove int) {
	best = -Infinity * eval.Disc
	if w.stopped() {
		return 0, NoMove
	}
	options := &w.guide.options[depth]
	if first != NoMove && moves>>first&1 != 0 {
		moves ^= 1 << first
		w.play(&options[0], p, first)
		best, bestMove = -w.look(&options[0].Position, depth-1, -beta, -alpha), first
		if best >= beta {
			return best, bestMove
		}
	}
	var costs [64]int32
	n := 0
	for ; moves != 0; moves &= moves - 1 {
		o := &options[n]
		w.play(o, p, bits.TrailingZeros64(moves))
		costs[n] = int32((o.Score+replyScore*bits.OnesCount64(o.Moves))<<6 | n)
		n++
	}
	for i := 0; i < n && best < beta; i++ {
		for j := i + 1; j < n; j++ {
			costs[i], costs[j] = min(costs[i], costs[j]), max(costs[i], costs[j])
		}
		o, floor := &options[costs[i]&63], max(alpha, best)
		if value := -w.look(&o.Position, depth-1, -beta, -floor); value > best {
			best, bestMove = value, o.move
		}
	}
	return best, bestMove
}
