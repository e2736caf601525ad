package bitboard

// A cell is numbered row by row on a board of the given width, 6 or 8.

// AreaOf returns the bits of a board, or none for any other width.
func AreaOf(width int) uint64 {
	switch width {
	case 8:
		return Area8
	case 6:
		return Area6
	}
	return 0
}

// BitOf returns the bit of a cell that is on the board.
func BitOf(width, cell int) int {
	if width == 8 {
		return cell
	}
	return (cell/6+1)*8 + cell%6 + 1
}

// CellOf is the inverse of BitOf.
func CellOf(width, bit int) int {
	if width == 8 {
		return bit
	}
	return (bit/8-1)*6 + bit%8 - 1
}
