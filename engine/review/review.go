// Package review judges the moves of a game: what each one lost against the
// best, and for a mistake, why.
//
// It gives typed facts, not sentences. Each [Reason] has been checked on the
// board or in the lines that the search expects, and is left out otherwise.
package review

import (
	"errors"
	"math"
	"slices"

	"reversi/engine"
	"reversi/engine/ai"
)

// In discs of the final difference.
const (
	MistakeLoss = 4 // a move that loses this much or more is a mistake
	foundLoss   = 2 // an answer in a drill may lose this much
)

// A game is lopsided once one side leads by this share of the board.
const lopsidedShare = 5.0 / 8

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
	// Depth and Certainty tell how far those two were searched, as in [ai.Report].
	Depth, Certainty int
	// Doubtful is set for a large loss that is not charged, since it is an estimate
	// that may be wrong by as much. In a lopsided game even a deep search can be ten discs out.
	Doubtful bool
	// Imposed is set for a move of a set opening. It has values, and loses nothing.
	Imposed bool
	// Reasons explains a mistake: at most two, the more telling first. It is
	// empty where nothing could be verified, and for any other move.
	Reasons []Reason
}

// Instead judges another move in the same position, without searching, and so
// without the deeper look of [Options.Judge]. It needs only Before and Values.
func (m Move) Instead(move engine.Cell) (Move, error) {
	m, err := m.compare(move)
	if m.Mistake() {
		m.Reasons = explain(m)
	}
	return m, err
}

func (m Move) compare(move engine.Cell) (Move, error) {
	if _, err := m.Before.Play(move); err != nil {
		return Move{}, err
	}
	rank := rankOf(m.Values, move)
	if rank < 0 {
		return Move{}, errNoValue
	}
	m.Played, m.Best, m.Reasons = m.Values[rank], m.Values[0], nil
	m.Loss = int(math.Round(m.Best.Discs) - math.Round(m.Played.Discs))
	m.Exact = m.Best.Exact && m.Played.Exact
	// Playing on may collect more discs than a wipe-out, but no game is better won.
	if m.Loss == 0 || m.Imposed || forcesWipeout(m.Before, m.Played) {
		m.Best, m.Loss = m.Played, 0
	}
	lopsided := lopsidedShare * float64(m.Before.Size().Cells())
	m.Doubtful = m.Loss >= MistakeLoss && !m.Exact && (m.Played.Discs >= lopsided || m.Best.Discs <= -lopsided)
	return m, nil
}

// rankOf returns the index of a move's value, or -1.
func rankOf(values []ai.Value, move engine.Cell) int {
	return slices.IndexFunc(values, func(v ai.Value) bool { return v.Move == move })
}

var errNoValue = errors.New("the move has no value to judge it by")

// Mistake reports whether the move lost at least [MistakeLoss], and is not Doubtful.
func (m Move) Mistake() bool { return m.Loss >= MistakeLoss && !m.Doubtful }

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
