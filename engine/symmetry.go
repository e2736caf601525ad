package engine

import "reversi/engine/internal/bitboard"

// Symmetry is one of the eight ways to turn or mirror a board. The rules are
// the same under each.
type Symmetry uint8

// Symmetries returns all eight. The first, which is the zero Symmetry, changes nothing.
func Symmetries() [8]Symmetry { return [...]Symmetry{0, 1, 2, 3, 4, 5, 6, 7} }

func (y Symmetry) number() int { return int(y % bitboard.Symmetries) }

// Inverse returns the symmetry that undoes y.
func (y Symmetry) Inverse() Symmetry { return Symmetry(bitboard.Inverse(y.number())) }

// Cell returns where y takes a cell, or NoCell if that is off the board.
func (y Symmetry) Cell(size Size, c Cell) Cell {
	if !size.Contains(c) {
		return NoCell
	}
	return size.cellsOf(bitboard.Transform(1<<size.bit(c), y.number()))[0]
}

// String names the symmetry, as in "half turn".
func (y Symmetry) String() string {
	return [...]string{
		"identity", "mirror columns", "mirror rows", "half turn",
		"mirror diagonal", "turn left", "turn right", "mirror antidiagonal",
	}[y.number()]
}
