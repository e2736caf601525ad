// Package grid converts between the states and cells of package engine and the
// boards and bits of package bitboard.
package grid

import (
	"reversi/engine"
	"reversi/engine/internal/bitboard"
)

// Area returns the bits of a board.
func Area(size engine.Size) uint64 { return bitboard.AreaOf(int(size)) }

// Bit returns the bit of a cell that is on the board.
func Bit(size engine.Size, c engine.Cell) int { return bitboard.BitOf(int(size), int(c)) }

// Cell is the inverse of Bit.
func Cell(size engine.Size, bit int) engine.Cell { return engine.Cell(bitboard.CellOf(int(size), bit)) }

// Cells returns the cell of each bit.
func Cells(size engine.Size, bits []int) []engine.Cell {
	cells := make([]engine.Cell, len(bits))
	for i, bit := range bits {
		cells[i] = Cell(size, bit)
	}
	return cells
}

// Discs returns the discs of the side to move and of its opponent.
func Discs(s engine.State) (own, opp uint64) {
	for c := range engine.Cell(s.Size().Cells()) {
		switch s.At(c) {
		case engine.Nobody:
		case s.Player():
			own |= 1 << Bit(s.Size(), c)
		default:
			opp |= 1 << Bit(s.Size(), c)
		}
	}
	return own, opp
}
