package solver

import (
	"math/bits"

	"reversi/engine/internal/bitboard"
)

const (
	columnA uint64 = 0x0101010101010101
	columnH uint64 = 0x8080808080808080
)

// geometry is what the search needs to know of a board size.
type geometry struct {
	area    uint64
	corners uint64
	sides   uint64 // the first and last columns
	ends    uint64 // the first and last rows
	cells   int
	// cellCost is the part of a move's cost that depends only on its cell.
	cellCost [64]int32
}

var cellCosts8 = [4][4]int32{{0, 14, 4, 6}, {14, 20, 10, 10}, {4, 10, 6, 8}, {6, 10, 8, 8}}
var cellCosts6 = [4][4]int32{{}, {0, 0, 14, 4}, {0, 14, 20, 10}, {0, 4, 10, 8}}

func geometryOf(area uint64) geometry {
	g := geometry{area: area, cells: bits.OnesCount64(area)}
	g.sides = area &^ ((area << 1 &^ columnA) & (area >> 1 &^ columnH))
	g.ends = area &^ (area << 8 & (area >> 8))
	g.corners = g.sides & g.ends
	quarter := &cellCosts8
	if area == bitboard.Area6 {
		quarter = &cellCosts6
	}
	for bit := range g.cellCost {
		g.cellCost[bit] = quarter[min(bit/8, 7-bit/8)][min(bit%8, 7-bit%8)]
	}
	return g
}

var quadrants = [4]uint64{0x0f0f0f0f, 0xf0f0f0f0, 0x0f0f0f0f << 32, 0xf0f0f0f0 << 32}

// oddQuadrants returns the quarters of the board that hold an odd number of
// empty cells. Whoever plays first in one tends to play last there too.
func oddQuadrants(empty uint64) (odd uint64) {
	for _, quadrant := range &quadrants {
		odd |= quadrant & -uint64(bits.OnesCount64(empty&quadrant)&1)
	}
	return odd
}

// surroundings are the masks that belong to one cell.
type surroundings struct {
	quadrant, neighbours uint64
	falling, rising      uint64 // its two diagonals
}

var around = makeSurroundings()

func makeSurroundings() (table [64]surroundings) {
	for bit := range table {
		s := &table[bit]
		s.quadrant, s.neighbours = quadrants[bit/32*2+bit%8/4], spread(1<<bit)&^(1<<bit)
		for other := range 64 {
			switch rows, columns := other/8-bit/8, other%8-bit%8; rows {
			case columns:
				s.falling |= 1 << other
			case -columns:
				s.rising |= 1 << other
			}
		}
	}
	return table
}

// spread returns the cells of board and all their neighbours.
func spread(board uint64) uint64 {
	board |= board<<1&^columnA | board>>1&^columnH
	return board | board<<8 | board>>8
}
