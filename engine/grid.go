package engine

import (
	"math/bits"

	"reversi/engine/internal/bitboard"
)

// bit returns the bit of a cell that is on the board.
func (z Size) bit(c Cell) int { return bitboard.BitOf(int(z), int(c)) }

// cellsOf lists the cells of a bitboard in ascending order.
func (z Size) cellsOf(board uint64) []Cell {
	if board == 0 {
		return nil
	}
	cells := make([]Cell, 0, bits.OnesCount64(board))
	for ; board != 0; board &= board - 1 {
		cells = append(cells, Cell(bitboard.CellOf(int(z), bits.TrailingZeros64(board))))
	}
	return cells
}
