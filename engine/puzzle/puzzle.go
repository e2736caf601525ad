// Package puzzle reads and writes endgame puzzles: 8 × 8 positions in which exactly
// one move wins.
//
// The file puzzles.txt beside it holds ours, and the command in cmd/puzzles makes
// and checks them. A puzzle holds no answer: a solver finds it in milliseconds.
// The package links no search, so that a page can afford it.
package puzzle

import (
	"errors"
	"strconv"
	"strings"

	"reversi/engine"
)

// Bands is the number of the hardest band. The easiest is 1.
const Bands = 5

// Puzzle is a line of a puzzle file.
type Puzzle struct {
	// Number is that of the line, from 1.
	Number   int
	Position engine.Position
	Band     int
	// Theme is one lowercase word, such as "parity".
	Theme string
}

const (
	digits = "0123456789abcdef"
	sides  = "XO"
	// A digit holds four cells of one colour.
	digitsPerColour = 16
)

// place returns the digit and the bit that hold a cell: a1 is the lowest bit of its
// colour's number, and Black's number comes first.
func place(owner engine.Player, cell int) (digit, bit int) {
	return (int(owner)+1)*digitsPerColour - 1 - cell/4, 1 << (cell % 4)
}

// String returns the puzzle's line, without its end.
func (p Puzzle) String() string {
	var board [2 * digitsPerColour]byte
	for cell, owner := range p.Position.State().Board() {
		if owner != engine.Nobody {
			digit, bit := place(owner, cell)
			board[digit] |= byte(bit)
		}
	}
	for i, value := range board {
		board[i] = digits[value]
	}
	return string(board[:]) + " " + string(sides[p.Position.Player()]) + " " + strconv.Itoa(p.Band) + " " + p.Theme
}

// Read returns the puzzles of a file, or an error that names its first bad line.
// An empty line among them is one, since dropping it would renumber the rest.
func Read(file []byte) (puzzles []Puzzle, err error) {
	for line := range strings.Lines(strings.TrimRight(string(file), "\r\n")) {
		p, ok := parse(strings.TrimRight(line, "\r\n"))
		if p.Number = len(puzzles) + 1; !ok {
			return nil, errors.New("line " + strconv.Itoa(p.Number) + " is not a puzzle: want 32 hexadecimal digits, a side that can move, a band and a theme")
		}
		puzzles = append(puzzles, p)
	}
	return puzzles, nil
}

func parse(line string) (Puzzle, bool) {
	fields := strings.Split(line, " ")
	if len(fields) != 4 || len(fields[0]) != 2*digitsPerColour || len(fields[2]) != 1 || fields[3] == "" {
		return Puzzle{}, false
	}
	board := make([]engine.Player, engine.Size8.Cells())
	for cell := range board {
		board[cell] = engine.Nobody
		for _, owner := range [...]engine.Player{engine.Black, engine.White} {
			if digit, bit := place(owner, cell); strings.IndexByte(digits, fields[0][digit])&bit != 0 {
				board[cell] = owner
			}
		}
	}
	s, err := engine.Setup(engine.Size8, board, engine.Player(strings.Index(sides, fields[1])))
	p := Puzzle{Position: s.Position(), Band: int(fields[2][0]) - '0', Theme: fields[3]}
	// A bad digit, a cell of both colours and a side without a move all write back otherwise.
	return p, err == nil && !s.Over() && p.Band >= 1 && p.Band <= Bands && p.String() == line
}
