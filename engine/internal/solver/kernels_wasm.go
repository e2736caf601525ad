//go:build goexperiment.simd && go1.27 && !purego

package solver

import (
	"math/bits"

	"reversi/engine/internal/bitboard"
)

// These kernels visit the same positions in the same order as their plain twins. They
// keep the boards in vectors from move to move: x for the side to move, and o for the other.

type twoWays = bitboard.TwoWays

// listChildren is geometry.expand.
func (g *geometry) listChildren(list *children, own, opp, moves, odd uint64) {
	keys := &list.keys
	*(*[8]int32)(keys[:]), *(*[4]int32)(keys[8:]) = [8]int32{}, [4]int32{}
	list.count = bits.OnesCount64(moves)
	x, o := bitboard.BothWays(own), bitboard.BothWays(opp)
	for n := 0; ; n++ {
		move := bits.TrailingZeros64(moves) & 63
		s := &bitboard.Stars[move]
		flips := bitboard.Merge(s.Runs(x, o))
		nextX, nextO := o.Xor(flips), x.Or(s.Cell()).Or(flips)
		replies := bitboard.Merge(bitboard.RunEnds(nextX, nextO)).GetElem(0) & g.area &^ (own | opp | 1<<move)
		c := &list.items[n&63]
		c.own, c.opp, c.moves, c.move = nextX.GetElem(0), nextO.GetElem(0), replies, move
		keys[n&63] = g.key(n, move, replies, odd)
		if moves &= moves - 1; moves == 0 {
			return
		}
	}
}

func (w *worker) searchFew(own, opp, moves, odd uint64, empties, beta int) int {
	return w.fewBoth(bitboard.BothWays(own), bitboard.BothWays(opp), moves, odd, empties, beta)
}

// fewBoth is worker.few.
func (w *worker) fewBoth(x, o twoWays, moves, odd uint64, empties, beta int) int {
	own, opp := x.GetElem(0), o.GetElem(0)
	if moves == 0 {
		if moves = w.moves(opp, own); moves == 0 {
			return w.final(own, opp)
		}
		w.nodes++
		return -w.fewBoth(o, x, moves, odd, empties, 1-beta)
	}
	if w.mayCutByStability(opp, empties, beta) {
		if bound := w.stabilityBound(own, opp); bound < beta {
			return bound
		}
	}
	best, empty := -Infinity, w.area&^(own|opp)
	for {
		move := bits.TrailingZeros64(preferring(preferring(moves, odd), w.corners)) & 63
		moves ^= 1 << move
		s := &bitboard.Stars[move]
		flips := bitboard.Merge(s.Runs(x, o))
		nextX, nextO, nextOdd := o.Xor(flips), x.Or(s.Cell()).Or(flips), odd^around[move].quadrant
		w.nodes++
		var value int
		if empties == 4 {
			value = -w.last3Both(nextX, nextO, empty^1<<move, nextOdd, 1-beta)
		} else {
			value = -w.fewBoth(nextX, nextO, bitboard.Merge(bitboard.RunEnds(nextX, nextO)).GetElem(0)&(empty^1<<move), nextOdd, empties-1, 1-beta)
		}
		if best = max(best, value); best >= beta || moves == 0 {
			return best
		}
	}
}

// last3Both is worker.last3.
func (w *worker) last3Both(x, o twoWays, empty, odd uint64, beta int) int {
	a := bits.TrailingZeros64(empty&odd) & 63
	empty ^= 1 << a
	b, c := bits.TrailingZeros64(empty)&63, bits.TrailingZeros64(empty&(empty-1))&63
	for sign := 1; ; sign = -1 {
		best, opp := -Infinity, o.GetElem(0)
		if s := &bitboard.Stars[a]; opp&around[a].neighbours != 0 {
			if flips := bitboard.Merge(s.Runs(x, o)); flips.GetElem(0) != 0 {
				if best = -w.last2Both(o.Xor(flips), x.Or(s.Cell()).Or(flips), b, c, 1-beta); best >= beta {
					return sign * best
				}
			}
		}
		if s := &bitboard.Stars[b]; opp&around[b].neighbours != 0 {
			if flips := bitboard.Merge(s.Runs(x, o)); flips.GetElem(0) != 0 {
				if best = max(best, -w.last2Both(o.Xor(flips), x.Or(s.Cell()).Or(flips), a, c, 1-beta)); best >= beta {
					return sign * best
				}
			}
		}
		if s := &bitboard.Stars[c]; opp&around[c].neighbours != 0 {
			if flips := bitboard.Merge(s.Runs(x, o)); flips.GetElem(0) != 0 {
				best = max(best, -w.last2Both(o.Xor(flips), x.Or(s.Cell()).Or(flips), a, b, 1-beta))
			}
		}
		if best > -Infinity {
			return sign * best
		}
		if sign < 0 {
			return w.final(opp, x.GetElem(0))
		}
		w.nodes++
		x, o, beta = o, x, 1-beta
	}
}

// last2Both is worker.last2.
func (w *worker) last2Both(x, o twoWays, a, b, beta int) int {
	a, b = a&63, b&63
	opp, best := o.GetElem(0), -Infinity
	if opp&around[a].neighbours != 0 {
		if flips := bitboard.Merge(bitboard.Stars[a].Runs(x, o)); flips.GetElem(0) != 0 {
			if best = w.beforeLast(o.Xor(flips), &around[b]); best >= beta {
				w.nodes++
				return best
			}
		}
	}
	if opp&around[b].neighbours != 0 {
		if flips := bitboard.Merge(bitboard.Stars[b].Runs(x, o)); flips.GetElem(0) != 0 {
			best = max(best, w.beforeLast(o.Xor(flips), &around[a]))
		}
	}
	if best == -Infinity {
		return w.last2(x.GetElem(0), opp, a, b, beta)
	}
	w.nodes++
	return best
}

// beforeLast is worker.last1, as seen by the side that has just moved. It is given the
// opponent's discs as a vector, since the compiler then inlines a longer function.
func (w *worker) beforeLast(o twoWays, last *surroundings) int {
	opp := o.GetElem(0)
	lead := w.cells - 1 - 2*bits.OnesCount64(opp)
	w.nodes++
	if flipped := last.slantFlips(opp) + last.straightFlips(opp); flipped != 0 {
		return lead - 1 - 2*int(flipped)
	}
	w.nodes++
	own := w.area ^ opp ^ last.bit
	if flipped := last.slantFlips(own) + last.straightFlips(own); flipped != 0 {
		return lead + 1 + 2*int(flipped)
	}
	if w.official {
		return lead + (lead>>63 | 1) // the lead is odd, so someone wins the empty cell
	}
	return lead
}
