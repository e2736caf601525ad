// Package review judges the moves of a game: what each one lost against the
// best, and for a mistake, why.
//
// It gives typed facts, not sentences. Each [Reason] has been checked on the
// board or in the lines that the search expects, and is left out otherwise.
package review

import (
	"context"
	"errors"
	"math"
	"slices"

	"reversi/engine"
	"reversi/engine/ai"
)

// In discs of the final difference.
const (
	MistakeLoss = 4 // a move that loses this much or more is a mistake
	FoundLoss   = 2 // a second try that loses this much or less has found a good move
)

// Effort is how hard a position is searched. It sets a depth, not a time, so a
// judgement is the same on every device.
type Effort int

// The efforts, in the order that [Game] goes through them.
const (
	Quick Effort = iota
	Fair
	// Full is exact from 18 empty cells down on 8 × 8, and from 20 on 6 × 6.
	Full
)

func (e Effort) on(size engine.Size) ai.Effort {
	e = min(max(e, Quick), Full)
	if size == engine.Size6 {
		return [...]ai.Effort{{Depth: 4, ExactFrom: 10}, {Depth: 8, ExactFrom: 16}, {Depth: 12, ExactFrom: 20}}[e]
	}
	return [...]ai.Effort{{Depth: 3, ExactFrom: 10}, {Depth: 7, ExactFrom: 16}, {Depth: 10, ExactFrom: 18}}[e]
}

// Move is a move with its judgement.
type Move struct {
	Before engine.State // its Player made the move
	Effort Effort
	// Values holds every legal move, best first, as seen by that player.
	Values []ai.Value
	// Best is Played itself where no move is better.
	Played, Best ai.Value
	// Loss is the gap between the two values, each rounded to a whole disc as
	// it would be shown.
	Loss  int
	Exact bool // both values are proven
	// Reasons explains a mistake: at most two, the more telling first. It is
	// empty where nothing could be verified, and for any other move.
	Reasons []Reason
}

// Values returns the value of each legal move, best first, or
// [engine.ErrGameOver].
func Values(ctx context.Context, e *ai.Engine, s engine.State, effort Effort) ([]ai.Value, error) {
	return e.Analyse(ctx, s, effort.on(s.Size()))
}

// Judge judges one move. An illegal one gives the error of [engine.State.Play].
func Judge(ctx context.Context, e *ai.Engine, s engine.State, move engine.Cell, effort Effort) (Move, error) {
	if _, err := s.Play(move); err != nil {
		return Move{}, err
	}
	values, err := Values(ctx, e, s, effort)
	if err != nil {
		return Move{}, err
	}
	return Move{Before: s, Effort: effort, Values: values}.Instead(move)
}

// Instead judges another move in the same position, without searching. It needs
// only Before and Values.
func (m Move) Instead(move engine.Cell) (Move, error) {
	if _, err := m.Before.Play(move); err != nil {
		return Move{}, err
	}
	rank := slices.IndexFunc(m.Values, func(v ai.Value) bool { return v.Move == move })
	if rank < 0 {
		return Move{}, errNoValue
	}
	m.Played, m.Best, m.Reasons = m.Values[rank], m.Values[0], nil
	m.Loss = int(math.Round(m.Best.Discs) - math.Round(m.Played.Discs))
	m.Exact = m.Best.Exact && m.Played.Exact
	if m.Loss == 0 {
		m.Best = m.Played
	}
	if m.Mistake() {
		m.Reasons = explain(m)
	}
	return m, nil
}

var errNoValue = errors.New("the move has no value to judge it by")

// Mistake reports whether the move lost at least [MistakeLoss].
func (m Move) Mistake() bool { return m.Loss >= MistakeLoss }

// Found reports whether the move is within [FoundLoss] of the best.
func (m Move) Found() bool { return m.Loss <= FoundLoss }

// Reply returns the opponent's best answer, or NoCell if the opponent has no move.
func (m Move) Reply() engine.Cell {
	after, err := m.Before.Play(m.Played.Move)
	if err != nil || after.Player() == m.Before.Player() || len(m.Played.Line) < 2 {
		return engine.NoCell
	}
	return m.Played.Line[1]
}

// Lead returns by how many discs Black is expected to win after the move. It is
// negative when White is ahead.
func (m Move) Lead() float64 {
	if m.Before.Player() == engine.White {
		return 0 - m.Played.Discs // a plain minus would make a draw -0
	}
	return m.Played.Discs
}
