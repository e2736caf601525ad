package eval

import (
	"math/bits"
	"slices"
	"strings"

	"reversi/engine/internal/bitboard"
)

const words = 12

// lanes holds a word for each shape, and in it 16 bits for each quarter turn.
type lanes [words]uint64

// patterns reads shapes off a board. Opposing, empty and own cells are the
// digits 0, 1 and 2, and a shape's first cell is its lowest digit.
type patterns struct {
	// A change of sides subtracts the indices from highest. After a move they are
	// subtracted from afterMove instead, together with flip for each flipped disc.
	highest         lanes
	afterMove, flip [64]lanes
	byRow           [8][256]lanes // what digits 1 in some cells of a row add to the indices
}

// cellsOf returns the bits of squares such as "a1 b2".
func cellsOf(area uint64, shape string) (cells []int) {
	a1 := bits.TrailingZeros64(area)
	for square := range strings.FieldsSeq(shape) {
		cells = append(cells, a1+int(square[1]-'1')*8+int(square[0]-'a'))
	}
	return cells
}

func newPatterns(shapes [][]int) *patterns {
	p := new(patterns)
	var place [64]lanes // what a digit 1 in each cell adds to the indices
	for word, cells := range shapes {
		for lane := range 4 {
			for digit, bit := range cells {
				value := uint64(power(3, digit)) << (16 * lane)
				place[turned(bit, lane)][word] += value
				p.highest[word] += 2 * value
			}
		}
	}
	for bit := range place {
		for word, value := range &place[bit] {
			p.afterMove[bit][word], p.flip[bit][word] = p.highest[word]-value, 2*value
		}
	}
	for row := range p.byRow {
		for cells := 1; cells < 256; cells++ {
			for word, value := range &place[8*row+bits.TrailingZeros(uint(cells))] {
				p.byRow[row][cells][word] = p.byRow[row][cells&(cells-1)][word] + value
			}
		}
	}
	return p
}

func (p *patterns) read(to *lanes, own, ownOrEmpty uint64) {
	*to = lanes{}
	for row := range p.byRow {
		a, b := &p.byRow[row][uint8(own>>(8*row))], &p.byRow[row][uint8(ownOrEmpty>>(8*row))]
		for word := range to {
			to[word] += a[word] + b[word]
		}
	}
}

// play works in two halves, because twelve sums do not fit in the registers.
func (p *patterns) play(to, from *lanes, move int, flips uint64) {
	placed := &p.afterMove[move&63]
	a, b, c, d, e, f := from[0], from[1], from[2], from[3], from[4], from[5]
	for rest := flips; rest != 0; rest &= rest - 1 {
		v := &p.flip[bits.TrailingZeros64(rest)&63]
		a, b, c, d, e, f = a+v[0], b+v[1], c+v[2], d+v[3], e+v[4], f+v[5]
	}
	to[0], to[1], to[2], to[3], to[4], to[5] = placed[0]-a, placed[1]-b, placed[2]-c, placed[3]-d, placed[4]-e, placed[5]-f
	a, b, c, d, e, f = from[6], from[7], from[8], from[9], from[10], from[11]
	for rest := flips; rest != 0; rest &= rest - 1 {
		v := &p.flip[bits.TrailingZeros64(rest)&63]
		a, b, c, d, e, f = a+v[6], b+v[7], c+v[8], d+v[9], e+v[10], f+v[11]
	}
	to[6], to[7], to[8], to[9], to[10], to[11] = placed[6]-a, placed[7]-b, placed[8]-c, placed[9]-d, placed[10]-e, placed[11]-f
}

func (p *patterns) pass(to, from *lanes) {
	for word := range to {
		to[word] = p.highest[word] - from[word]
	}
}

// numbering gives parameters to the entries of a table of shapes. An entry and
// its mirror image are one parameter.
type numbering struct {
	parameter []int32 // by entry; -1 where the board leaves it unused
	count     int
}

func newNumbering(entries int) numbering {
	return numbering{parameter: slices.Repeat([]int32{-1}, entries)}
}

// add numbers the entries from start, whose digits in the given base go to the
// given places in a mirror.
func (n *numbering) add(start, base int, mirrored []int) {
	images := make([]int32, 1, power(base, len(mirrored)))
	for _, place := range mirrored {
		lower, value := images, power(base, place)
		for digit := 1; digit < base; digit++ {
			for _, image := range lower {
				images = append(images, image+int32(digit*value))
			}
		}
	}
	parameter := n.parameter[start:]
	for index, image := range images {
		if int(image) < index {
			parameter[index] = parameter[image]
		} else {
			parameter[index] = int32(n.count)
			n.count++
		}
	}
}

// mirrorPlaces returns the digit that each cell becomes under the first of the
// mirrors that lays the shape onto itself. If none does, each keeps its own.
func mirrorPlaces(cells []int, mirrors ...func(bit int) int) []int {
	places := make([]int, len(cells))
	for _, mirror := range append(mirrors, func(bit int) int { return bit }) {
		for digit, bit := range cells {
			places[digit] = slices.Index(cells, mirror(bit))
		}
		if !slices.Contains(places, -1) {
			break
		}
	}
	return places
}

// turned returns a cell after so many quarter turns to the right.
func turned(bit, quarters int) int {
	return bitboard.TransformBit(bit, [4]int{0, 6, 3, 5}[quarters])
}

func power(base, exponent int) int {
	p := 1
	for range exponent {
		p *= base
	}
	return p
}
