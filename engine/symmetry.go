package engine

import "reversi/engine/internal/bitboard"

// Symmetry is one of the eight ways to turn or mirror a board. The rules are
// the same under each.
type Symmetry uint8

// The symmetries, with the corner to which each takes a1 on 8 × 8.
const (
	Identity           Symmetry = iota // a1
	MirrorColumns                      // h1
	MirrorRows                         // a8
	HalfTurn                           // h8
	MirrorDiagonal                     // a1, and b1 to a2
	TurnLeft                           // a8
	TurnRight                          // h1
	MirrorAntidiagonal                 // h8, and b1 to h7
)

// Symmetries returns all eight, [Identity] first.
func Symmetries() [8]Symmetry {
	return [...]Symmetry{Identity, MirrorColumns, MirrorRows, HalfTurn, MirrorDiagonal, TurnLeft, TurnRight, MirrorAntidiagonal}
}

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
