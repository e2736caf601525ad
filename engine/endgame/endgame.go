// Package endgame solves the last moves of a game, with no weights and no tables.
//
// It is small enough for the page, where a puzzle is answered before the worker
// could load. Past 14 empty cells or so, use the solver of package ai.
package endgame

import (
	"math/bits"

	"reversi/engine"
	"reversi/engine/internal/bitboard"
	"reversi/engine/internal/grid"
)

const (
	corners = 0x8100000000000081
	// With this many empty cells or fewer, ordering the moves costs more than it saves.
	fewEmpties = 5
	// infinity is more than any lead.
	infinity = 65
)

// Best returns a best move, and the lead in discs with which the side to move
// ends if both sides play perfectly. The move is NoCell once the game is over.
func Best(s engine.State) (move engine.Cell, lead int) {
	own, opp := grid.Discs(s)
	if s.Over() {
		return engine.NoCell, difference(own, opp)
	}
	lead, bit := ordered(own, opp, grid.Area(s.Size())&^(own|opp), -infinity, infinity)
	return grid.Cell(s.Size(), bit), lead
}

func difference(own, opp uint64) int { return bits.OnesCount64(own) - bits.OnesCount64(opp) }

func value(own, opp, empty uint64, alpha, beta int) int {
	if bits.OnesCount64(empty) <= fewEmpties {
		return unordered(own, opp, empty, alpha, beta, false)
	}
	switch lead, _ := ordered(own, opp, empty, alpha, beta); {
	case lead != -infinity:
		return lead
	case bitboard.Moves(opp, own)&empty == 0:
		return difference(own, opp)
	}
	return -value(opp, own, empty, -beta, -alpha)
}

// ordered tries first the moves that leave the fewest replies, and the others with
// a null window. It returns -infinity if there is no move.
func ordered(own, opp, empty uint64, alpha, beta int) (best, bestBit int) {
	// A candidate is its cost, then its bit.
	var candidates [64]uint16
	n := 0
	for moves := bitboard.Moves(own, opp) & empty; moves != 0; moves &= moves - 1 {
		bit := bits.TrailingZeros64(moves)
		flips := bitboard.Flips(own, opp, bit)
		replies := bitboard.Moves(opp^flips, own|flips|1<<bit) & empty
		cost := 2*bits.OnesCount64(replies) + 2*bits.OnesCount64(replies&corners) + int(^uint64(corners)>>bit&1)
		at := n
		for ; at > 0 && int(candidates[at-1]>>6) > cost; at-- {
			candidates[at] = candidates[at-1]
		}
		candidates[at] = uint16(cost<<6 | bit)
		n++
	}
	best = -infinity
	for i := 0; i < n && alpha < beta; i++ {
		bit := int(candidates[i] & 63)
		flips := bitboard.Flips(own, opp, bit)
		next, other, left := opp^flips, own|flips|1<<bit, empty&^(1<<bit)
		var lead int
		if i == 0 {
			lead = -value(next, other, left, -beta, -alpha)
		} else if lead = -value(next, other, left, -alpha-1, -alpha); alpha < lead && lead < beta {
			lead = -value(next, other, left, -beta, -lead)
		}
		if lead > best {
			best, bestBit, alpha = lead, bit, max(alpha, lead)
		}
	}
	return best, bestBit
}

// unordered only starts with the quadrants that hold an odd number of empty cells.
func unordered(own, opp, empty uint64, alpha, beta int, passed bool) int {
	var odd uint64
	for _, quadrant := range [...]uint64{0x0f0f0f0f, 0xf0f0f0f0, 0x0f0f0f0f << 32, 0xf0f0f0f0 << 32} {
		odd |= quadrant * uint64(bits.OnesCount64(empty&quadrant)&1)
	}
	best := -infinity
	for _, cells := range [...]uint64{empty & odd, empty &^ odd} {
		for ; cells != 0 && best < beta; cells &= cells - 1 {
			disc := cells & -cells
			switch flips := bitboard.Flips(own, opp, bits.TrailingZeros64(cells)); {
			case flips == 0:
			case disc == empty:
				return bits.OnesCount64(own|flips|disc) - bits.OnesCount64(opp^flips)
			default:
				best = max(best, -unordered(opp^flips, own|flips|disc, empty^disc, -beta, -max(alpha, best), false))
			}
		}
	}
	switch {
	case best != -infinity:
		return best
	case passed:
		return difference(own, opp)
	}
	return -unordered(opp, own, empty, -beta, -alpha, true)
}
