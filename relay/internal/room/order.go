package room

import (
	"reversi/engine"
	"reversi/engine/clock"
	"reversi/relay/internal/letter"
	"reversi/relay/internal/match"
	"reversi/relay/protocol"
)

// pairing is what a room knows of the event or the queue that made it. Earlier rooms share it,
// so it is changed only through [Room.editPairing].
type pairing struct {
	event                 string
	round, board, edition int
	// opened is set if either player took their seat before the game ended.
	opened bool
	// reminders counts the times that the event has asked for the result again.
	reminders int
	// firstMove runs in a timed game until the game's own clock starts.
	firstMove clock.Clock
	// strangers is set if the queue made the room. absent has the seat that let it be cancelled.
	strangers bool
	absent    [2]bool
}

// OfEvent reports whether an event made the room.
func (r *Room) OfEvent() bool { return r.arranged() && !r.pairing.strangers }

// arranged reports whether the room was made by an order, with both its seats given.
func (r *Room) arranged() bool { return r.pairing != nil }

// editPairing gives the room a copy of its pairing, which the caller may change.
func (r *Room) editPairing() *pairing {
	own := *r.pairing
	r.pairing = &own
	return r.pairing
}

// allowedInEvent reports whether a seated player of an event's game may send the verb.
func allowedInEvent(verb protocol.Verb) bool {
	return verb == protocol.Move || verb == protocol.Resign || verb == protocol.Leave
}

// Obey returns the room with this code after an event's order, or r itself if the order is
// no news. Any order makes a room that does not exist, so a reminder mends a lost one. A
// cancelled room never opens again. Deadlines must have been run with [Room.Advance].
func (r Room) Obey(code string, order *letter.Order, at Moment) Room {
	next := r
	switch {
	case r.revision == 0:
		if !next.createFor(code, order, at) {
			return r
		}
	case !r.arranged() || r.pairing.event != order.Event || r.closed == protocol.Cancelled:
		return r
	case order.Edition > r.pairing.edition:
		next.seatPlayers(order, at)
	}
	switch {
	case order.Cancelled && order.Edition == next.pairing.edition:
		next.close(protocol.Cancelled, at)
		// It must outlast any earlier order that is still on its way.
		next.expires = max(next.expires, at.Now+at.RoomIdle)
	case order.Reminder && next.match.Outcome().Over():
		next.editPairing().reminders++
	}
	if next == r {
		return r
	}
	next.revision++
	next.noteNews(&r, nobody, at)
	return next
}

// createFor makes the room of an order, and reports whether the order describes one.
func (r *Room) createFor(code string, order *letter.Order, at Moment) bool {
	pace, _ := clock.ParseControl(order.Pace) // casual if it cannot be read
	game, err := match.New(order.Size, order.Start, pace)
	if err != nil || pace.Casual() {
		if !order.Cancelled {
			return false
		}
		game, _ = match.New(engine.Size8, "", clock.Control{}) // a cancellation need not repeat the rules
	}
	*r = Room{
		code: code, game: 1, match: game.Begin(at.Now), ownStart: game.Start != "", sizeLocked: true,
		pairing: &pairing{event: order.Event, round: order.Round, board: order.Board, edition: order.Edition, strangers: order.Strangers},
	}
	for _, who := range bothSeats {
		r.seats[who] = seat{key: order.Keys[who], name: order.Names[who], claim: 1} // absent, since a vacant seat is anybody's
	}
	r.takeDevices(order, at)
	r.postponeIdle(at)
	r.awaitFirstMove(at)
	return true
}

// seatPlayers takes the names and keys of a later edition. The host plays Black.
func (r *Room) seatPlayers(order *letter.Order, at Moment) {
	r.editPairing().edition = order.Edition
	for _, who := range bothSeats {
		s := &r.seats[who]
		if s.name = order.Names[who]; s.key != order.Keys[who] {
			s.replaceKey(order.Keys[who])
		}
	}
	r.takeDevices(order, at)
}

func (r *Room) takeDevices(order *letter.Order, at Moment) {
	for _, who := range bothSeats {
		r.setDevices(who, order.Devices[who], at)
	}
}
