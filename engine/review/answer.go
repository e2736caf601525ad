package review

import (
	"context"

	"reversi/engine"
	"reversi/engine/ai"
)

// With this many empty cells or fewer, an answer is searched to the end of the game.
const answerEmpties = 28

// margins gives, for each certainty, the largest loss that a search to the end of the
// game may wrongly find in a best move.
var margins = map[int]int{roughCertainty: 2 * MistakeLoss, highCertainty: MistakeLoss}

// Answer judges a move that someone gives as the best. It is [Options.Judge] at full
// effort, but tries harder for a proof, and is slower to charge a loss without one.
// [Move.Solves] and [Move.Found] then tell whether to accept the move.
//
// It empties the engine's tables first, so nothing searched before can change the result.
func (o Options) Answer(ctx context.Context, e *ai.Engine, s engine.State, move engine.Cell) (Move, error) {
	e.Clear()
	m, err := o.judge(ctx, e, s, move, Full, answerLooks(s))
	if m.Mistake() && m.Loss <= margins[m.Certainty] {
		m.Doubtful, m.Reasons = true, nil
	}
	return m, err
}

// Solution returns the judgement on the move that [Options.Answer] finds best.
func (o Options) Solution(ctx context.Context, e *ai.Engine, s engine.State) (Move, error) {
	m, err := o.Survey(ctx, e, s, Full)
	if err == nil {
		m, err = o.Answer(ctx, e, s, m.Values[0].Move)
	}
	if err == nil && m.Loss > 0 {
		m, err = o.Answer(ctx, e, s, m.Best.Move)
	}
	if err != nil {
		return Move{}, err
	}
	return m.Instead(m.Best.Move)
}

func answerLooks(s engine.State) []look {
	work := workOf(s)
	if s.Empties() > answerEmpties || s.Empties() <= endingEmpties && work <= alwaysProven {
		return Full.looks(s)
	}
	inDoubt := func(m Move) bool { return m.Loss >= MistakeLoss && m.Loss <= margins[roughCertainty] }
	return []look{
		{ai.Limits{Nodes: mostNodes}, func(Move) bool { return work <= endingEmpties || s.Empties() <= lateEmpties }},
		{ai.Limits{Certainty: roughCertainty}, always},
		{ai.Limits{Certainty: highCertainty, Nodes: mostNodes}, inDoubt},
	}
}

// Solves reports whether to accept the move where the best one was asked for. A move
// gets the benefit of the doubt unless its loss is proven, or it is a mistake.
func (m Move) Solves() bool { return m.Loss == 0 || !m.Exact && !m.Mistake() }

// Found reports whether to accept the move where a good one was asked for: it solves
// the position, or is within two discs of the best.
func (m Move) Found() bool { return m.Solves() || m.Loss <= foundLoss }
