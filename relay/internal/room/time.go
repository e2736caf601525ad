package room

import "reversi/relay/protocol"

// Deadline is the next moment at which the room changes by itself. Every room
// that exists has one.
func (r *Room) Deadline() Time {
	deadline := r.expires
	for _, t := range [...]Time{r.request.lapses, r.seats[0].heldUntil, r.seats[1].heldUntil} {
		if t != 0 {
			deadline = min(deadline, t)
		}
	}
	return deadline
}

// Advance returns the room after every deadline up to this moment. Each takes
// effect at its own time, so a late call gives the same room as timely ones.
// A closed room ends as the zero Room.
func (r Room) Advance(at Moment) Room {
	for r.revision != 0 && r.Deadline() <= at.Now {
		r.expire(Moment{Now: r.Deadline(), Delays: at.Delays})
	}
	return r
}

func (r *Room) expire(at Moment) {
	r.revision++
	switch {
	case r.Closed():
		*r = Room{}
	case at.Now == r.request.lapses:
		r.fail(protocol.Lapsed, at)
	case at.Now == r.expires:
		r.close(protocol.Idle, at)
	case r.full():
		r.close(protocol.SeatExpired, at)
	default:
		r.close(protocol.InvitationExpired, at)
	}
}

func (r *Room) close(why protocol.Closure, at Moment) {
	if r.request.open() {
		r.fail(protocol.Lapsed, at)
	}
	for who := range r.seats {
		s := &r.seats[who]
		s.heldUntil, s.quietUntil, s.handover.until = 0, 0, 0
	}
	r.closed, r.expires = why, at.Now+at.ClosedHold
}
