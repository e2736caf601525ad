package solver

import "math/bits"

// Late in a game, about this much of the bound is lost for each empty cell.
const stabilityMargin = 3

// mayCutByStability tells whether stabilityBound has a fair chance to fall below beta.
func (g *geometry) mayCutByStability(opp uint64, empties, beta int) bool {
	return g.cells-2*bits.OnesCount64(opp)+stabilityMargin*empties < beta
}

// stabilityBound returns an upper bound on the value, from the discs that opp can
// never lose.
func (g *geometry) stabilityBound(own, opp uint64) int {
	return g.cells - 2*bits.OnesCount64(g.stable(opp, own|opp))
}

// stable returns some of the discs that can never be flipped: those that, on
// each of their four lines, touch the border or a stable disc of their colour,
// or lie on a full line.
func (g *geometry) stable(discs, occupied uint64) uint64 {
	empty := g.area &^ occupied
	rows := ^emptyRows(empty) | g.borders[0]
	columns := ^emptyColumns(empty) | g.borders[2]
	falling := ^emptyFalling(empty) | g.borders[3]
	rising := ^emptyRising(empty) | g.borders[1]

	// A shift that wraps lands on the border, which is safe on that line anyway.
	stable := discs & rows & columns & falling & rising
	for before := uint64(0); stable != before; {
		before = stable
		stable = discs & (rows | stable<<1 | stable>>1) & (columns | stable<<8 | stable>>8) &
			(falling | stable<<9 | stable>>9) & (rising | stable<<7 | stable>>7)
	}
	return stable
}

// The next four return the whole of each line that has an empty cell.

func emptyRows(empty uint64) uint64 {
	return (((empty | columnH) - columnA | empty) & columnH >> 7) * 0xff
}

func emptyColumns(empty uint64) uint64 {
	empty |= bits.RotateLeft64(empty, 8)
	empty |= bits.RotateLeft64(empty, 16)
	return empty | bits.RotateLeft64(empty, 32)
}

func emptyFalling(empty uint64) uint64 {
	empty |= empty<<9&(columnA*0xfe) | empty>>9&(columnA*0x7f)
	empty |= empty<<18&(columnA*0xfc) | empty>>18&(columnA*0x3f)
	return empty | empty<<36&(columnA*0xf0) | empty>>36&(columnA*0x0f)
}

func emptyRising(empty uint64) uint64 {
	empty |= empty<<7&(columnA*0x7f) | empty>>7&(columnA*0xfe)
	empty |= empty<<14&(columnA*0x3f) | empty>>14&(columnA*0xfc)
	return empty | empty<<28&(columnA*0x0f) | empty>>28&(columnA*0xf0)
}
