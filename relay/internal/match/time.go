package match

import (
	"time"

	"reversi/engine"
	"reversi/engine/clock"
)

// MaxDelay is the most that a move is given back for network delay.
const MaxDelay = 500 * time.Millisecond

// madeAt returns the moment at which a move that arrives now counts as made. A player
// who understates the time spent gains no more than the delay that the relay has measured.
func (m *Match) madeAt(move Move, now time.Duration) clock.Duration {
	if move.Spent == 0 {
		return clock.Duration(now)
	}
	delay := now - time.Duration(m.Clock.Since) - move.Spent
	return clock.Duration(now - min(max(delay, 0), move.RoundTrip, MaxDelay))
}

// Begin returns the match once both players are seated, when a slow clock starts.
func (m Match) Begin(now time.Duration) Match {
	m.Clock = m.Clock.Switch(m.Turn(), clock.Duration(now))
	return m
}

// Halt returns the match with its clock stopped.
func (m Match) Halt(now time.Duration) Match {
	m.Clock = m.Clock.Stop(clock.Duration(now))
	return m
}

// Deadline is when the player to move loses on time, or zero if no clock runs.
// It leaves a move that was made in time the delay to arrive.
func (m *Match) Deadline() time.Duration {
	if !m.Clock.Running {
		return 0
	}
	return time.Duration(m.Clock.Deadline()) + MaxDelay
}

// Advance returns the match after its deadline, if that has come.
func (m Match) Advance(now time.Duration) Match {
	if deadline := m.Deadline(); deadline == 0 || now < deadline {
		return m
	}
	return m.LoseOnTime(now)
}

// LoseOnTime returns the match after the player to move has run out of time.
func (m Match) LoseOnTime(now time.Duration) Match {
	m.Forfeit = engine.Outcome{Winner: m.Turn().Opponent(), Ending: engine.OutOfTime}
	return m.Halt(now)
}

// Pause returns the match as if its clock had stood still between two moments.
func (m Match) Pause(from, until time.Duration) Match {
	m.Clock = m.Clock.Pause(clock.Duration(from), clock.Duration(until))
	return m
}

// Resume ends a pause early.
func (m Match) Resume(now time.Duration) Match {
	m.Clock = m.Clock.Resume(clock.Duration(now))
	return m
}
