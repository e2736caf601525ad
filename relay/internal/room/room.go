// Package room is the state machine of a private room: a room, a command and
// the time give the next room or a refusal. It has no clock, goroutine or
// socket, and a Room is an immutable value.
package room

import (
	"time"

	"reversi/engine"
	"reversi/relay/internal/match"
	"reversi/relay/protocol"
)

// Time is a reading of the service clock, which stands still while no relay
// is serving. As a deadline, zero means none.
type Time = time.Duration

// Delays are the operator's settings for how long a room waits.
type Delays struct {
	SeatHold           time.Duration // for an absent player
	InviteHold         time.Duration // for the guest
	RequestTimeout     time.Duration // for an answer
	RequestCooldown    time.Duration // before the asker of a failed request may ask again
	RoomIdle           time.Duration // for any command
	ClosedHold         time.Duration // for a player who has yet to learn why the room closed
	HandoverHold       time.Duration // for another device to take over a seat
	FinishedHold       time.Duration // for a look at a slow room's finished game
	FirstMove          time.Duration // for a player's first move in an event's timed game
	StrangersFirstMove time.Duration // for a first move against a stranger
}

// DefaultDelays returns the delays of a relay without flags.
func DefaultDelays() Delays {
	return Delays{
		SeatHold:           5 * time.Minute,
		InviteHold:         30 * time.Minute,
		RequestTimeout:     time.Minute,
		RequestCooldown:    10 * time.Second,
		RoomIdle:           time.Hour,
		ClosedHold:         10 * time.Minute,
		HandoverHold:       2 * time.Minute,
		FinishedHold:       7 * 24 * time.Hour,
		FirstMove:          3 * time.Minute,
		StrangersFirstMove: 30 * time.Second,
	}
}

// Moment is the time of a change, with the delays then in force.
type Moment struct {
	Now Time
	*Delays
	// RoundTrip is the network delay measured on the connection that sent the command, if any.
	RoundTrip time.Duration
}

// Room is two seats and their game. The zero Room is one that does not exist.
type Room struct {
	code     string
	revision int64
	// The revisions at which the board last changed, and at which the game began.
	// Only resigning needs the second, so a casual room does without.
	boardRevision, gameRevision int64

	game  int64
	match match.Match
	// ownStart is set if the host chose a start, which both clients then support.
	ownStart   bool
	sizeLocked bool
	aid        bool
	earlier    tally // the games before this one

	seats   [2]seat
	request request
	// Most rooms have none of these. What they point to is never changed.
	visitor       *visitor
	watcherCounts *watcherCounts
	pairing       *pairing

	closed protocol.Closure
	// expires is when an open room has been idle too long, and when a closed
	// one is forgotten.
	expires Time
}

// Revision rises with every change. It is zero if the room does not exist.
func (r *Room) Revision() int64 { return r.revision }

// become returns the next room with a new revision, or r itself if they do not differ.
func (r Room) become(next Room) Room {
	if next != r {
		next.revision++
	}
	return next
}

// Closed reports whether the room has ended.
func (r *Room) Closed() bool { return r.closed != "" }

// Slow reports whether the room gives days a move, and so sleeps between visits.
func (r *Room) Slow() bool { return r.match.Clock.Control.Slow() }

// Timed reports whether the room gives minutes a game.
func (r *Room) Timed() bool { return r.match.Clock.Control.Timed() }

func (r *Room) casual() bool { return r.match.Clock.Control.Casual() }

// first returns the seat that plays Black in the current game.
func (r *Room) first() protocol.Seat { return protocol.Seat((r.game - 1) % 2) }

// seatOf returns who plays a colour in the current game.
func (r *Room) seatOf(p engine.Player) protocol.Seat {
	if p == engine.Black {
		return r.first()
	}
	return r.first().Other()
}

// playerOf returns a seat's colour in the current game.
func (r *Room) playerOf(who protocol.Seat) engine.Player {
	return protocol.Snapshot{First: r.first()}.Player(who)
}
