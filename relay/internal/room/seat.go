package room

import (
	"reversi/relay/internal/secret"
	"reversi/relay/protocol"
)

// ConnID names one connection to one relay. The zero ConnID is none.
type ConnID struct{ Relay, Connection int64 }

var bothSeats = [...]protocol.Seat{protocol.Host, protocol.Guest}

type seat struct {
	key   secret.Digest
	name  string
	claim int64 // zero while the seat is vacant
	ack   int64
	conn  ConnID
	// heldUntil is when the room stops waiting for this player.
	heldUntil Time
	// cooldownUntil is when this player may make a request again.
	cooldownUntil Time
	// pausedUntil is when the clock stops waiting for a player whose relay failed.
	pausedUntil Time
	handover    handover
	alerts      *alerts
}

func (s *seat) presence() protocol.Presence {
	switch {
	case s.claim == 0:
		return protocol.Vacant
	case s.conn == ConnID{}:
		return protocol.Absent
	}
	return protocol.Present
}

// Holder returns the connection that holds a seat.
func (r *Room) Holder(who protocol.Seat) ConnID { return r.seats[who].conn }

// holdSeat starts the wait for an absent player, which has no end in a slow room or an event's.
func (r *Room) holdSeat(who protocol.Seat, at Moment) {
	if !r.Slow() && !r.arranged() {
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
	s.conn = ConnID{}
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
