// Package eval estimates the final disc difference of a position.
//
// A pattern is a fixed group of cells, read as a number in base 3. A [Position]
// keeps those numbers, so that a move updates them all with a few additions.
// [Weights] turn them into a score: with a small [Network], or with the linear
// tables of the first file format.
package eval

import (
	"math/bits"

	"reversi/engine/internal/bitboard"
)

// Disc is the score of one disc.
const Disc = 8

// Position is a board seen by the side to move, and what it is worth. Fill it
// with Set, Play or Pass of one [Weights].
type Position struct {
	Own, Opp uint64
	Moves    uint64
	// Score estimates the final disc difference, times [Disc]. It follows a
	// forced pass, and is the real score of a finished game.
	Score   int
	indices lanes
}

// Weights score the positions of one board. They are read-only, so goroutines
// may share them.
type Weights struct {
	Board
	Spreads Spreads

	patterns *patterns
	// One of these two is set.
	network *compiledNetwork
	tables  *compiledTables
	// official gives the empty cells of a finished game to its winner.
	official bool
}

// Board is one of the two sizes.
type Board struct {
	Area  uint64
	Cells int
}

// BoardOf returns the board of bitboard.Area8 or bitboard.Area6.
func BoardOf(area uint64) Board { return Board{area, bits.OnesCount64(area)} }

// Empties returns the number of empty cells.
func (b Board) Empties(own, opp uint64) int { return b.Cells - bits.OnesCount64(own|opp) }

// Counting returns the same weights, with the empty cells of a finished game
// counted for its winner if official is set, and else for no one.
func (w *Weights) Counting(official bool) *Weights {
	counting := *w
	counting.official = official
	return &counting
}

// Set makes p the position with these discs.
func (w *Weights) Set(p *Position, own, opp uint64) {
	p.Own, p.Opp = own, opp
	w.patterns.read(&p.indices, own, w.Area&^opp)
	w.score(p)
}

// playPlain is [Weights.Play] without vectors, for every processor and every kind of weights.
func (w *Weights) playPlain(next, p *Position, move int) {
	flips := bitboard.Flips(p.Own, p.Opp, move)
	next.Own, next.Opp = p.Opp^flips, p.Own|flips|1<<(move&63)
	w.patterns.play(&next.indices, &p.indices, move, flips)
	w.score(next)
}

// Pass makes next the position p with the other side to move.
func (w *Weights) Pass(next, p *Position) {
	next.Own, next.Opp = p.Opp, p.Own
	w.patterns.pass(&next.indices, &p.indices)
	w.score(next)
}

// Evaluate returns the score of a board whose Position is not at hand.
func (w *Weights) Evaluate(own, opp uint64) int {
	var p Position
	w.Set(&p, own, opp)
	return p.Score
}

// Over reports whether neither side can move.
func (w *Weights) Over(p *Position) bool {
	return p.Moves == 0 && bitboard.Moves(p.Opp, p.Own)&w.Area == 0
}

func (w *Weights) score(p *Position) {
	if p.Moves = bitboard.Moves(p.Own, p.Opp) & w.Area; p.Moves == 0 {
		p.Score = w.scoreWithoutMove(p)
		return
	}
	var sum int
	if empties := w.Empties(p.Own, p.Opp); w.network != nil {
		sum = w.network.score(&p.indices, p.Moves, empties)
	} else {
		sum = w.tables.score(&p.indices, p.Moves, empties)
	}
	p.Score = w.estimate(sum)
}

// estimate keeps a score short of a wipe-out, so that a real one is preferred.
func (w *Weights) estimate(score int) int {
	limit := w.Cells*Disc - 1
	return max(-limit, min(limit, score))
}

func (w *Weights) scoreWithoutMove(p *Position) int {
	if !w.Over(p) {
		var passed Position
		w.Pass(&passed, p)
		return -passed.Score
	}
	return w.Final(p.Own, p.Opp, w.official) * Disc
}

// Final returns the disc difference of a finished game. The official count
// gives its empty cells to the winner.
func (b Board) Final(own, opp uint64, official bool) int {
	lead := bits.OnesCount64(own) - bits.OnesCount64(opp)
	if official {
		lead += max(-1, min(1, lead)) * b.Empties(own, opp)
	}
	return lead
}
