package ai

import (
	"cmp"
	"context"
	"math"
	"slices"

	"reversi/engine"
	"reversi/engine/internal/bitboard"
	"reversi/engine/internal/grid"
	"reversi/engine/internal/search"
	"reversi/engine/internal/solver"
)

// From so many empty cells, a selective search of this certainty saves a proof more than it costs.
const forecastEmpties, forecastCertainty = 20, 73

// Prove turns estimates of a position's moves into exact values, best first: those of the first
// count moves, at least one, and that of the best of the others if it is better still. With
// official set, empty cells go to the winner.
//
// Of equal moves the earlier wins. So the moves and values depend on the arguments alone, and yet
// it uses all that earlier searches have found, which may change the lines.
func (e *Engine) Prove(ctx context.Context, p engine.Position, estimates []Value, count int, official bool) ([]Value, error) {
	count = max(1, count)
	candidates, err := e.forecast(ctx, p.State(), estimates, count, official)
	if err != nil {
		return nil, err
	}
	exact := proof{e.searcher.Solver(official, 1), p.State()}
	var values, better []Value
	top, topRank := -solver.Infinity, 0
	for _, c := range candidates {
		if hasMove(values, c.move) {
			continue
		}
		if c.rank >= count {
			needed := top + 1
			if c.rank < topRank {
				needed = top
			}
			if reaches, err := exact.reaches(ctx, c.move, needed); err != nil {
				return nil, err
			} else if !reaches {
				continue
			}
			c.guess = max(c.guess, float64(needed))
		}
		v, err := exact.value(ctx, c.move, c.guess)
		if err != nil {
			return nil, err
		}
		if top = max(top, int(v.Discs)); c.rank < count {
			values = append(values, v.Symmetric(p)...)
		} else {
			better, topRank = v.Symmetric(p), c.rank
		}
	}
	values = append(better, values...)
	slices.SortStableFunc(values, func(a, b Value) int { return cmp.Compare(b.Discs, a.Discs) })
	return values, nil
}

// candidate is a move to prove, with its rank among the estimates.
type candidate struct {
	move  engine.Cell
	rank  int
	guess float64
}

// forecast returns the moves in the order to prove them: the first count, then the likeliest to
// be best. Its search also leaves the solver the moves that refute other lines.
func (e *Engine) forecast(ctx context.Context, s engine.State, estimates []Value, count int, official bool) ([]candidate, error) {
	if err := e.check(s); err != nil {
		return nil, err
	}
	limits := Limits{Certainty: forecastCertainty, Best: count, Official: official}
	var candidates []candidate
	for rank, v := range estimates {
		if _, err := s.Play(v.Move); err != nil {
			return nil, err
		}
		candidates, limits.Moves = append(candidates, candidate{v.Move, rank, v.Discs}), append(limits.Moves, v.Move)
	}
	if s.Empties() < forecastEmpties || len(candidates) == 0 {
		return candidates, nil
	}
	report, err := e.Search(ctx, s.Position(), limits, nil)
	for _, v := range slices.Backward(report.Variations) {
		at := slices.IndexFunc(candidates, func(c candidate) bool { return c.move == v.Move })
		candidates[at].guess = v.Discs
		for ; at > count; at-- {
			candidates[at], candidates[at-1] = candidates[at-1], candidates[at]
		}
	}
	return candidates, err
}

// PerfectLine returns perfect play to the end of the game from v.Move on, without passes. Unlike
// a proof's own line, it is the same whatever was searched before. It is quick once v is proven.
func (e *Engine) PerfectLine(ctx context.Context, p engine.Position, v Value, official bool) ([]engine.Cell, error) {
	s := p.State()
	if err := e.check(s); err != nil {
		return nil, err
	}
	next, err := s.Play(v.Move)
	if err != nil {
		return nil, err
	}
	if v, err = (proof{e.searcher.Solver(official, 1), s}).value(ctx, v.Move, v.Discs); err != nil {
		return nil, err
	}
	line, discs := []engine.Cell{v.Move}, int(v.Discs)
	for !next.Over() {
		if next.Player() != s.Player() {
			discs = -discs
		}
		s = next
		move, err := e.firstReaching(ctx, s, discs, official)
		if err != nil {
			return nil, err
		}
		line = append(line, move)
		next, _ = s.Play(move)
	}
	return line, nil
}

// firstReaching returns the move that a shallow search likes best, of those that reach the
// position's exact value.
func (e *Engine) firstReaching(ctx context.Context, s engine.State, discs int, official bool) (engine.Cell, error) {
	own, opp := grid.Discs(s)
	order, err := e.searcher.Search(ctx, own, opp, search.Limits{Depth: 1 + s.Empties()/4, Best: AllMoves, Official: official, Repeatable: true}, nil)
	if err != nil {
		return engine.NoCell, err
	}
	exact, last := proof{e.searcher.Solver(official, 1), s}, len(order.Values)-1
	for _, v := range order.Values[:last] {
		move := grid.Cell(s.Size(), v.Move)
		if reaches, err := exact.reaches(ctx, move, discs); reaches || err != nil {
			return move, err
		}
	}
	return grid.Cell(s.Size(), order.Values[last].Move), nil
}

// proof asks the solver about the legal moves of a position.
type proof struct {
	solver   *solver.Solver
	position engine.State
}

func (p proof) after(move engine.Cell) (own, opp uint64) {
	own, opp = grid.Discs(p.position)
	return bitboard.Play(own, opp, grid.Bit(p.position.Size(), move))
}

// reaches reports whether a move is worth at least so many discs, which costs less than its value.
func (p proof) reaches(ctx context.Context, move engine.Cell, discs int) (bool, error) {
	own, opp := p.after(move)
	reply, err := p.solver.Value(ctx, own, opp, -discs, 1-discs)
	return -reply >= discs, err
}

func (p proof) value(ctx context.Context, move engine.Cell, guess float64) (Value, error) {
	own, opp := p.after(move)
	// A game ends with an even difference, unless cells stay empty.
	reply, err := p.solver.Near(ctx, own, opp, -2*int(math.Round(guess/2)))
	if err != nil {
		return Value{}, err
	}
	rest, err := p.solver.Line(ctx, own, opp, reply)
	line := append([]engine.Cell{move}, grid.Cells(p.position.Size(), rest)...)
	return Value{Move: move, Discs: float64(-reply), Exact: true, Line: line}, err
}
