package clock_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine"
	"reversi/engine/clock"
)

const (
	black, white = engine.Black, engine.White
	second       = clock.Second
)

func newClock(t *testing.T, text string) clock.Clock {
	control, ok := clock.ParseControl(text)
	require.True(t, ok, text)
	return clock.New(control)
}

// started is a 1+2 clock that has run for Black since second 100.
func started(t *testing.T) clock.Clock {
	return newClock(t, "1+2").Press(black, white, 40*second).Press(white, black, 100*second)
}

func seconds(c clock.Clock, now clock.Duration) [2]int {
	return [2]int{int(c.Left(black, now*second) / second), int(c.Left(white, now*second) / second)}
}

func TestAControlIsReadAsPeopleTypeIt(t *testing.T) {
	for typed, want := range map[string]string{
		"casual": "casual", "3+2": "3+2", "10 + 5": "10+5", "25": "25+0", "0.5+0": "0.5+0", ",25+1": "0.25+1",
		"1.05+0": "1.05+0", "0.1+0": "0.1+0", "180+180": "180+180", "1d": "1d", "3d": "3d", "7d": "7d",
	} {
		assert.Equal(t, want, newClock(t, typed).Control.String(), typed)
	}
	assert.Equal(t, clock.Control{Time: 90 * second, Increment: 2 * second}, newClock(t, "1.5+2").Control)
	assert.Equal(t, clock.Control{Time: 3 * clock.Day, PerMove: true}, newClock(t, "3d").Control)
}

func TestAControlOutOfBoundsIsRefused(t *testing.T) {
	for _, typed := range []string{
		"", "+", "3+", "0", "0+0", "0+5", "0.09+0", "181+0", "3+181", "3+0.5", "-3+2", "3+-2", "3+2+1", "1.234+0", "1.2.3",
		"d", "0d", "2d", "1.5d", "1d+2", "blitz", "1 0+0", "99999999999999999999+0",
	} {
		_, ok := clock.ParseControl(typed)
		assert.False(t, ok, typed)
	}
}

func TestATimedClockStartsOnceEachSideHasMoved(t *testing.T) {
	c := newClock(t, "1+2").Switch(black, 0).Press(black, black, 70*second).Press(black, white, 80*second)
	assert.False(t, c.Expired(clock.Day))
	assert.Equal(t, [2]int{50, 60}, seconds(c.Press(white, black, 200*second), 210))
}

func TestAMoveEarnsItsIncrementAndAPassKeepsTheSameTimeRunning(t *testing.T) {
	assert.Equal(t, [2]int{52, 55}, seconds(started(t).Press(black, white, 110*second), 115))
	assert.Equal(t, [2]int{47, 60}, seconds(started(t).Press(black, black, 110*second), 115))
}

func TestTimeRunsOutAtTheDeadline(t *testing.T) {
	c := started(t)
	assert.Equal(t, 160*second, c.Deadline())
	assert.False(t, c.Expired(160*second-1))
	assert.True(t, c.Expired(160*second))
	assert.Equal(t, [2]int{0, 60}, seconds(c, 999))
}

func TestTheEndStopsTheClockAndANewTurnGivesNoTimeBack(t *testing.T) {
	c := started(t).Press(black, engine.Nobody, 110*second)
	assert.Equal(t, [2]int{52, 60}, seconds(c, 500))
	assert.Equal(t, [2]int{42, 55}, seconds(c.Switch(black, 500*second).Switch(white, 510*second), 515))
}

func TestEachTurnOfASlowGameHasItsFullDays(t *testing.T) {
	c := newClock(t, "3d").Switch(black, clock.Day)
	assert.Equal(t, 4*clock.Day, c.Deadline())
	assert.Equal(t, 6*clock.Day, c.Press(black, black, 3*clock.Day).Deadline())
}

func TestAPauseCostsNothingHoweverOftenItIsReported(t *testing.T) {
	c := started(t).Pause(110*second, 300*second)
	assert.Equal(t, c, c.Pause(110*second, 300*second))
	assert.Equal(t, [2]int{50, 60}, seconds(c, 200))
	assert.Equal(t, [2]int{45, 60}, seconds(c, 305))
	assert.Equal(t, [2]int{45, 60}, seconds(c.Resume(200*second), 205))
	assert.True(t, started(t).Pause(161*second, 300*second).Expired(161*second), "time had run out before")
}

func TestACasualGameHasNoClock(t *testing.T) {
	assert.Zero(t, newClock(t, "casual").Press(black, white, second).Press(white, black, second).Switch(white, second))
}

func TestAfterAnUndoNoClockIsAboveWhatItWasBeforeTheMovesRemoved(t *testing.T) {
	// White moves twice in a row near the end, since Black must pass.
	game, err := engine.Replay(engine.Size8, "d3c3b3b2f5a3a1c1e3")
	require.NoError(t, err)
	for imposed := range 4 {
		clocks := map[int]clock.Clock{imposed: newClock(t, "1+30")}
		for i := imposed; i < game.Len(); i++ {
			clocks[i+1] = clocks[i].Press(game.Prefix(i).State().Player(), game.Prefix(i+1).State().Player(), 0)
		}
		// No time has passed, so each undo must lead back to the very same clock.
		for played := imposed + 1; played <= game.Len(); played++ {
			for kept := imposed; kept < played; kept++ {
				undone := clocks[played].Undo(game.Prefix(played), imposed, kept, 0).Switch(game.Prefix(kept).State().Player(), 0)
				assert.Equal(t, clocks[kept], undone, "%d imposed, from %d moves to %d", imposed, played, kept)
			}
		}
	}
}

func TestAnIncrementThatWasSpentLeavesNoTimeWhenItIsTakenBack(t *testing.T) {
	game, err := engine.Replay(engine.Size8, "f5d6c3d3")
	require.NoError(t, err)
	c := started(t).Press(black, white, 159*second).Press(white, black, 160*second)
	assert.Equal(t, [2]int{0, 59}, seconds(c.Undo(game, 0, 2, 162*second), 162))
}
