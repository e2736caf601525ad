// Package clock holds time controls and the clock of one game. It never reads
// the time itself, so the relay and the page apply the same rules.
//
// The page links this package, so it must not import fmt, time or anything heavier.
package clock

import (
	"strconv"
	"strings"
)

// Duration counts nanoseconds, like time.Duration. A moment is a Duration on
// any clock that never goes back.
type Duration int64

// Units of [Duration].
const (
	Second Duration = 1e9
	Minute          = 60 * Second
	Day             = 24 * 60 * Minute
)

// The bounds of a timed [Control].
const (
	minTime      = 6 * Second
	maxTime      = 180 * Minute
	maxIncrement = 180 * Second
)

// centiminute is the step in which minutes are written.
const centiminute = Minute / 100

// Control is how much time the players have. The zero Control is a casual game,
// which has no clock.
type Control struct {
	// Time is each player's for the whole game, or for each move if PerMove is set.
	Time Duration
	// Increment is added after each move that was made on the clock.
	Increment Duration
	PerMove   bool
}

// Casual reports whether there is no clock.
func (c Control) Casual() bool { return c == Control{} }

// Timed reports whether each player has minutes for the whole game.
func (c Control) Timed() bool { return !c.Casual() && !c.PerMove }

// Slow reports whether each player has days for each move.
func (c Control) Slow() bool { return c.PerMove }

// Valid reports whether [ParseControl] could have returned c.
func (c Control) Valid() bool {
	if c.PerMove {
		return c.Increment == 0 && (c.Time == Day || c.Time == 3*Day || c.Time == 7*Day)
	}
	return c.Casual() || minTime <= c.Time && c.Time <= maxTime && c.Time%centiminute == 0 &&
		0 <= c.Increment && c.Increment <= maxIncrement && c.Increment%Second == 0
}

// ParseControl reads "casual", days a move ("1d", "3d" or "7d"), or minutes and
// an increment in seconds ("3+2", "0.5+0"). As people type it, it may hold
// spaces and a decimal comma, and leave out the increment.
func ParseControl(text string) (control Control, ok bool) {
	minutes, seconds, hasIncrement := strings.Cut(text, "+")
	minutes = strings.Trim(minutes, " ")
	switch days, perMove := strings.CutSuffix(minutes, "d"); {
	case text == "casual":
		return Control{}, true
	case perMove:
		control = Control{Time: hundredths(days) * (Day / 100), PerMove: true}
	default:
		control.Time = hundredths(minutes) * centiminute
	}
	if hasIncrement {
		control.Increment = hundredths(strings.Trim(seconds, " ")) * (Second / 100)
	}
	if control.Casual() || !control.Valid() {
		return Control{}, false
	}
	return control, true
}

// hundredths reads a number with up to three digits and two decimals, or returns -1.
func hundredths(text string) Duration {
	whole, fraction := text, ""
	if point := strings.IndexAny(text, ".,"); point >= 0 {
		whole, fraction = text[:point], text[point+1:]
	}
	n, err := strconv.ParseUint(whole+(fraction + "00")[:2], 10, 32)
	if err != nil || whole+fraction == "" || len(whole) > 3 || len(fraction) > 2 {
		return -1
	}
	return Duration(n)
}

// String returns the form that [ParseControl] reads.
func (c Control) String() string {
	switch {
	case c.Casual():
		return "casual"
	case c.PerMove:
		return strconv.Itoa(int(c.Time/Day)) + "d"
	}
	minutes := strconv.Itoa(int(c.Time / Minute))
	if fraction := int(c.Time % Minute / centiminute); fraction != 0 {
		minutes += "." + strings.TrimSuffix(strconv.Itoa(100 + fraction)[1:], "0")
	}
	return minutes + "+" + strconv.Itoa(int(c.Increment/Second))
}
