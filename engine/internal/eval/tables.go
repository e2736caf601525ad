package eval

import (
	"math/bits"

	"reversi/engine/internal/bitboard"
)

// The first file format holds linear tables: a score is the sum of one byte for
// each of 48 patterns, and one for mobility. Nothing here may change, or such
// files would be misread.

// Each parameter has a value at a few phases of the game. A stage is such a
// phase or lies halfway between two.
const phases = (Stages + 1) / 2

// Where each shape's entries start in a table. Shape 3 is the mirror image of
// shape 2 and shares its entries.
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
)

var (
	tableShapes8 = [words]string{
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
	tableShapes6 = [words]string{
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

// table holds every pattern of one stage. Its tail is padding that lets the
// compiler drop the bounds checks.
type table [atMobility + 1<<16]int8

type compiledTables struct{ byEmpties [65]*table }

// readTables reads each parameter's values, as differences from phase to phase.
func readTables(board Board, r *bitReader) *Weights {
	shapes, entries := tableLayout(board.Area)
	values := make([][phases]int8, entries.count)
	for i := range values {
		var value int8
		for phase := range phases {
			value += r.readGamma()
			values[i][phase] = value
		}
	}
	tables := new([Stages]table)
	for entry, parameter := range entries.parameter {
		if parameter < 0 {
			continue
		}
		for stage := range tables {
			sum := int(values[parameter][stage/2]) + int(values[parameter][(stage+1)/2])
			// Halves round to even, or 49 small errors would add up to a bias.
			tables[stage][entry] = int8((sum + sum>>1&1) >> 1)
		}
	}
	w := &Weights{Board: board, patterns: newPatterns(shapes), tables: new(compiledTables)}
	for empties := range w.tables.byEmpties {
		w.tables.byEmpties[empties] = &tables[board.Stage(empties)]
	}
	return w
}

func tableLayout(area uint64) (shapes [][]int, entries numbering) {
	names := tableShapes8
	if area == bitboard.Area6 {
		names = tableShapes6
	}
	var mirrors []func(int) int
	for quarters := range 4 {
		mirrors = append(mirrors, func(bit int) int { return turned(bit^7, quarters) })
	}
	entries = newNumbering(atMobility + mobilities)
	for word, start := range [words]int{at0, at1, at2, at2, at4, at5, at6, at7, at8, at9, at10, at11} {
		shapes = append(shapes, cellsOf(area, names[word]))
		if entries.parameter[start] < 0 {
			entries.add(start, 3, mirrorPlaces(shapes[word], mirrors...))
		}
	}
	entries.add(atMobility, mobilities, []int{0})
	return shapes, entries
}

func (c *compiledTables) score(x *lanes, moves uint64, empties int) int {
	t := c.byEmpties[empties]
	// The number of moves is joined with who is due the last one.
	sum := int(t[atMobility+min(bits.OnesCount64(moves), mobilities/2-1)*2+empties&1])
	sum += t.four(at0, x[0]) + t.four(at1, x[1]) + t.four(at2, x[2]) + t.four(at2, x[3])
	sum += t.four(at4, x[4]) + t.four(at5, x[5]) + t.four(at6, x[6]) + t.four(at7, x[7])
	return sum + t.four(at8, x[8]) + t.four(at9, x[9]) + t.four(at10, x[10]) + t.four(at11, x[11])
}

func (t *table) four(at int, word uint64) int {
	return int(t[at+int(uint16(word))]) + int(t[at+int(uint32(word)>>16)]) +
		int(t[at+int(uint16(word>>32))]) + int(t[at+int(word>>48)])
}
