package eval

import (
	"math/bits"
	"strings"
	"sync"

	"reversi/engine/internal/bitboard"
)

// What a network sees from the corner a1. The first four shapes are also read
// in their mirror image along the diagonal, and the others are their own. The
// cells that fill first come first, which keeps the entries that a game really
// uses close together. Cells after a + are details: the shape has one embedding
// without them and a second with them, so that a rare case still gets the usual value.
var (
	networkShapes8 = [7]string{
		"d1 e1 c1 f1 b1 g1 a1 h1 + b2 g2",
		"d2 e2 c2 f2 b2 g2 a2 h2",
		"d3 e3 c3 f3 b3 g3 a3 h3",
		"e2 d2 c2 e1 d1 c1 b1 b2 a2 a1",
		"d4 d3 c4 c3 d2 b4 c2 b3 b2",
		"d4 e5 c3 f6 b2 g7 a1 h8",
		"c3 d2 b4 c2 b3 e1 a5 d1 a4",
	}
	networkShapes6 = [7]string{
		"c1 d1 b2 e2 b1 e1 a1 f1 +",
		"c2 d2 b2 e2 a2 f2 a1 f1",
		"c3 d3 b3 e3 c2 d2 a3 f3",
		"d2 c2 d1 c1 b2 b1 a2 a1",
		"c3 c2 b3 c1 a3 b2 b1 a2 a1",
		"c3 d4 b2 e5 b1 a2 a1 f6",
		"c3 d2 b4 c2 b3 e1 a5 d1 a4",
	}
)

// movesShape is where the network is told which moves are legal.
const movesShape = "c3 d2 b4 c2 b3 d1 a4 c1 a3 b2 b1 a2 a1"

// Where the entries of each feature start. Both boards use these places, so
// that they can be constants.
const (
	atPair0   = 0
	atPair1   = atPair0 + cells10
	atPair2   = atPair1 + cells8
	atPair3   = atPair2 + cells8
	atSingle0 = atPair3 + cells10
	atSingle1 = atSingle0 + cells9
	atSingle2 = atSingle1 + cells9
	atMoves   = atSingle2 + cells9
	atEmpties = atMoves + 1<<13
	// The number of moves, joined with who is due the last one.
	atMoveCount    = atEmpties + 65
	networkEntries = atMoveCount + 2*65

	// movesWord is the word of lanes that the shapes leave free.
	movesWord = words - 1
)

var featureStarts = [words]int{atPair0, atPair0, atPair1, atPair1, atPair2, atPair2, atPair3, atPair3, atSingle0, atSingle1, atSingle2, atMoves}

// detailedWords are the words of lanes whose shapes have details.
var detailedWords = [...]int{0, 1}

// Features maps the positions of one board to the embeddings of a [Network].
type Features struct {
	Board
	patterns *patterns
	// The embeddings of details come after all the others.
	entries, details numbering
	// movesByRow holds what the legal moves of a row add to each corner's index.
	movesByRow [8][256]uint64
}

var (
	features8 = sync.OnceValue(func() *Features { return newFeatures(bitboard.Area8, networkShapes8) })
	features6 = sync.OnceValue(func() *Features { return newFeatures(bitboard.Area6, networkShapes6) })
)

// FeaturesOf returns those of bitboard.Area8 or bitboard.Area6.
func FeaturesOf(area uint64) *Features {
	if area == bitboard.Area6 {
		return features6()
	}
	return features8()
}

func alongDiagonal(bit int) int { return bit%8*8 + bit/8 }

func newFeatures(area uint64, names [7]string) *Features {
	f := &Features{Board: BoardOf(area), entries: newNumbering(networkEntries), details: newNumbering(networkEntries)}
	var shapes [][]int
	for _, name := range names {
		outline, details, detailed := strings.Cut(name, "+")
		cells, start := cellsOf(area, outline), featureStarts[len(shapes)]
		f.entries.add(start, 3, mirrorPlaces(cells, alongDiagonal))
		if detailed {
			outlines := f.entries.parameter[start:][:power(3, len(cells))]
			cells = append(cells, cellsOf(area, details)...)
			// Details are the highest digits, so each of their values repeats all the outlines.
			for at := len(outlines); at < power(3, len(cells)); at += len(outlines) {
				copy(f.entries.parameter[start+at:], outlines)
			}
			f.details.add(start, 3, mirrorPlaces(cells, alongDiagonal))
		}
		if shapes = append(shapes, cells); featureStarts[len(shapes)] == start {
			image := make([]int, len(cells))
			for digit, bit := range cells {
				image[digit] = alongDiagonal(bit)
			}
			shapes = append(shapes, image)
		}
	}
	f.patterns = newPatterns(shapes)

	cells := cellsOf(area, movesShape)
	f.entries.add(atMoves, 2, mirrorPlaces(cells, alongDiagonal))
	for lane := range 4 {
		for digit, bit := range cells {
			at := turned(bit, lane)
			for moves := range 256 {
				f.movesByRow[at/8][moves] += uint64(moves>>(at%8)&1) << (16*lane + digit)
			}
		}
	}
	f.entries.add(atEmpties, networkEntries-atEmpties, []int{0})
	return f
}

func movesIndices(byRow *[8][256]uint64, moves uint64) uint64 {
	return byRow[0][uint8(moves)] + byRow[1][uint8(moves>>8)] + byRow[2][uint8(moves>>16)] + byRow[3][uint8(moves>>24)] +
		byRow[4][uint8(moves>>32)] + byRow[5][uint8(moves>>40)] + byRow[6][uint8(moves>>48)] + byRow[7][moves>>56]
}

func moveCountIndex(moves uint64, empties int) int { return 2*bits.OnesCount64(moves) + empties&1 }

// Embeddings returns how many a network has.
func (f *Features) Embeddings() int { return f.entries.count + f.details.count }

// OfEmpties returns the embedding of a number of empty cells.
func (f *Features) OfEmpties(empties int) int32 { return f.entries.parameter[atEmpties+empties] }

// CornerTerms is the number of embeddings that add up at each corner.
const CornerTerms = words + 2 + len(detailedWords)

// Terms lists the embeddings of a position, corner by corner.
type Terms [4][CornerTerms]int32

// Terms fills terms for a position whose side to move has a move.
func (f *Features) Terms(terms *Terms, own, opp uint64) {
	var x lanes
	f.patterns.read(&x, own, f.Area&^opp)
	moves, empties, parameter := bitboard.Moves(own, opp)&f.Area, f.Empties(own, opp), f.entries.parameter
	x[movesWord] = movesIndices(&f.movesByRow, moves)
	for word, indices := range &x {
		of := parameter[featureStarts[word]:]
		terms[0][word], terms[1][word] = of[uint16(indices)], of[uint16(indices>>16)]
		terms[2][word], terms[3][word] = of[uint16(indices>>32)], of[indices>>48]
	}
	for corner := range terms {
		terms[corner][words], terms[corner][words+1] = parameter[atEmpties+empties], parameter[atMoveCount+moveCountIndex(moves, empties)]
		for i, word := range detailedWords {
			terms[corner][words+2+i] = int32(f.entries.count) + f.details.parameter[featureStarts[word]+int(uint16(x[word]>>(16*corner)))]
		}
	}
}
