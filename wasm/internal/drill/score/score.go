// Package score checks the final score that a player has counted.
package score

import (
	"strconv"
	"strings"

	"reversi/engine"
)

// Question asks how many discs the side that moves first in Line has at its end.
type Question struct {
	Line engine.Game
	// Official gives the empty cells to the winner.
	Official bool
}

// Own returns the side that is asked about.
func (q Question) Own() engine.Player { return q.Line.Prefix(0).State().Player() }

// After returns that side's score after some moves of the line, and then the other's.
func (q Question) After(moves int) (own, other int) {
	position := q.Line.Prefix(moves).State()
	scores := position.Scores()
	if q.Official {
		scores = position.OfficialScores()
	}
	return scores[q.Own()], scores[q.Own().Opponent()]
}

// Total is the sum of the two final scores. It gives nothing away, since the line is shown.
func (q Question) Total() int {
	own, other := q.After(q.Line.Len())
	return own + other
}

// Right reports whether a score is the final one.
func (q Question) Right(count int) bool {
	own, _ := q.After(q.Line.Len())
	return count == own
}

// Cause is why a score cannot be. It is the last part of the key of a text.
type Cause string

// The causes.
const (
	NotAScore Cause = "not-a-score"
	// TooMany is a score above the total, and WrongTotal two scores that do not add up to it.
	TooMany    Cause = "too-many"
	WrongTotal Cause = "wrong-total"
	// TooClose is a result that giving the empty cells to the winner cannot lead to.
	TooClose Cause = "too-close"
)

// Read takes one score, as in "35", or both, as in "35-29". It tells the cause if no
// line of this length could end so.
func (q Question) Read(typed string) (count int, refusal Cause) {
	first, second, both := strings.Cut(typed, "-")
	count, ok := number(first)
	other, total := q.Total()-count, q.Total()
	if both && ok {
		other, ok = number(second)
	}
	switch {
	case !ok:
		return 0, NotAScore
	case count > total:
		return 0, TooMany
	case count+other != total:
		return 0, WrongTotal
	case q.Official && !q.fitsEmptyCells(max(count-other, other-count)):
		return 0, TooClose
	}
	return count, ""
}

// fitsEmptyCells reports whether a tournament's result can have this margin. A winner leads by
// more than the empty cells, and a draw needs an even number of discs.
func (q Question) fitsEmptyCells(margin int) bool {
	empties := q.Line.State().Empties()
	return margin > empties || margin == 0 && empties%2 == 0
}

func number(text string) (n int, ok bool) {
	parsed, err := strconv.ParseUint(strings.Trim(text, " "), 10, 16)
	return int(parsed), err == nil
}
