package bitboard

import "math/bits"

// Symmetries is the number of ways to lay a square onto itself. In the number
// of one, 1 exchanges left and right, 2 then top and bottom, and 4 then rows and
// columns.
const Symmetries = 8

// Transform applies a symmetry to a board.
func Transform(board uint64, symmetry int) uint64 {
	if symmetry&1 != 0 {
		board = bits.ReverseBytes64(bits.Reverse64(board))
	}
	if symmetry&2 != 0 {
		board = bits.ReverseBytes64(board)
	}
	if symmetry&4 != 0 {
		board = exchange(exchange(exchange(board, 0x0f0f0f0f00000000, 28), 0x3333000033330000, 14), 0x5500550055005500, 7)
	}
	return board
}

// exchange swaps the bits of mask with those that lie distance below them.
func exchange(board, mask uint64, distance uint) uint64 {
	differing := mask & (board ^ board<<distance)
	return board ^ differing ^ differing>>distance
}

// TransformBit returns where a symmetry takes a cell.
func TransformBit(bit, symmetry int) int { return bits.TrailingZeros64(Transform(1<<bit, symmetry)) }

// Inverse returns the symmetry that undoes another.
func Inverse(symmetry int) int {
	// Only the quarter turns do not undo themselves.
	if symmetry == 5 || symmetry == 6 {
		return symmetry ^ 3
	}
	return symmetry
}

// Canonical returns the lowest of the eight forms of a pair of boards, and the
// first symmetry that gives it.
func Canonical(a, b uint64) (lowestA, lowestB uint64, symmetry int) {
	lowestA, lowestB = a, b
	for s := 1; s < Symmetries; s++ {
		if x, y := Transform(a, s), Transform(b, s); x < lowestA || x == lowestA && y < lowestB {
			lowestA, lowestB, symmetry = x, y, s
		}
	}
	return lowestA, lowestB, symmetry
}
