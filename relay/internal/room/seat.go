package room

import (
	"cmp"
	"crypto/sha256"

	"reversi/engine"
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

type seat struct {
	key   digest
	claim int64 // zero while the seat is vacant
	ack   int64
	link  Link
	// heldUntil is when the room stops waiting for this player.
	heldUntil Time
	// quietUntil is when this player may make a request again.
	quietUntil Time
	handover   handover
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
// changes nothing, but still tells the seat.
func (r Room) Open(cmd protocol.Command, link Link, at Moment) (Room, protocol.Seat, error) {
	next := r
	who, err := next.admit(&cmd, at)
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
	next.revision++
	return next, who, nil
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
	for who := range r.seats {
		if r.seats[who].key == key {
			return protocol.Seat(who), nil
		}
	}
	switch {
	case key == r.seats[protocol.Host].handover.formerKey || key == r.seats[protocol.Guest].handover.formerKey:
		return 0, protocol.Moved
	case cmd.Verb != protocol.Join:
		return 0, protocol.WrongKey
	case r.full():
		return 0, protocol.RoomFull
	}
	r.seats[protocol.Guest].key = key
	r.expires = at.Now + at.RoomIdle
	if host := &r.seats[protocol.Host]; host.presence() == protocol.Absent {
		host.heldUntil = at.Now + at.SeatHold
	}
	return protocol.Guest, nil
}

func (r *Room) create(cmd *protocol.Command, key digest, at Moment) error {
	start, err := engine.Initial(cmp.Or(cmd.Size, engine.Size8))
	if err != nil {
		return protocol.Malformed
	}
	*r = Room{code: CodeFor(cmd.Key), game: 1, state: start, aid: cmd.Aid, expires: at.Now + at.RoomIdle}
	r.seats[protocol.Host].key = key
	r.seats[protocol.Guest].heldUntil = at.Now + at.InviteHold
	return nil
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
		s.heldUntil = at.Now + at.SeatHold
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
