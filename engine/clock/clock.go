package clock

import "reversi/engine"

// Clock is both players' time in one game, as an immutable value. The zero Clock
// belongs to a casual game, and never runs.
type Clock struct {
	Control Control
	// Bank is each player's time at the moment Since.
	Bank [2]Duration
	// Moved tells who has moved yet. A timed clock starts once both have.
	Moved [2]bool
	// While Running, the time of Turn goes down from the moment Since, which is
	// still to come during a pause.
	Running bool
	Turn    engine.Player
	Since   Duration
}

// New returns the clock of a game that has not begun.
func New(control Control) Clock {
	return Clock{Control: control, Bank: [2]Duration{control.Time, control.Time}}
}

// Left returns a player's time, which is never below zero.
func (c Clock) Left(p engine.Player, now Duration) Duration {
	if !c.Running || p != c.Turn {
		return c.Bank[p]
	}
	return max(c.Bank[p]-max(now-c.Since, 0), 0)
}

// Deadline returns the moment at which Turn runs out of time. It has a meaning
// only while the clock is Running.
func (c Clock) Deadline() Duration { return c.Since + c.Bank[c.Turn] }

// Expired reports whether Turn has run out of time.
func (c Clock) Expired(now Duration) bool { return c.Running && now >= c.Deadline() }

// Press returns the clock after a move. next is the player to move: the mover
// again after a pass, and [engine.Nobody] at the end of the game. The caller
// checks [Clock.Expired] first.
func (c Clock) Press(mover, next engine.Player, now Duration) Clock {
	if c.Control.Casual() {
		return c
	}
	c = c.Stop(now)
	if c.started() {
		c.Bank[mover] += c.Control.Increment
	}
	c.Moved[mover] = true
	return c.Switch(next, now)
}

// started reports whether each side has moved. Every later move earns the increment.
func (c Clock) started() bool { return c.Moved[engine.Black] && c.Moved[engine.White] }

// Undo returns the clock, stopped, once a game is cut back to its first kept moves. The
// players did not make its first imposed moves. The time spent stays spent, and the
// increments of the moves removed are taken back, which can leave a player no time.
// If a side's first move is removed, the clock waits for it again.
func (c Clock) Undo(game engine.Game, imposed, kept int, now Duration) Clock {
	if c.Control.Casual() {
		return c
	}
	c = c.Stop(now)
	c.Moved = [2]bool{}
	var replayed Clock
	for i := imposed; i < game.Len(); i++ {
		mover := game.Prefix(i).State().Player()
		if i < kept {
			c.Moved[mover] = true
		} else if replayed.started() {
			c.Bank[mover] = max(c.Bank[mover]-c.Control.Increment, 0)
		}
		replayed.Moved[mover] = true
	}
	return c
}

// Switch starts a player's turn without a move, as after [Clock.Undo]. Each turn of
// a slow game has its full days. The clock stops for [engine.Nobody].
func (c Clock) Switch(next engine.Player, now Duration) Clock {
	c = c.Stop(now)
	if c.Control.Slow() {
		c.Bank = New(c.Control).Bank
	}
	if next != engine.Nobody && (c.Control.Slow() || c.started()) {
		c.Running, c.Turn, c.Since = true, next, now
	}
	return c
}

// Stop returns the clock with both times fixed as they are now.
func (c Clock) Stop(now Duration) Clock {
	c.Bank[c.Turn] = c.Left(c.Turn, now)
	c.Running, c.Turn, c.Since = false, engine.Black, 0
	return c
}

// Pause returns the clock as if it had stood still between two moments, either
// of which may be past. Pausing twice for the same span changes nothing more.
func (c Clock) Pause(from, until Duration) Clock {
	if c.Running && until > max(from, c.Since) && !c.Expired(from) {
		c.Bank[c.Turn], c.Since = c.Left(c.Turn, from), until
	}
	return c
}

// Resume ends a pause early.
func (c Clock) Resume(now Duration) Clock {
	c.Since = min(c.Since, now)
	return c
}
