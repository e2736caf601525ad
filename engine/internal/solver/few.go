package solver

import (
	"math/bits"

	"reversi/engine/internal/bitboard"
)

// few searches from 4 to fewEmpties empty cells, trying odd quadrants first.
func (w *worker) few(own, opp, moves, odd uint64, empties, beta int) int {
	if moves == 0 {
		if moves = w.moves(opp, own); moves == 0 {
			return w.final(own, opp)
		}
		w.nodes++
		return -w.few(opp, own, moves, odd, empties, 1-beta)
	}
	if w.mayCutByStability(opp, empties, beta) {
		if bound := w.stabilityBound(own, opp); bound < beta {
			return bound
		}
	}
	best := -Infinity
	for {
		move := bits.TrailingZeros64(preferring(preferring(moves, odd), w.corners)) & 63
		moves ^= 1 << move
		flips := bitboard.Flips(own, opp, move)
		nextOwn, nextOpp, nextOdd := opp^flips, own|flips|1<<move, odd^around[move].quadrant
		w.nodes++
		var value int
		if empties == 4 {
			value = -w.last3(nextOwn, nextOpp, nextOdd, 1-beta)
		} else {
			value = -w.few(nextOwn, nextOpp, w.moves(nextOwn, nextOpp), nextOdd, empties-1, 1-beta)
		}
		if best = max(best, value); best >= beta || moves == 0 {
			return best
		}
	}
}

// preferring returns the moves that are wanted, or all if none is.
func preferring(moves, wanted uint64) uint64 {
	wanted &= moves
	return wanted | moves&uint64(int64((wanted-1)&^wanted)>>63)
}

// last searches a position that starts with at most three empty cells.
func (w *worker) last(own, opp uint64, beta int) int {
	empty := w.area &^ (own | opp)
	switch bits.OnesCount64(empty) {
	case 3:
		return w.last3(own, opp, oddQuadrants(empty), beta)
	case 2:
		return w.last2(own, opp, bits.TrailingZeros64(empty), bits.Len64(empty)-1, beta)
	case 1:
		return w.last1(own, opp, bits.TrailingZeros64(empty))
	}
	return w.final(own, opp)
}

func (w *worker) last3(own, opp, odd uint64, beta int) int {
	empty := w.area &^ (own | opp)
	a := bits.TrailingZeros64(empty&odd) & 63
	empty ^= 1 << a
	b, c := bits.TrailingZeros64(empty)&63, bits.TrailingZeros64(empty&(empty-1))&63
	for sign := 1; ; sign = -1 {
		best := -Infinity
		if opp&around[a].neighbours != 0 {
			if flips := bitboard.Flips(own, opp, a); flips != 0 {
				if best = -w.last2(opp^flips, own|flips|1<<a, b, c, 1-beta); best >= beta {
					return sign * best
				}
			}
		}
		if opp&around[b].neighbours != 0 {
			if flips := bitboard.Flips(own, opp, b); flips != 0 {
				if best = max(best, -w.last2(opp^flips, own|flips|1<<b, a, c, 1-beta)); best >= beta {
					return sign * best
				}
			}
		}
		if opp&around[c].neighbours != 0 {
			if flips := bitboard.Flips(own, opp, c); flips != 0 {
				best = max(best, -w.last2(opp^flips, own|flips|1<<c, a, b, 1-beta))
			}
		}
		if best > -Infinity {
			return sign * best
		}
		if sign < 0 {
			return w.final(opp, own)
		}
		w.nodes++
		own, opp, beta = opp, own, 1-beta
	}
}

func (w *worker) last2(own, opp uint64, a, b, beta int) int {
	a, b = a&63, b&63
	for sign := 1; ; sign = -1 {
		w.nodes++
		best := -Infinity
		if opp&around[a].neighbours != 0 {
			if flips := bitboard.Flips(own, opp, a); flips != 0 {
				if best = -w.last1(opp^flips, own|flips|1<<a, b); best >= beta {
					return sign * best
				}
			}
		}
		if opp&around[b].neighbours != 0 {
			if flips := bitboard.Flips(own, opp, b); flips != 0 {
				best = max(best, -w.last1(opp^flips, own|flips|1<<b, a))
			}
		}
		if best > -Infinity {
			return sign * best
		}
		if sign < 0 {
			return w.final(opp, own)
		}
		own, opp, beta = opp, own, 1-beta
	}
}

// last1 needs only the number of discs that the last move flips. Every other
// cell holds a disc, so one side's discs tell which of its runs are closed.
func (w *worker) last1(own, opp uint64, bit int) int {
	s := &around[bit&63]
	lead := 2*bits.OnesCount64(own) - w.cells + 1
	w.nodes++
	if flipped := s.slantFlips(own) + s.straightFlips(own); flipped != 0 {
		return lead + 1 + 2*int(flipped)
	}
	w.nodes++
	if flipped := s.slantFlips(opp) + s.straightFlips(opp); flipped != 0 {
		return lead - 1 - 2*int(flipped)
	}
	return w.final(own, opp)
}

// These two are apart so that each is small enough to be inlined.

func (s *surroundings) slantFlips(discs uint64) uint8 {
	return s.across[(discs&s.falling)*columnA>>56] + s.across[(discs&s.rising)*columnA>>56]
}

func (s *surroundings) straightFlips(discs uint64) uint8 {
	return s.across[uint8(discs>>(s.rowStart&63))] + s.down[(discs>>(s.column&63)&columnA)*gatherColumn>>56]
}

// Multiplying column a by this brings its cells together in the top byte.
const gatherColumn = 0x0102040810204080

// lineFlips holds, for a place on an otherwise full line and the mover's discs
// on that line, how many discs are flipped.
var lineFlips = makeLineFlips()

func makeLineFlips() (table [8][256]uint8) {
	for place := range table {
		for own := range table[place] {
			if above := uint(own) >> (place + 1); above != 0 {
				table[place][own] += uint8(bits.TrailingZeros(above))
			}
			if below := uint(own) & (1<<place - 1); below != 0 {
				table[place][own] += uint8(place - bits.Len(below))
			}
		}
	}
	return table
}
