package room

import (
	"time"

	"reversi/engine"
	"reversi/engine/clock"
	"reversi/relay/protocol"
)

// countdown returns a clock that runs for one player from a moment on.
func countdown(p engine.Player, left, since clock.Duration) clock.Clock {
	c := clock.Clock{Running: true, Turn: p, Since: since}
	c.Bank[p] = left
	return c
}

// firstMove returns the clock for a first move, which runs only in an event's timed game.
func (r *Room) firstMove() clock.Clock {
	if !r.arranged() {
		return clock.Clock{}
	}
	return r.pairing.firstMove
}

func (r *Room) setFirstMove(wait clock.Clock) {
	if r.arranged() && wait != r.pairing.firstMove {
		r.editPairing().firstMove = wait
	}
}

// awaitFirstMove bounds a turn of an event's game for which no clock runs yet. After
// a pass that can be a player's second move, which must not hold up the round either.
func (r *Room) awaitFirstMove(at Moment) {
	if !r.arranged() {
		return
	}
	var wait clock.Clock
	allowed := at.FirstMove
	if r.ofStrangers() {
		allowed = at.StrangersFirstMove
	}
	if turn := r.match.Turn(); turn != engine.Nobody && !r.match.Clock.Running {
		wait = countdown(turn, clock.Duration(allowed), clock.Duration(at.Now))
	}
	r.setFirstMove(wait)
}

func (r *Room) firstMoveDeadline() Time {
	if !r.arranged() || !r.pairing.firstMove.Running {
		return 0
	}
	return Time(r.pairing.firstMove.Deadline())
}

// leftForFirstMove is zero unless the game waits for one. A slow game's own clock times it.
func (r *Room) leftForFirstMove(now Time) time.Duration {
	if c := &r.match.Clock; c.Running && !c.Moved[c.Turn] {
		return left(Time(c.Deadline()), now)
	}
	return left(r.firstMoveDeadline(), now)
}

// noteArrival records that a player has come while it still matters.
func (r *Room) noteArrival() {
	if r.arranged() && !r.pairing.opened && !r.match.Outcome().Over() {
		r.editPairing().opened = true
	}
}

// unplayed tells whether an event's game was lost for want of a first move, and by one player or both.
func (r *Room) unplayed() protocol.Conclusion {
	switch m := &r.match; {
	case !r.arranged() || m.Forfeit.Ending != engine.OutOfTime || m.Clock.Moved[m.Forfeit.Winner.Opponent()]:
		return ""
	case r.pairing.opened || m.Len() > 0: // a keyed move takes no seat
		return protocol.NotPlayed
	}
	return protocol.NeitherCame
}
