package engine

import (
	"math/bits"

	"reversi/engine/internal/bitboard"
)

// This file maps cells to the bits of package bitboard, where the small board
// sits in the middle of the large one.

func (z Size) area() uint64 {
	switch z {
	case Size8:
		return bitboard.Area8
	case Size6:
		return bitboard.Area6
	}
	return 0
}

// bit returns the bit of a cell that is on the board.
func (z Size) bit(c Cell) int {
	if z == Size8 {
		return int(c)
	}
	return (int(c)/6+1)*8 + int(c)%6 + 1
}

// cellsOf lists the cells of a bitboard in ascending order.
func (z Size) cellsOf(board uint64) []Cell {
	if board == 0 {
		return nil
	}
	margin := (8 - int(z)) / 2
	cells := make([]Cell, 0, bits.OnesCount64(board))
	for ; board != 0; board &= board - 1 {
		bit := bits.TrailingZeros64(board)
		cells = append(cells, z.Cell(bit/8-margin, bit%8-margin))
	}
	return cells
}
