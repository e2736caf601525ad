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
	// borders are the cells that cannot be flipped along each direction, in the
	// order of bitboard.Rays.
	borders [4]uint64
	cells   int
	// cellMerit is the part of a move's merit that depends only on its cell.
	cellMerit [64]int32
}

// Costs of the cells of the top left quadrant.
var cellCosts8 = [4][4]int32{{0, 8, 4, 6}, {8, 14, 9, 10}, {4, 9, 7, 8}, {6, 10, 8, 8}}
var cellCosts6 = [4][4]int32{{}, {0, 0, 8, 4}, {0, 8, 14, 10}, {0, 4, 10, 8}}

func geometryOf(area uint64) geometry {
	g := geometry{area: area, cells: bits.OnesCount64(area)}
	sides := area &^ ((area << 1 &^ columnA) & (area >> 1 &^ columnH))
	ends := area &^ (area << 8 & (area >> 8))
	g.corners, g.borders = sides&ends, [4]uint64{sides, sides | ends, ends, sides | ends}
	quarter := &cellCosts8
	if area == bitboard.Area6 {
		quarter = &cellCosts6
	}
	for bit := range g.cellMerit {
		g.cellMerit[bit] = baseMerit - quarter[min(bit/8, 7-bit/8)][min(bit%8, 7-bit%8)]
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

// surroundings are what belongs to one cell. The assembly needs them to take
// 128 bytes.
type surroundings struct {
	rays                      [8]uint64
	bit, quadrant, neighbours uint64
	falling, rising           uint64 // its two diagonals
	// The rows of lineFlips for its place in its column, and on its other lines.
	down, across     *[256]uint8
	rowStart, column uint32
}

var around = makeSurroundings()

func makeSurroundings() (table [64]surroundings) {
	for bit := range table {
		rays := bitboard.Rays(bit)
		table[bit] = surroundings{
			rays: rays, bit: 1 << bit, quadrant: quadrants[bit/32*2+bit%8/4], neighbours: spread(1<<bit) &^ (1 << bit),
			falling: rays[3] | rays[7], rising: rays[1] | rays[5],
			down: &lineFlips[bit/8], across: &lineFlips[bit%8], rowStart: uint32(bit &^ 7), column: uint32(bit % 8),
		}
	}
	return table
}

// spread returns the cells of board and all their neighbours.
func spread(board uint64) uint64 {
	board |= board<<1&^columnA | board>>1&^columnH
	return board | board<<8 | board>>8
}
