package book

import (
	"iter"
	"math/bits"
	"slices"

	"reversi/engine/internal/bitboard"
	"reversi/engine/internal/search"
)

// Tree is the book of the 8 × 8 board: positions that follow one another from the
// start. Each holds the searched score of its best move out of the book, and
// minimax carries those scores back. A nil *Tree is empty.
type Tree struct {
	nodes map[board]*node // by canonical form
}

// board is an 8 × 8 position seen by the side to move.
type board struct{ own, opp uint64 }

var start = board{bitboard.StartBlack, bitboard.StartWhite}

func (b board) moves() uint64 { return bitboard.Moves(b.own, b.opp) }

func (b board) discs() int { return bits.OnesCount64(b.own | b.opp) }

func (b board) play(move int) board {
	b.own, b.opp = bitboard.Play(b.own, b.opp, move)
	return b
}

func (b board) canonical() board {
	own, opp, _ := bitboard.Canonical(b.own, b.opp)
	return board{own, opp}
}

// node is a position whose side to move has a move.
type node struct {
	board
	// links are the moves that lead to other nodes.
	links uint64
	// exit is the best of the other moves, found at depth. That is 0 if it has
	// not been looked for, or there is none.
	exit, exitScore, depth int
	score                  int
}

// NewTree returns a tree that holds nothing yet.
func NewTree() *Tree { return &Tree{nodes: map[board]*node{}} }

// Len returns the number of positions.
func (t *Tree) Len() int {
	if t == nil {
		return 0
	}
	return len(t.nodes)
}

func (t *Tree) find(b board) *node { return t.nodes[b.canonical()] }

func eachBit(set uint64) iter.Seq[int] {
	return func(yield func(int) bool) {
		for set != 0 && yield(bits.TrailingZeros64(set)) {
			set &= set - 1
		}
	}
}

// rescore sets a node's score from its exit and from the nodes that follow it.
func (t *Tree) rescore(n *node) {
	if n.score = -1 << 14; n.depth > 0 {
		n.score = n.exitScore
	}
	for move := range eachBit(n.links) {
		n.score = max(n.score, -t.find(n.play(move)).score)
	}
}

// Values returns the moves that the book has a score for, best first. Those that
// stay in the book have a line.
func (t *Tree) Values(own, opp uint64) []search.Value {
	if t == nil {
		return nil
	}
	b := board{own, opp}
	values := t.scores(b)
	for i := range values {
		at := b.play(values[i].Move)
		for next := t.scores(at); next != nil; next = t.scores(at) {
			values[i].Line, at = append(values[i].Line, next[0].Move), at.play(next[0].Move)
		}
	}
	return values
}

func (t *Tree) scores(b board) (values []search.Value) {
	own, opp, symmetry := bitboard.Canonical(b.own, b.opp)
	n := t.nodes[board{own, opp}]
	if n == nil {
		return nil
	}
	back := bitboard.Inverse(symmetry)
	for move := range eachBit(bitboard.Transform(n.links, back)) {
		values = append(values, search.Value{Move: move, Score: -t.find(b.play(move)).score})
	}
	if n.depth > 0 {
		values = append(values, search.Value{Move: bitboard.TransformBit(n.exit, back), Score: n.exitScore})
	}
	slices.SortStableFunc(values, func(a, b search.Value) int { return b.Score - a.Score })
	return values
}
