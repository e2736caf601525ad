// Package room is the state machine of a private room: a room, a command and
// the time give the next room or a refusal. It has no clock, goroutine or
// socket, and a Room is an immutable value.
package room

import (
	"time"

	"reversi/engine"
	"reversi/relay/protocol"
)

// Time is a reading of the service clock, which stands still while no relay
// is serving. As a deadline, zero means none.
type Time = time.Duration

// Delays are the operator's settings for how long a room waits.
type Delays struct {
	SeatHold        time.Duration // for an absent player
	InviteHold      time.Duration // for the guest
	RequestTimeout  time.Duration // for an answer
	RequestCooldown time.Duration // before the asker of a failed request may ask again
	RoomIdle        time.Duration // for any command
	ClosedHold      time.Duration // for a player who has yet to learn why the room closed
	HandoverHold    time.Duration // for another device to take over a seat
}

// DefaultDelays returns the delays of a relay without flags.
func DefaultDelays() Delays {
	return Delays{
		SeatHold:        5 * time.Minute,
		InviteHold:      30 * time.Minute,
		RequestTimeout:  time.Minute,
		RequestCooldown: 10 * time.Second,
		RoomIdle:        time.Hour,
		ClosedHold:      10 * time.Minute,
		HandoverHold:    2 * time.Minute,
	}
}

// Moment is the time of a change, with the delays then in force.
type Moment struct {
	Now Time
	*Delays
}

// Room is two seats and their game. The zero Room is one that does not exist.
type Room struct {
	code     string
	revision int64
	// boardRevision is the revision at which the board last changed.
	boardRevision int64

	game       int64
	moves      string
	state      engine.State // what moves lead to
	sizeLocked bool
	aid        bool
	earlier    tally // the games before this one

	seats   [2]seat
	request request
	closed  protocol.Closure
	// expires is when an open room has been idle too long, and when a closed
	// one is forgotten.
	expires Time
}

// Revision rises with every change. It is zero if the room does not exist.
func (r *Room) Revision() int64 { return r.revision }

// Closed reports whether the room has ended.
func (r *Room) Closed() bool { return r.closed != "" }

// first returns the seat that starts the current game.
func (r *Room) first() protocol.Seat { return protocol.Seat((r.game - 1) % 2) }

// seatOf returns who plays a colour in the current game.
func (r *Room) seatOf(p engine.Player) protocol.Seat {
	if p == engine.Black {
		return r.first()
	}
	return r.first().Other()
}

// Snapshot returns the room as one seat sees it.
func (r *Room) Snapshot(you protocol.Seat, now Time) protocol.Snapshot {
	own, other := &r.seats[you], &r.seats[you.Other()]
	tally := r.tally()
	return protocol.Snapshot{
		Revision: r.revision, Code: r.code, You: you, Claim: own.claim, Ack: own.ack,
		Game: r.game, First: r.first(), Size: r.state.Size(),
		SizeLocked: r.sizeLocked, Aid: r.aid, Moves: r.moves, Wins: tally.wins, Draws: tally.draws,
		Opponent: other.presence(), Hold: left(other.heldUntil, now),
		Request: protocol.Request{
			ID: r.request.id, Kind: r.request.kind, By: r.request.by, Outcome: r.request.outcome,
			Discs: r.request.discs, Size: r.request.size, Left: left(r.request.lapses, now),
		},
		Cooldown: left(own.quietUntil, now),
		Handover: left(own.handover.until, now),
		Closed:   r.closed,
	}
}

func left(deadline, now Time) time.Duration { return max(deadline-now, 0) }
