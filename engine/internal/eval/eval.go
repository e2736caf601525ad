// Package eval estimates the final disc difference of a position from learned
// pattern tables.
//
// A pattern is a fixed group of up to ten cells, read as a number in base 3.
// A [Position] keeps 48 such numbers, four to a word, so that a move updates
// them all with a few additions. A score is the sum of one byte for each.
package eval

import (
	"math/bits"

	"reversi/engine/internal/bitboard"
)

// Disc is the score of one disc.
const Disc = 8

// Position is a board seen by the side to move. Fill it with Set, Play or
// Pass of the Weights that will score it.
type Position struct {
	Own, Opp uint64
	indices  lanes
}

// Weights is a [Model] laid out for speed. It is read-only, so goroutines may
// share it.
type Weights struct {
	*Layout
	Spreads   Spreads
	byEmpties [65]*table
}

// table holds every pattern of one stage. Its tail is padding that lets the
// compiler drop the bounds checks.
type table [atMobility + 1<<16]int8

// Zero returns weights that score every unfinished game 0.
func Zero(area uint64) *Weights { return NewModel(area).Compile() }

// Set makes p the position with these discs. It costs about ten calls of Play.
func (l *Layout) Set(p *Position, own, opp uint64) {
	p.Own, p.Opp = own, opp
	for half := 0; half < words; half += words / 2 {
		var a, b, c, d, e, f uint64
		for _, rest := range [2]uint64{own, l.Area &^ opp} {
			for ; rest != 0; rest &= rest - 1 {
				v := (*[words / 2]uint64)(l.place[bits.TrailingZeros64(rest)&63][half:])
				a, b, c, d, e, f = a+v[0], b+v[1], c+v[2], d+v[3], e+v[4], f+v[5]
			}
		}
		*(*[words / 2]uint64)(p.indices[half:]) = [...]uint64{a, b, c, d, e, f}
	}
}

// Play makes next the position after the side to move in p plays bit and
// turns flips. The opponent is to move in next, even if they must pass.
func (l *Layout) Play(next, p *Position, bit int, flips uint64) {
	next.Own, next.Opp = p.Opp^flips, p.Own|flips|1<<(bit&63)
	// Opposing, empty and own cells are the digits 0, 1 and 2, so changing
	// sides is a subtraction from the highest index. Two halves, because
	// twelve sums do not fit in the registers.
	from, to, top, placed := &p.indices, &next.indices, &l.highest, &l.place[bit&63]
	var a, b, c, d, e, f uint64
	for rest := flips; rest != 0; rest &= rest - 1 {
		v := &l.place[bits.TrailingZeros64(rest)&63]
		a, b, c, d, e, f = a+v[0], b+v[1], c+v[2], d+v[3], e+v[4], f+v[5]
	}
	to[0] = top[0] - from[0] - placed[0] - 2*a
	to[1] = top[1] - from[1] - placed[1] - 2*b
	to[2] = top[2] - from[2] - placed[2] - 2*c
	to[3] = top[3] - from[3] - placed[3] - 2*d
	to[4] = top[4] - from[4] - placed[4] - 2*e
	to[5] = top[5] - from[5] - placed[5] - 2*f
	a, b, c, d, e, f = 0, 0, 0, 0, 0, 0
	for rest := flips; rest != 0; rest &= rest - 1 {
		v := &l.place[bits.TrailingZeros64(rest)&63]
		a, b, c, d, e, f = a+v[6], b+v[7], c+v[8], d+v[9], e+v[10], f+v[11]
	}
	to[6] = top[6] - from[6] - placed[6] - 2*a
	to[7] = top[7] - from[7] - placed[7] - 2*b
	to[8] = top[8] - from[8] - placed[8] - 2*c
	to[9] = top[9] - from[9] - placed[9] - 2*d
	to[10] = top[10] - from[10] - placed[10] - 2*e
	to[11] = top[11] - from[11] - placed[11] - 2*f
}

// Pass makes next the position p with the other side to move.
func (l *Layout) Pass(next, p *Position) {
	next.Own, next.Opp = p.Opp, p.Own
	for i := range next.indices {
		next.indices[i] = l.highest[i] - p.indices[i]
	}
}

// Score estimates the final disc difference for the side to move, times
// [Disc]. It follows a forced pass, and gives a finished game its real score.
func (w *Weights) Score(p *Position) int {
	if moves := bitboard.Moves(p.Own, p.Opp) & w.Area; moves != 0 {
		return w.ScoreWith(p, moves)
	}
	moves := bitboard.Moves(p.Opp, p.Own) & w.Area
	if moves == 0 {
		return Final(p.Own, p.Opp)
	}
	var passed Position
	w.Pass(&passed, p)
	return -w.ScoreWith(&passed, moves)
}

// ScoreWith is Score for a caller that has the legal moves of the side to move.
func (w *Weights) ScoreWith(p *Position, moves uint64) int {
	empties := bits.OnesCount64(w.Area &^ (p.Own | p.Opp))
	t, x := w.byEmpties[empties], &p.indices
	sum := int(t[atMobility+int(mobilityIndex(moves, empties))])
	sum += t.four(at0, x[0]) + t.four(at1, x[1]) + t.four(at2, x[2]) + t.four(at2, x[3])
	sum += t.four(at4, x[4]) + t.four(at5, x[5]) + t.four(at6, x[6]) + t.four(at7, x[7])
	sum += t.four(at8, x[8]) + t.four(at9, x[9]) + t.four(at10, x[10]) + t.four(at11, x[11])
	// An estimate stays short of a wipe-out, so that a real one is preferred.
	limit := w.Cells*Disc - 1
	return max(-limit, min(limit, sum))
}

// Evaluate is Score for a board whose Position is not at hand.
func (w *Weights) Evaluate(own, opp uint64) int {
	var p Position
	w.Set(&p, own, opp)
	return w.Score(&p)
}

// Final returns the score of a finished game. Empty cells count for no one.
func Final(own, opp uint64) int {
	return (bits.OnesCount64(own) - bits.OnesCount64(opp)) * Disc
}

func (t *table) four(at int, word uint64) int {
	return int(t[at+int(uint16(word))]) + int(t[at+int(uint32(word)>>16)]) +
		int(t[at+int(uint16(word>>32))]) + int(t[at+int(word>>48)])
}

// mobilityIndex joins the number of moves with who is due the last one.
func mobilityIndex(moves uint64, empties int) uint16 {
	return uint16(min(bits.OnesCount64(moves), mobilities/2-1)*2 + empties&1)
}
