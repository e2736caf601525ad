package review_test

import (
	"cmp"
	"slices"

	"reversi/engine"
)

// This file plays Reversi on squares named by strings, sharing no code with the
// engine, so that the facts stated about a move are checked from outside.

const (
	us   = 'u' // the player whose move is judged
	them = 't'
	none = '.'
)

// plain maps each square of the board to us, them or none.
type plain map[string]byte

func plainOf(s engine.State) plain {
	p := plain{}
	for cell, owner := range s.Board() {
		p[s.Size().Square(engine.Cell(cell))] = map[engine.Player]byte{s.Player(): us, s.Player().Opponent(): them, engine.Nobody: none}[owner]
	}
	return p
}

func other(side byte) byte { return us + them - side }

var directions = [][2]int{{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}}

func step(square string, d [2]int) string {
	return string([]byte{square[0] + byte(d[0]), square[1] + byte(d[1])})
}

func (p plain) where(keep func(square string) bool) []string {
	var squares []string
	for square := range p {
		if keep(square) {
			squares = append(squares, square)
		}
	}
	return squares
}

func (p plain) around(square string) []string {
	var squares []string
	for _, d := range directions {
		if next := step(square, d); p[next] != 0 {
			squares = append(squares, next)
		}
	}
	return squares
}

func (p plain) isCorner(square string) bool { return len(p.around(square)) == 3 }
func (p plain) onEdge(square string) bool   { return len(p.around(square)) <= 5 }

func (p plain) count(side byte, squares []string) int {
	return len(slices.DeleteFunc(slices.Clone(squares), func(s string) bool { return p[s] != side }))
}

func (p plain) flips(side byte, square string) []string {
	var all []string
	for _, d := range directions {
		var run []string
		next := step(square, d)
		for ; p[next] == other(side); next = step(next, d) {
			run = append(run, next)
		}
		if p[square] == none && p[next] == side {
			all = append(all, run...)
		}
	}
	return all
}

func (p plain) can(side byte, square string) bool { return len(p.flips(side, square)) > 0 }

func (p plain) moves(side byte) []string {
	return p.where(func(square string) bool { return p.can(side, square) })
}

func (p plain) over() bool { return len(p.moves(us))+len(p.moves(them)) == 0 }

func (p plain) frontier() []string {
	return p.where(func(square string) bool { return p[square] == us && p.count(none, p.around(square)) > 0 })
}

func (p plain) touchesEmptyCorner(square string) bool {
	return slices.ContainsFunc(p.around(square), func(s string) bool { return p.isCorner(s) && p[s] == none })
}

func (p plain) safeMoves(side byte) []string {
	return slices.DeleteFunc(p.moves(side), p.touchesEmptyCorner)
}

// quiet reports whether a side's move flips no disc that touches another empty square.
func (p plain) quiet(side byte, square string) bool {
	// Each of the flipped discs' empty neighbours must be the square itself.
	return !slices.ContainsFunc(p.flips(side, square), func(flipped string) bool {
		return slices.ContainsFunc(p.around(flipped), func(s string) bool { return p[s] == none && s != square })
	})
}

// between returns the squares on the straight line from one to another, without those two.
func (p plain) between(from, to string) (squares []string) {
	d := [2]int{cmp.Compare(to[0], from[0]), cmp.Compare(to[1], from[1])}
	for at := step(from, d); at != to && p[at] != 0; at = step(at, d) {
		squares = append(squares, at)
	}
	return squares
}

// anchored returns our edge discs from which an unbroken run of ours leads to a corner.
func (p plain) anchored() []string {
	return p.where(func(square string) bool {
		for _, d := range [][2]int{{1, 0}, {0, 1}, {-1, 0}, {0, -1}} {
			for at := square; p[at] == us && p.onEdge(at); at = step(at, d) {
				if p.isCorner(at) {
					return true
				}
			}
		}
		return false
	})
}

// plainLine is a line of play: boards[i] is the board after squares[i], which sides[i] played.
type plainLine struct {
	squares []string
	sides   []byte
	boards  []plain
}

func (p plain) follow(squares []string) plainLine {
	l, side := plainLine{squares: squares}, byte(us)
	for _, square := range squares {
		if len(p.moves(side)) == 0 {
			side = other(side)
		}
		if !p.can(side, square) {
			panic("a line holds the illegal move " + square)
		}
		next := plain{}
		for s, owner := range p {
			next[s] = owner
		}
		for _, s := range append(p.flips(side, square), square) {
			next[s] = side
		}
		l.sides, l.boards = append(l.sides, side), append(l.boards, next)
		p, side = next, other(side)
	}
	return l
}

func (l plainLine) end() plain { return l.boards[len(l.boards)-1] }

// by returns who plays a square in the line, or none.
func (l plainLine) by(square string) byte {
	if at := slices.Index(l.squares, square); at >= 0 {
		return l.sides[at]
	}
	return none
}

// blockedAfter reports whether a side must pass after move i.
func (l plainLine) blockedAfter(i int, side byte) bool {
	return l.sides[i] != side && len(l.boards[i].moves(side)) == 0 && !l.boards[i].over()
}

func (l plainLine) lastAmong(squares []string) string {
	last := ""
	for _, square := range l.squares {
		if slices.Contains(squares, square) {
			last = square
		}
	}
	return last
}
