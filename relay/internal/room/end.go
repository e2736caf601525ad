package room

import (
	"errors"

	"reversi/engine/clock"
	"reversi/relay/internal/secret"
	"reversi/relay/protocol"
)

func (r *Room) resign(who protocol.Seat, seen int64, at Moment) error {
	switch {
	case r.casual():
		return protocol.WrongPace
	case !r.sawSince(r.gameRevision, seen):
		return protocol.Stale
	case !r.full():
		return protocol.NoOpponent
	}
	return r.giveUp(who, at)
}

func (r *Room) giveUp(who protocol.Seat, at Moment) (err error) {
	if r.cancellable() {
		r.cancel(who, at)
		return nil
	}
	if r.match, err = r.match.Resign(r.playerOf(who), at.Now); err == nil {
		r.forfeited(at)
	}
	return err
}

// forfeited follows a resignation or a loss on time.
func (r *Room) forfeited(at Moment) {
	r.sizeLocked = true // even before the first disc, the result belongs to this board
	r.dropRequest(protocol.Lapsed)
	r.setFirstMove(clock.Clock{})
	r.postponeIdle(at)
}

func (r *Room) leave(who protocol.Seat, at Moment) {
	if !r.casual() && r.full() {
		_ = r.giveUp(who, at) // a finished game keeps its result
	}
	if !r.arranged() {
		r.close([...]protocol.Closure{protocol.HostLeft, protocol.GuestLeft}[who], at)
	}
}

// Quit returns the room after a [protocol.Quit], or r itself and the refusal.
func (r Room) Quit(cmd protocol.Command, at Moment) (Room, error) {
	next, key := r, secret.DigestOf(cmd.Key)
	next.revision++
	who, err := r.seatFor(key)
	switch {
	case r.revision == 0 && cmd.Code == "":
		// The create may still be on its way, and must find the room closed.
		if next, _, err = r.Open(protocol.Command{Verb: protocol.Create, Key: cmd.Key}, ConnID{}, at); err == nil {
			next.leave(protocol.Host, at)
		}
		return next, err
	case r.revision == 0 || r.Closed():
		return r, nil
	case errors.Is(err, protocol.WrongKey) && r.visitor.has(key):
		if !r.visitor.open() {
			return r, nil
		}
		next.endVisit(protocol.Withdrawn, at)
	case err != nil:
		return r, err
	case r.seats[who].claim < r.seats[who].handover.firstClaim:
		// A visitor gave up just as the other let them in, which must not end the game.
		return r, nil
	case r.seats[who].outranks(cmd.Claim):
		return r, protocol.Replaced
	case r.arranged() && r.match.Outcome().Over():
		return r, nil
	default:
		next.leave(who, at)
		next.noteNews(&r, who, at)
	}
	return next, nil
}

// expireSeat closes the room on an absent player. Walking away from a running
// clock is resigning, or closing the tab would be a way out of a lost game.
func (r *Room) expireSeat(at Moment) {
	for _, who := range bothSeats {
		if r.match.Clock.Running && r.seats[who.Other()].presence() == protocol.Present {
			_ = r.giveUp(who, at) // a clock runs only in an unfinished game
		}
	}
	r.close(protocol.SeatExpired, at)
}

func (r *Room) close(why protocol.Closure, at Moment) {
	r.dropRequest(protocol.Lapsed)
	if r.visitor.open() {
		r.endVisit(protocol.Lapsed, at)
	}
	for who := range r.seats {
		s := &r.seats[who]
		s.heldUntil, s.pausedUntil, s.handover.until = 0, 0, 0
		if s.alerts != nil {
			s.editAlerts().Due = 0
		}
	}
	r.match, r.watcherCounts = r.match.Halt(at.Now), nil
	r.setFirstMove(clock.Clock{})
	r.closed, r.expires = why, at.Now+at.ClosedHold
	// The player who has yet to hear of it may be days away. An idle room has had its week.
	if r.Slow() && (r.full() && why != protocol.Idle || why == protocol.InvitationExpired) {
		r.expires = at.Now + at.FinishedHold
	}
}
