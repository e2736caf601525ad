package eval

import (
	"math/bits"
	"slices"
	"strings"
	"sync"

	"reversi/engine/internal/bitboard"
)

const words = 12

// lanes holds a word for each shape, and in it 16 bits for each quarter turn.
type lanes [words]uint64

// Where each shape's entries start in a table. Shape 3 is the mirror image of
// shape 2 and shares its entries. Both boards use these places, so that they
// can be constants.
const (
	cells6, cells7, cells8, cells9, cells10 = 729, 2187, 6561, 19683, 59049

	at0        = 0
	at1        = at0 + cells9
	at2        = at1 + cells10
	at4        = at2 + cells10
	at5        = at4 + cells10
	at6        = at5 + cells8
	at7        = at6 + cells8
	at8        = at7 + cells8
	at9        = at8 + cells10
	at10       = at9 + cells7
	at11       = at10 + cells6
	atMobility = at11 + cells9
	mobilities = 48
	entries    = atMobility + mobilities
)

var starts = [words]int{at0, at1, at2, at2, at4, at5, at6, at7, at8, at9, at10, at11}

// The first cell is the lowest digit. The cells that fill first come first,
// which keeps the entries that a game really uses close together.
var (
	shapes8 = [words]string{
		"c3 c2 b3 c1 a3 b2 b1 a2 a1",
		"d1 e1 c1 f1 b1 g1 b2 g2 a1 h1",
		"e2 d2 c2 e1 d1 c1 b1 b2 a2 a1",
		"b5 b4 b3 a5 a4 a3 a2 b2 b1 a1",
		"d2 e2 c2 f2 d1 e1 c1 f1 a1 h1",
		"d2 e2 c2 f2 b2 g2 a2 h2",
		"d3 e3 c3 f3 b3 g3 a3 h3",
		"d4 e4 c4 f4 b4 g4 a4 h4",
		"d4 e5 c3 f6 b1 a2 b2 g7 a1 h8",
		"e4 d3 f5 c2 g6 b1 h7",
		"e3 f4 d2 g5 c1 h6",
		"c3 d2 b4 c2 b3 e1 a5 d1 a4",
	}
	shapes6 = [words]string{
		"c3 c2 b3 c1 a3 b2 b1 a2 a1",
		"c2 d2 c1 d1 b2 e2 b1 e1 a1 f1",
		"d2 c2 d1 c1 b2 b1 a2 a1",
		"b4 b3 a4 a3 b2 a2 b1 a1",
		"c1 d1 b1 e1 a2 f2 a1 f1",
		"c2 d2 b2 e2 a2 f2 a1 f1",
		"c3 d3 b3 e3 a3 f3",
		"c3 d3 b3 e3 c2 d2 b2 e2",
		"c3 d4 b2 e5 b1 a2 a1 f6",
		"d3 c2 e4 b1 f5 a1 f6",
		"c2 b3 d1 a4 b2 a1",
		"c3 d2 b4 c2 b3 e1 a5 d1 a4",
	}
)

// Layout is the patterns of one board.
type Layout struct {
	place   [64]lanes // what a digit 1 in each cell adds to the indices
	highest lanes
	Area    uint64
	Cells   int
	// Parameters counts the learned numbers of one phase. An entry and its
	// mirror image are one parameter.
	Parameters int
	parameter  []int32 // by entry; -1 where the board leaves it unused
}

var (
	layout8 = sync.OnceValue(func() *Layout { return newLayout(bitboard.Area8, 0, shapes8) })
	layout6 = sync.OnceValue(func() *Layout { return newLayout(bitboard.Area6, 1, shapes6) })
)

// LayoutOf returns the patterns for bitboard.Area8 or bitboard.Area6.
func LayoutOf(area uint64) *Layout {
	if area == bitboard.Area6 {
		return layout6()
	}
	return layout8()
}

func newLayout(area uint64, margin int, shapes [words]string) *Layout {
	l := &Layout{Area: area, Cells: bits.OnesCount64(area), parameter: slices.Repeat([]int32{-1}, entries)}
	for word, shape := range shapes {
		var cells []int
		for square := range strings.FieldsSeq(shape) {
			cells = append(cells, (int(square[1]-'1')+margin)*8+int(square[0]-'a')+margin)
		}
		if l.parameter[starts[word]] < 0 {
			l.number(l.parameter[starts[word]:], mirrorPowers(cells))
		}
		for lane := range 4 {
			for digit, bit := range cells {
				value := uint64(power(digit)) << (16 * lane)
				l.place[turned(bit, lane)][word] += value
				l.highest[word] += 2 * value
			}
		}
	}
	for i := range mobilities {
		l.parameter[atMobility+i] = int32(l.Parameters)
		l.Parameters++
	}
	return l
}

// number gives each entry of a shape a parameter, the same as its mirror image.
func (l *Layout) number(parameter []int32, mirrorPowers []int) {
	images := make([]int32, 1, power(len(mirrorPowers)))
	for _, p := range mirrorPowers {
		lower := images
		for digit := 1; digit <= 2; digit++ {
			for _, image := range lower {
				images = append(images, image+int32(digit*p))
			}
		}
	}
	for index, image := range images {
		if int(image) < index {
			parameter[index] = parameter[image]
		} else {
			parameter[index] = int32(l.Parameters)
			l.Parameters++
		}
	}
}

// mirrorPowers returns the place value that each cell takes when the shape is
// reflected onto itself. If no reflection does that, each keeps its own.
func mirrorPowers(cells []int) []int {
	powers := make([]int, 0, len(cells))
	for quarters := range 4 {
		for _, bit := range cells {
			if digit := slices.Index(cells, turned(bit^7, quarters)); digit >= 0 {
				powers = append(powers, power(digit))
			}
		}
		if len(powers) == len(cells) {
			return powers
		}
		powers = powers[:0]
	}
	for digit := range cells {
		powers = append(powers, power(digit))
	}
	return powers
}

func turned(bit, quarters int) int {
	for range quarters {
		bit = bit%8*8 + 7 - bit/8
	}
	return bit
}

func power(digit int) int {
	p := 1
	for range digit {
		p *= 3
	}
	return p
}

// Terms is the number of parameters that add up to a score.
const Terms = 4*words + 1

// Terms lists the parameters that add up to the score of p, for training.
func (l *Layout) Terms(p *Position, terms *[Terms]int32) {
	for word, x := range p.indices {
		for lane := range 4 {
			terms[4*word+lane] = l.parameter[starts[word]+int(uint16(x>>(16*lane)))]
		}
	}
	moves := bitboard.Moves(p.Own, p.Opp) & l.Area
	terms[Terms-1] = l.parameter[atMobility+int(mobilityIndex(moves, l.Empties(p.Own, p.Opp)))]
}

// Empties returns the number of empty cells.
func (l *Layout) Empties(own, opp uint64) int { return bits.OnesCount64(l.Area &^ (own | opp)) }
