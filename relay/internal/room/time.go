package room

import "reversi/relay/protocol"

// Deadline is the next moment at which the room changes by itself. Every room
// that exists has one.
func (r *Room) Deadline() Time {
	return earliest(r.idleDeadline(), r.match.Deadline(), r.firstMoveDeadline(), r.request.lapses, r.visitor.deadline(),
		r.watcherCounts.deadline(), r.seats[protocol.Host].heldUntil, r.seats[protocol.Guest].heldUntil,
		r.seats[protocol.Host].alerts.deadline(), r.seats[protocol.Guest].alerts.deadline())
}

// earliest returns the first of some deadlines, or zero if none is set.
func earliest(deadlines ...Time) (first Time) {
	for _, t := range deadlines {
		if t != 0 && (first == 0 || t < first) {
			first = t
		}
	}
	return first
}

// idleDeadline is zero while a clock or a slow room's invitation bounds the wait.
func (r *Room) idleDeadline() Time {
	if r.match.Clock.Running || r.firstMoveDeadline() != 0 || r.Slow() && r.seats[protocol.Guest].heldUntil != 0 {
		return 0
	}
	return r.expires
}

func (r *Room) postponeIdle(at Moment) {
	r.expires = at.Now + at.RoomIdle
	if r.Slow() {
		r.expires = at.Now + at.FinishedHold
	}
}

// Advance returns the room after every deadline up to this moment. Each takes
// effect at its own time, so a late call gives the same room as timely ones.
// A closed room ends as the zero Room.
func (r Room) Advance(at Moment) Room {
	for r.revision != 0 && r.Deadline() <= at.Now {
		before, then := r, Moment{Now: r.Deadline(), Delays: at.Delays}
		r.expire(then)
		r.noteNews(&before, nobody, then)
	}
	return r
}

func (r *Room) expire(at Moment) {
	r.revision++
	switch {
	case r.expireAlert(at):
	case r.Closed():
		*r = Room{}
	case at.Now == r.match.Deadline():
		r.match = r.match.Advance(at.Now)
		r.forfeited(at)
	case at.Now == r.firstMoveDeadline() && r.cancellable():
		r.cancel(r.seatOf(r.match.Turn()), at)
	case at.Now == r.firstMoveDeadline():
		r.match = r.match.LoseOnTime(at.Now)
		r.forfeited(at)
	case at.Now == r.request.lapses:
		r.fail(protocol.Lapsed, at)
	case at.Now == r.visitor.deadline():
		r.endVisit(protocol.Lapsed, at)
	case at.Now == r.watcherCounts.deadline():
		r.watcherCounts = r.watcherCounts.without(func(c relayCount) bool { return c.until <= at.Now })
	case at.Now == r.idleDeadline():
		r.close(protocol.Idle, at)
	case r.full():
		r.expireSeat(at)
	default:
		r.close(protocol.InvitationExpired, at)
	}
}
