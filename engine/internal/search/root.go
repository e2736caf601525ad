package search

import (
	"context"
	"math/bits"
	"slices"
	"time"

	"reversi/engine/internal/eval"
	"reversi/engine/internal/solver"
)

// root is a search in progress.
type root struct {
	*Searcher
	limits Limits
	report func(Result)
	ctx    context.Context
	start  time.Time

	empties int
	// moves begins with the best, which have values. The rest have only bounds.
	moves []*rootMove
	best  int
	done  iteration

	nodesBefore, nodesReported uint64
}

type rootMove struct {
	Value
	after eval.Position
}

// listMoves gives each move its static score, and reports whether there is any.
func (r *root) listMoves(own, opp uint64) bool {
	var p eval.Position
	r.weights.Set(&p, own, opp)
	if r.limits.Moves != 0 {
		p.Moves &= r.limits.Moves
	}
	r.empties = r.weights.Empties(own, opp)
	for rest := p.Moves; rest != 0; rest &= rest - 1 {
		m := &rootMove{Value: Value{Move: bits.TrailingZeros64(rest), Depth: 1}}
		r.weights.Play(&m.after, &p, m.Move)
		if m.Score = -m.after.Score; r.weights.Over(&m.after) {
			m.Depth, m.Certainty = r.empties, Proven
		}
		r.moves = append(r.moves, m)
	}
	sortByScore(r.moves)
	r.best, r.done = min(max(1, r.limits.Best), len(r.moves)), iteration{depth: 1}
	r.workers[0].nodes = uint64(len(r.moves))
	r.stop = r
	return len(r.moves) > 0
}

func sortByScore(moves []*rootMove) {
	slices.SortStableFunc(moves, func(a, b *rootMove) int { return b.Score - a.Score })
}

// Err tells the threads and the solver when to stop. It reads the clock, since
// no timer fires while WebAssembly is busy.
func (r *root) Err() error {
	if err := r.ctx.Err(); err != nil {
		return err
	}
	if r.limits.Nodes > 0 && r.nodesSoFar() >= r.limits.Nodes || r.limits.Time > 0 && time.Since(r.start) >= r.limits.Time {
		return errLimit
	}
	return nil
}

func (r *root) nodesSoFar() uint64 {
	return r.helperNodes.Load() + r.workers[0].nodes + r.solver.Nodes() - r.nodesBefore
}

func (r *root) deepen() {
	plan := r.plan()
	if r.limits.Repeatable {
		r.clearEstimates(plan)
	}
	r.sendReport()
	for _, next := range plan {
		// An iteration started later than this would not get through its first move.
		if r.limits.SoftTime && !next.exact() && time.Since(r.start) > r.limits.Time*3/4 {
			return
		}
		if r.iterate(next); r.err != nil {
			return
		}
		r.done = next
		r.sendReport()
	}
}

// iterate values the best moves again, and tests each other move against the
// last of them. A better move is recorded as soon as it is found, so that an
// iteration cut short is not wasted.
func (r *root) iterate(it iteration) {
	r.selectivity = it.selectivity
	for _, m := range r.moves[:r.best] {
		if r.value(m, it, -infinity); r.err != nil {
			break
		}
	}
	sortByScore(r.moves[:r.best])
	for i := r.best; i < len(r.moves) && r.err == nil; i++ {
		m, floor := r.moves[i], r.moves[r.best-1].Score
		bound := r.probe(m, it, floor, floor+1)
		if r.err != nil || bound <= floor {
			continue
		}
		if !m.Exact() {
			m.Value = Value{Move: m.Move, Score: bound, Depth: it.depth, Certainty: min(it.certainty(), Proven-1)}
		}
		if r.value(m, it, floor); m.Score > floor {
			copy(r.moves[r.best:], r.moves[r.best-1:i])
			r.moves[r.best-1] = m
			sortByScore(r.moves[:r.best])
		}
	}
}

// value finds a move's score, or that it is at most floor.
func (r *root) value(m *rootMove, it iteration, floor int) {
	if m.Exact() {
		return
	}
	r.sendReportIfDue()
	var score int
	if it.exact() {
		score, r.err = r.solver.Near(r, m.after.Own, m.after.Opp, -discsBelow(m.Score+eval.Disc/2))
		score *= -eval.Disc
	} else {
		score = r.aspirationSearch(m, it, floor)
	}
	if r.err != nil {
		return
	}
	m.Value = Value{Move: m.Move, Score: score, Depth: it.depth, Certainty: it.certainty()}
	switch {
	case !r.limits.Lines:
	case it.exact():
		m.Line, r.err = r.solver.Line(r, m.after.Own, m.after.Opp, -score/eval.Disc)
	default:
		m.Line = r.Line(m.after.Own, m.after.Opp, it.depth-1)
	}
}

// aspirationSearch searches with a window around the last score, widening it as needed.
func (r *root) aspirationSearch(m *rootMove, it iteration, floor int) int {
	guess, width := m.Score, 2*eval.Disc
	if it.depth < 4 {
		width = 2 * infinity
	} else if it.depth == r.empties {
		guess, width = evenAbove(guess-eval.Disc+1), eval.Disc
	}
	alpha, beta := max(floor, guess-width), min(infinity, max(floor+1, guess+width))
	for {
		score := r.probe(m, it, alpha, beta)
		width *= 2
		switch {
		case r.err != nil:
			return 0
		case score <= alpha && alpha > floor:
			alpha = max(floor, score-width)
		case score >= beta:
			beta = min(infinity, score+width)
		default:
			return score
		}
	}
}

// probe returns a move's score if it lies between alpha and beta, or a bound.
func (r *root) probe(m *rootMove, it iteration, alpha, beta int) int {
	if m.Exact() {
		return m.Score
	}
	if !it.exact() {
		return -r.search(&m.after, it.depth-1, -beta, -alpha)
	}
	var value int
	value, r.err = r.solver.Value(r, m.after.Own, m.after.Opp, discsBelow(-beta), discsAbove(-alpha))
	return -value * eval.Disc
}

func (r *root) result() Result {
	best := slices.Clone(r.moves[:r.best])
	sortByScore(best)
	result := Result{Depth: r.done.depth, Certainty: r.done.certainty(), Nodes: r.nodesSoFar()}
	for _, m := range best {
		result.Values = append(result.Values, m.Value)
	}
	return result
}

func (r *root) sendReport() {
	if r.report != nil {
		r.nodesReported = r.nodesSoFar()
		r.report(r.result())
	}
}

// sendReportIfDue reports in the course of an iteration, if that is a long one.
func (r *root) sendReportIfDue() {
	const nodesBetweenReports = 1 << 18
	if r.nodesSoFar() > r.nodesReported+nodesBetweenReports {
		r.sendReport()
	}
}

func discsBelow(score int) int { return (score+2*infinity)/eval.Disc - 2*solver.Infinity }
func discsAbove(score int) int { return -discsBelow(-score) }

// evenAbove rounds a score up to an even number of discs, which is how a game
// ends unless cells stay empty.
func evenAbove(score int) int { return (score + 2*eval.Disc - 1) & -(2 * eval.Disc) }
