// Package bitboard holds the move kernels that the rules and the search share.
//
// A board is a uint64 with one bit a cell: bit 0 is the top left corner, and a
// row is eight bits. The 6 × 6 board sits in the middle of that grid, so both
// sizes use the same kernels and have the same symmetries.
package bitboard

import "math/bits"

// The cells that exist on each board.
const (
	Area8 uint64 = 0xffffffffffffffff
	Area6 uint64 = 0x007e7e7e7e7e7e00
)

// The discs at the start of a game, on either board.
const (
	StartBlack uint64 = 1<<28 | 1<<35
	StartWhite uint64 = 1<<27 | 1<<36
)

// A run that touched column a or h would wrap into the next row when shifted.
const innerColumns = 0x7e7e7e7e7e7e7e7e

// Moves returns the empty cells where own would flip a disc of opp. On 6 × 6
// the caller masks the result with [Area6].
//
// It is written out in full because a loop over directions is several times
// slower in WebAssembly.
func Moves(own, opp uint64) uint64 {
	inner := opp & innerColumns
	moves := closeUp(own, inner, 1) | closeDown(own, inner, 1)
	moves |= closeUp(own, opp, 8) | closeDown(own, opp, 8)
	moves |= closeUp(own, inner, 7) | closeDown(own, inner, 7)
	moves |= closeUp(own, inner, 9) | closeDown(own, inner, 9)
	return moves &^ (own | opp)
}

// closeUp returns the cells just past each run of opp that starts beside own,
// walking towards higher bits.
func closeUp(own, opp uint64, step uint) uint64 {
	run := opp & (own << step)
	run |= opp & (run << step)
	pairs := opp & (opp << step)
	run |= pairs & (run << (2 * step))
	run |= pairs & (run << (2 * step))
	return run << step
}

// closeDown is closeUp towards lower bits.
func closeDown(own, opp uint64, step uint) uint64 {
	run := opp & (own >> step)
	run |= opp & (run >> step)
	pairs := opp & (opp >> step)
	run |= pairs & (run >> (2 * step))
	run |= pairs & (run >> (2 * step))
	return run >> step
}

// Flips returns the discs of opp that own flips by playing on the empty cell
// at the given bit, 0 to 63.
func Flips(own, opp uint64, bit int) uint64 {
	r := &rays[bit&63]
	return flipUp(own, opp, r[0]) | flipUp(own, opp, r[1]) |
		flipUp(own, opp, r[2]) | flipUp(own, opp, r[3]) |
		flipDown(own, opp, r[4]) | flipDown(own, opp, r[5]) |
		flipDown(own, opp, r[6]) | flipDown(own, opp, r[7])
}

// Play returns the board after a legal move of own, as the opponent sees it.
func Play(own, opp uint64, bit int) (nextOwn, nextOpp uint64) {
	flips := Flips(own, opp, bit)
	return opp ^ flips, own | flips | 1<<bit
}

func flipUp(own, opp, ray uint64) uint64 {
	stops := ray &^ opp
	anchor := stops & -stops & own
	// Without an anchor the subtraction borrows into the sign bit.
	run := anchor - 1
	return run & ray &^ uint64(int64(run)>>63)
}

func flipDown(own, opp, ray uint64) uint64 {
	// A ray without a stop gives bit 63, which the doubling drops.
	anchor := uint64(1<<63) >> (bits.LeadingZeros64(ray&^opp) & 63) & own
	return -(anchor << 1) & ray
}

// Rays returns the cells seen from a cell in each direction: by steps of 1, 7, 8
// and 9 towards higher bits, then by the same steps towards lower bits.
func Rays(bit int) [8]uint64 { return rays[bit] }

var rays = makeRays()

func makeRays() (table [64][8]uint64) {
	directions := [8][2]int{{0, 1}, {1, -1}, {1, 0}, {1, 1}, {0, -1}, {-1, 1}, {-1, 0}, {-1, -1}}
	for bit := range table {
		for d, step := range directions {
			row, column := bit/8+step[0], bit%8+step[1]
			for 0 <= row && row < 8 && 0 <= column && column < 8 {
				table[bit][d] |= 1 << (row*8 + column)
				row, column = row+step[0], column+step[1]
			}
		}
	}
	return table
}
