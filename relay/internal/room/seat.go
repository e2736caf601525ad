package room

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"time"

	"reversi/engine"
	"reversi/engine/clock"
	"reversi/relay/internal/match"
	"reversi/relay/protocol"
)

// Link names one connection to one relay. The zero Link is none.
type Link struct{ Relay, Connection int64 }

// digest stands for a secret, so that a copy of the store opens no seat.
// Secrets are 130 random bits, which need neither salt nor a slow hash.
type digest [16]byte

func digestOf(secret string) digest {
	sum := sha256.Sum256([]byte("seat" + secret))
	return digest(sum[:])
}

// CodeFor returns the code of the room that a key creates. Deriving it lets a
// host whose reply was lost ask again and find the same room.
func CodeFor(hostKey string) string {
	sum := sha256.Sum256([]byte("code" + hostKey))
	return protocol.Spell(sum[:protocol.CodeLength])
}

var bothSeats = [...]protocol.Seat{protocol.Host, protocol.Guest}

type seat struct {
	key   digest
	name  string
	claim int64 // zero while the seat is vacant
	ack   int64
	link  Link
	// heldUntil is when the room stops waiting for this player.
	heldUntil Time
	// quietUntil is when this player may make a request again.
	quietUntil Time
	// excusedUntil is when the clock stops waiting for a player whose relay failed.
	excusedUntil Time
	handover     handover
}

func (s *seat) presence() protocol.Presence {
	switch {
	case s.claim == 0:
		return protocol.Vacant
	case s.link == Link{}:
		return protocol.Absent
	}
	return protocol.Present
}

// Holder returns the connection that holds a seat.
func (r *Room) Holder(who protocol.Seat) Link { return r.seats[who].link }

// Open seats the connection that sent an opening command. The error is a
// [protocol.Refusal], and comes with r unchanged. Resuming a closed room
// changes nothing, but still tells the seat. A key that has to ask for a seat
// gets [protocol.WrongKey], and is then for [Room.RequestSeat].
func (r Room) Open(cmd protocol.Command, link Link, at Moment) (Room, protocol.Seat, error) {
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
	case cmd.Claim == 0 || s.claim == 0:
		s.claim++
	case cmd.Claim < s.claim:
		return r, who, protocol.Replaced
	}
	s.link, s.heldUntil = link, 0
	if cmd.Verb != protocol.Resume {
		s.name = cmp.Or(cmd.Name, s.name)
	}
	next.endExcuse(who, at.Now)
	if next.visitor.open() && next.visitor.seat == who {
		next.endVisit(protocol.Returned)
	}
	next.revision++
	return next, who, nil
}

// supports checks that the sender of an opening command can play in the room.
func (r *Room) supports(cmd *protocol.Command) error {
	can := cmd.Can
	if cmd.Verb == protocol.Create {
		can |= needs(cmd.Pace, cmd.Start != "")
	}
	if needs(r.match.Clock.Control, r.ownStart)&^can != 0 {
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

// seatFor returns the seat that a key holds, or [protocol.Moved] or [protocol.WrongKey].
func (r *Room) seatFor(key digest) (protocol.Seat, error) {
	host, guest := &r.seats[protocol.Host], &r.seats[protocol.Guest]
	switch key {
	case host.key:
		return protocol.Host, nil
	case guest.key:
		return protocol.Guest, nil
	case host.handover.formerKey, guest.handover.formerKey:
		return 0, protocol.Moved
	}
	return 0, protocol.WrongKey
}

// admit finds the seat for an opening command, and gives it the command's key
// if it is a new one.
func (r *Room) admit(cmd *protocol.Command, at Moment) (protocol.Seat, error) {
	key := digestOf(cmd.Key)
	if r.revision == 0 {
		if cmd.Verb != protocol.Create {
			return 0, protocol.NoRoom
		}
		return protocol.Host, r.create(cmd, key, at)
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

func (r *Room) create(cmd *protocol.Command, key digest, at Moment) error {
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

// holdSeat starts the wait for an absent player, which in a slow room has no end.
func (r *Room) holdSeat(who protocol.Seat, at Moment) {
	if !r.Slow() {
		r.seats[who].heldUntil = at.Now + at.SeatHold
	}
}

func (r *Room) full() bool { return r.seats[protocol.Guest].presence() != protocol.Vacant }

// Disconnect returns the room after a seat has lost its connection.
func (r Room) Disconnect(who protocol.Seat, at Moment) Room {
	s := &r.seats[who]
	if r.Closed() || s.presence() != protocol.Present {
		return r
	}
	s.link = Link{}
	// A phone suspends the page while its owner sends the invitation, so until
	// the guest comes only the invitation's own time runs.
	if r.full() {
		r.holdSeat(who, at)
	}
	r.revision++
	return r
}

// Dismissal tells why a connection that took a seat with this claim no longer
// holds it. It is empty if no other page has taken the seat, so that the same
// page may come back.
func (r *Room) Dismissal(who protocol.Seat, claim int64) protocol.Refusal {
	switch s := &r.seats[who]; {
	case claim < s.handover.firstClaim:
		return protocol.Moved
	case claim < s.claim:
		return protocol.Replaced
	}
	return ""
}
