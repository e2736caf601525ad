package engine

// Player is a side, or the content of a cell.
type Player int

const (
	// Nobody is an empty cell, or the absence of a winner or of a pass.
	Nobody Player = -1
	// Black is player 0, who moves first.
	Black Player = 0
	// White is player 1.
	White Player = 1
)

// Opponent returns the other side. Nobody's opponent is Nobody.
func (p Player) Opponent() Player {
	if !p.isSide() {
		return Nobody
	}
	return 1 - p
}

func (p Player) isSide() bool { return p == Black || p == White }

// Cell is a place on a board: row*size + column, with a1 = 0 at the top left.
type Cell int

// NoCell stands for no place at all, such as the last move before the first.
const NoCell Cell = -1

// Size is the width of a board.
type Size int

// The two boards.
const (
	Size6 Size = 6
	Size8 Size = 8
)

// Valid reports whether the game is played on a board of this size.
func (z Size) Valid() bool { return z == Size6 || z == Size8 }

// Cells returns the number of cells of the board.
func (z Size) Cells() int { return int(z * z) }

// Contains reports whether c is on the board.
func (z Size) Contains(c Cell) bool { return z.Valid() && c >= 0 && int(c) < z.Cells() }

// Cell returns the cell at a row and column, both counted from 0, or NoCell
// if that is off the board.
func (z Size) Cell(row, column int) Cell {
	if row < 0 || row >= int(z) || column < 0 || column >= int(z) {
		return NoCell
	}
	return Cell(row*int(z) + column)
}

// RowColumn is the inverse of [Size.Cell]. It returns -1, -1 off the board.
func (z Size) RowColumn(c Cell) (row, column int) {
	if !z.Contains(c) {
		return -1, -1
	}
	return int(c) / int(z), int(c) % int(z)
}

// Square returns the name of c, such as "d3", or "" if it is off the board.
func (z Size) Square(c Cell) string {
	row, column := z.RowColumn(c)
	if row < 0 {
		return ""
	}
	return string([]byte{byte('a' + column), byte('1' + row)})
}

// ParseSquare returns the cell with a name such as "d3" or "D3". The error is
// [ErrNotation] for anything but a letter and a digit, or [ErrOffBoard].
func (z Size) ParseSquare(square string) (Cell, error) {
	if len(square) != 2 {
		return NoCell, ErrNotation
	}
	const lowercaseBit = 'a' - 'A'
	letter, digit := square[0]|lowercaseBit, square[1]
	if letter < 'a' || letter > 'z' || digit < '0' || digit > '9' {
		return NoCell, ErrNotation
	}
	c := z.Cell(int(digit)-'1', int(letter)-'a')
	if c == NoCell {
		return NoCell, ErrOffBoard
	}
	return c, nil
}
