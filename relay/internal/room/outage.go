package room

import (
	"time"

	"reversi/engine/clock"
	"reversi/relay/protocol"
)

// ReturnGrace is how long a clock waits for a player whose relay stopped. It
// covers the silence after which a page gives its connection up, and a retry.
const ReturnGrace = 20 * time.Second

// OnClock returns the seat whose time runs down in a timed game, be it the time for a first move.
func (r *Room) OnClock() (protocol.Seat, bool) {
	if wait := r.firstMove(); wait.Running {
		return r.seatOf(wait.Turn), true
	}
	return r.seatOf(r.match.Clock.Turn), r.Timed() && r.match.Clock.Running
}

// PauseClock returns the room in which a seat's clock does not run between two
// moments, because the relay or its store kept the player from moving. Taking
// the seat again ends the pause. Call it before [Room.Advance], which would
// otherwise declare a loss. Only a timed game changes.
func (r Room) PauseClock(who protocol.Seat, from, until Time) Room {
	s := &r.seats[who]
	if !r.Timed() || r.Closed() || !r.full() || r.match.Outcome().Over() || until <= s.pausedUntil {
		return r
	}
	s.pausedUntil = until
	if onClock, running := r.OnClock(); running && onClock == who {
		r.pause(from, until)
	}
	r.revision++
	return r
}

// Rewound returns the room after its store has lost the changes up to a revision. It takes a
// higher one, so that no revision stands for two states, and commands made on a lost
// position are stale. A timed game's turn starts again at a given moment.
func (r Room) Rewound(lost int64, restart Time) Room {
	if r.revision == 0 {
		return r
	}
	r.revision = max(r.revision, lost) + 1
	r.boardRevision = r.revision
	if r.Timed() {
		r.pause(0, restart)
	}
	return r
}

// pause gives the player to move the time between two moments back.
func (r *Room) pause(from, until Time) {
	r.match = r.match.Pause(from, until)
	r.setFirstMove(r.firstMove().Pause(clock.Duration(from), clock.Duration(until)))
}

// applySeatPause stops a clock that has just started for a player whose relay is down.
func (r *Room) applySeatPause(now Time) {
	if who, running := r.OnClock(); running {
		r.pause(now, r.seats[who].pausedUntil)
	}
}

func (r *Room) endPause(who protocol.Seat, now Time) {
	r.seats[who].pausedUntil = 0
	if onClock, running := r.OnClock(); running && onClock == who {
		r.match = r.match.Resume(now)
		r.setFirstMove(r.firstMove().Resume(clock.Duration(now)))
	}
}
