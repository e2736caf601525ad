package room

import (
	"cmp"
	"errors"
	"time"

	"reversi/engine"
	"reversi/engine/clock"
	"reversi/relay/internal/match"
	"reversi/relay/internal/secret"
	"reversi/relay/protocol"
)

// Open seats the connection that sent an opening command. The error is a
// [protocol.Refusal], and comes with r unchanged. Resuming a closed room
// changes nothing, but still tells the seat. A key that has to ask for a seat
// gets [protocol.WrongKey], and is then for [Room.RequestSeat].
func (r Room) Open(cmd protocol.Command, conn ConnID, at Moment) (Room, protocol.Seat, error) {
	next := r
	who, err := next.admit(&cmd, at)
	if err == nil {
		err = next.supports(&cmd)
	}
	if err != nil || next.Closed() {
		return r, who, err
	}
	s := &next.seats[who]
	switch {
	case cmd.Claim == 0 || s.claim == 0 || s.claim < s.handover.firstClaim:
		// A key that is new to the seat takes it, whatever it claims.
		s.claim++
	case s.outranks(cmd.Claim):
		return r, who, protocol.Replaced
	}
	s.conn, s.heldUntil = conn, 0
	if cmd.Verb != protocol.Resume {
		s.name = cmp.Or(cmd.Name, s.name)
	}
	next.noteArrival()
	next.endPause(who, at.Now)
	next.noteReturn(who, at)
	if next.revision++; cmd.Verb == protocol.Join {
		next.noteNews(&r, who, at)
	}
	return next, who, nil
}

// supports checks that the sender of an opening command can play in the room.
func (r *Room) supports(cmd *protocol.Command) error {
	can := cmd.Can
	if cmd.Verb == protocol.Create {
		can |= needs(cmd.Pace, cmd.Start != "")
	}
	needed := needs(r.match.Clock.Control, r.ownStart)
	if r.OfEvent() {
		needed |= protocol.CanEvent
	}
	if needed&^can != 0 {
		return protocol.UnsupportedRoom
	}
	return nil
}

// needs returns the features without which a client cannot play in such a room.
func needs(pace clock.Control, ownStart bool) (needed protocol.Features) {
	switch {
	case pace.Timed():
		needed = protocol.CanTimed
	case pace.Slow():
		needed = protocol.CanSlow
	}
	if ownStart {
		needed |= protocol.CanStart
	}
	return needed
}

// admit finds the seat for an opening command, and gives it the command's key
// if it is a new one.
func (r *Room) admit(cmd *protocol.Command, at Moment) (protocol.Seat, error) {
	key := secret.DigestOf(cmd.Key)
	if r.revision == 0 {
		if cmd.Verb != protocol.Create {
			return 0, protocol.NoRoom
		}
		return protocol.Host, r.create(cmd, key, at)
	}
	if r.arranged() && cmd.Verb != protocol.Resume {
		return 0, protocol.SetByEvent
	}
	if r.Closed() && cmd.Verb != protocol.Resume {
		return 0, protocol.RoomClosed
	}
	if cmd.Verb == protocol.Takeover {
		return r.redeem(cmd, key, at)
	}
	switch who, err := r.seatFor(key); {
	case !errors.Is(err, protocol.WrongKey) || cmd.Verb != protocol.Join:
		return who, err
	case r.full():
		return 0, protocol.RoomFull
	}
	r.seats[protocol.Guest].key = key
	r.match = r.match.Begin(at.Now)
	r.postponeIdle(at)
	if r.seats[protocol.Host].presence() == protocol.Absent {
		r.holdSeat(protocol.Host, at)
	}
	return protocol.Guest, nil
}

func (r *Room) create(cmd *protocol.Command, key secret.Digest, at Moment) error {
	game, err := match.New(cmp.Or(cmd.Size, engine.Size8), cmd.Start, cmd.Pace)
	if err != nil {
		return err
	}
	ownStart := cmd.Start != ""
	*r = Room{code: CodeFor(cmd.Key), game: 1, match: game, ownStart: ownStart, sizeLocked: ownStart, aid: cmd.Aid}
	r.postponeIdle(at)
	r.seats[protocol.Host].key = key
	r.seats[protocol.Guest].heldUntil = at.Now + at.InviteHold
	if r.Slow() {
		r.seats[protocol.Guest].heldUntil = at.Now + time.Duration(cmd.Pace.Time)
	}
	return nil
}
