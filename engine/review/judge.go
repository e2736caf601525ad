package review

import (
	"cmp"
	"context"
	"slices"

	"reversi/engine"
	"reversi/engine/ai"
)

// Options say how a game is judged. The zero value counts discs only, and judges every move.
type Options struct {
	// Official gives the empty cells of a finished game to its winner.
	Official bool
	// Imposed is how many of a game's first moves the players did not choose.
	Imposed int
}

// Survey values every legal move, and judges none. It gives [engine.ErrGameOver]
// if there is none.
func (o Options) Survey(ctx context.Context, e *ai.Engine, s engine.State, effort Effort) (Move, error) {
	limits := effort.survey(s.Size())
	exact := isProof(limits, s)
	if exact {
		// A shallow search orders equal moves, and gives the solver its guesses.
		limits = ai.Limits{Depth: max(1, s.Empties()/3)}
	}
	limits.Best = ai.AllMoves
	report, err := o.search(ctx, e, s, limits)
	if err != nil {
		return Move{}, err
	}
	m := Move{Before: s, Effort: effort, Depth: report.Depth, Certainty: report.Certainty}
	for _, v := range report.Variations {
		m.Values = append(m.Values, v.Value)
	}
	if exact {
		return o.prove(ctx, e, m, m.Values, len(m.Values))
	}
	return m, nil
}

// isProof reports whether a search within these limits always ends in a proof.
func isProof(limits ai.Limits, s engine.State) bool {
	toTheEnd := limits.Depth == 0 || s.Empties() <= max(limits.Depth, limits.ExactFrom)
	return toTheEnd && limits.Certainty == 0 && limits.Nodes == 0
}

// prove makes the values of the first moves exact, and that of the best one. Unlike
// an estimate, a proof may rest on what was found in the game's later positions.
func (o Options) prove(ctx context.Context, e *ai.Engine, m Move, moves []ai.Value, first int) (Move, error) {
	proven, err := e.Prove(ctx, m.Before.Position(), moves, first, o.Official)
	if err != nil {
		return Move{}, err
	}
	m.Depth, m.Certainty, m.Values = m.Before.Empties(), ai.Proven, merge(m.Values, proven, m.Before.Size())
	return m, nil
}

// Judge judges one move, and calls it a mistake only if that is proven, or a search
// deeper than the survey finds it one. An illegal move gives the error of
// [engine.State.Play].
func (o Options) Judge(ctx context.Context, e *ai.Engine, s engine.State, move engine.Cell, effort Effort) (Move, error) {
	return o.judge(ctx, e, s, move, effort, effort.looks(s))
}

func (o Options) judge(ctx context.Context, e *ai.Engine, s engine.State, move engine.Cell, effort Effort, looks []look) (Move, error) {
	if _, err := s.Play(move); err != nil {
		return Move{}, err
	}
	m, err := o.Survey(ctx, e, s, effort)
	if err != nil {
		return Move{}, err
	}
	for _, look := range looks {
		if m, err = m.compare(move); err != nil {
			return Move{}, err
		}
		if m.Certainty == ai.Proven || !look.wanted(m) {
			continue
		}
		if m, err = o.deepen(ctx, e, m, look.limits); err != nil {
			return Move{}, err
		}
	}
	if m, err = m.compare(move); err != nil || !m.Mistake() {
		return m, err
	}
	for i, v := range m.Values {
		if v.Exact && (i == 0 || v.Move == move) {
			if m.Values[i].Line, err = e.PerfectLine(ctx, s.Position(), v, o.Official); err != nil {
				return Move{}, err
			}
		}
	}
	return m.Instead(move)
}

func (o Options) search(ctx context.Context, e *ai.Engine, s engine.State, limits ai.Limits) (ai.Report, error) {
	limits.Official, limits.Repeatable = o.Official, true
	return e.Search(ctx, s.Position(), limits, nil)
}

// deepen finds the best move again, and values the one played within the same limits.
// If it runs out of nodes, the judgement stays as it was.
func (o Options) deepen(ctx context.Context, e *ai.Engine, m Move, limits ai.Limits) (Move, error) {
	if isProof(limits, m.Before) {
		// The move played goes first: its value is needed anyway, and is that of the next position.
		at := rankOf(m.Values, m.Played.Move)
		return o.prove(ctx, e, m, slices.Concat(m.Values[at:at+1], m.Values[:at], m.Values[at+1:]), 1)
	}
	if limits.Nodes > 0 {
		e.Clear() // or what was searched before would decide whether the nodes run out
	}
	var deep []ai.Value
	for {
		report, err := o.search(ctx, e, m.Before, limits)
		if err != nil || limits.Nodes > 0 && report.Nodes >= limits.Nodes {
			return m, err
		}
		if deep = append(deep, report.Variations[0].Symmetric(m.Before.Position())...); rankOf(deep, m.Played.Move) >= 0 {
			m.Depth, m.Certainty, m.Values = report.Depth, report.Certainty, merge(m.Values, deep, m.Before.Size())
			return m, nil
		}
		limits.Moves = []engine.Cell{m.Played.Move}
	}
}

// merge puts deeper values among earlier ones. The other estimates keep their
// distance from the top, since a deeper search often shifts all values alike, and
// a move that it has rejected must not be shown above the one that it chose.
func merge(earlier, deep []ai.Value, size engine.Size) []ai.Value {
	byValue := func(a, b ai.Value) int { return cmp.Compare(b.Discs, a.Discs) }
	top := slices.MinFunc(deep, byValue).Discs
	values := slices.Clone(deep)
	for _, v := range earlier {
		if rankOf(deep, v.Move) >= 0 {
			continue
		}
		if !v.Exact {
			v.Discs = min(top, max(top-(earlier[0].Discs-v.Discs), -float64(size.Cells())))
		}
		values = append(values, v)
	}
	slices.SortStableFunc(values, byValue)
	return values
}
