// Package movetime shares a clock among the moves that it must last.
package movetime

import "time"

// Share returns the time for one of so many moves, with some in reserve.
func Share(left time.Duration, moves int) time.Duration {
	return max(time.Millisecond, left/time.Duration(moves)*4/5)
}

// MovesLeft returns how many moves one side may still have to make.
func MovesLeft(empties int) int { return empties/2 + 1 }
