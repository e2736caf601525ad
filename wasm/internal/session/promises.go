package session

import (
	"strings"

	"reversi/engine"
	"reversi/relay/protocol"
	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/ui"
)

// This file tells what has become of a promise. Several tabs and devices share a seat's
// command numbers, so the relay's ack alone proves nothing: the room itself must show it.

func tookEffect(p *keep.Promise, room *protocol.Snapshot) bool {
	c := &p.Command
	counted := room.Ack >= c.ID
	switch c.Verb {
	case protocol.Move:
		return room.Game == p.Game && strings.HasPrefix(room.Moves, p.Moves+c.Square)
	case protocol.Resign:
		cancelled := room.Pairing.Strangers && room.Closed == protocol.Cancelled
		return cancelled || room.Game == p.Game && room.Ending == engine.Resignation && room.Winner != room.You
	case protocol.Ask:
		return counted && room.Request.ID == p.Request+1 && room.Request.By == room.You && room.Request.Kind == c.Kind
	case protocol.Accept, protocol.Decline, protocol.Withdraw:
		return counted && room.Request.ID == c.Request && room.Request.Outcome == outcomeOf(c.Verb)
	case protocol.Admit, protocol.Deny:
		return counted && room.SeatRequest.ID == c.Request && room.SeatRequest.Outcome == outcomeOf(c.Verb)
	case protocol.SetAid:
		return counted && room.Aid == c.Aid
	case protocol.SetSize:
		return counted && room.Size == c.Size
	case protocol.Quit:
		return room.Closed != ""
	case protocol.Rekey:
		return false // the old key would have got no snapshot
	default:
		return counted
	}
}

// Untraceable is the failure of a promise that may have been kept. It never comes from the relay.
const Untraceable protocol.Refusal = "untraceable"

// untraceable reports whether a command has used the promise's number, and the room can no
// longer show which: it has only its latest game and its latest request.
func untraceable(p *keep.Promise, room *protocol.Snapshot) bool {
	c, passed := &p.Command, false
	switch c.Verb {
	case protocol.Move, protocol.Resign:
		passed = room.Game > p.Game
	case protocol.Ask:
		passed = room.Request.ID > p.Request+1
	case protocol.Accept, protocol.Decline, protocol.Withdraw:
		passed = room.Request.ID > c.Request
	case protocol.Admit, protocol.Deny:
		passed = room.SeatRequest.ID > c.Request
	}
	return passed && room.Ack >= c.ID
}

func outcomeOf(answer protocol.Verb) protocol.Outcome {
	switch answer {
	case protocol.Accept, protocol.Admit:
		return protocol.Accepted
	case protocol.Withdraw:
		return protocol.Withdrawn
	default:
		return protocol.Declined
	}
}

// obstacle returns why a promise can no longer be kept, where the relay could not tell.
func obstacle(p *keep.Promise, room *protocol.Snapshot) protocol.Refusal {
	switch verb := p.Command.Verb; {
	case untraceable(p, room):
		return Untraceable
	case room.Closed != "":
		return protocol.RoomClosed
	case Concluded(room):
		return protocol.GameOver
	case (verb == protocol.Move || verb == protocol.Ask) && (room.Game != p.Game || room.Moves != p.Moves):
		return protocol.Stale
	case verb == protocol.Resign && room.Game != p.Game:
		return protocol.Stale
	default:
		return ""
	}
}

// reconcile removes the promises that a snapshot shows to be kept, and marks those that it
// rules out. It returns the kept ones, and the one to send next, if any.
func reconcile(store *keep.Store, seat keep.SeatID, room *protocol.Snapshot) (kept []keep.KeptPromise, next *keep.KeptPromise) {
	for _, p := range store.Unsent(seat) {
		if tookEffect(&p.Promise, room) || madeKeyOf(seat, &p.Promise) {
			store.Promises.Remove(p.ID)
			kept = append(kept, p)
		} else if why := obstacle(&p.Promise, room); why != "" {
			markFailed(store, p.ID, why)
		} else {
			return kept, &p
		}
	}
	return kept, nil
}

// markFailed leaves a promise to be reported, unless another tab has dealt with it.
func markFailed(store *keep.Store, id string, why protocol.Refusal) {
	promise, found := store.Promises.Get(id)
	switch promise.Failure = why; {
	case !found:
	case IsCancellation(&promise):
		store.Promises.Remove(id)
	default:
		store.Promises.Set(id, promise)
	}
}

// IsCancellation reports whether a promise only takes back a request for a seat. Nobody waits to hear of it.
func IsCancellation(p *keep.Promise) bool { return p.Command.ID == 0 }

// maySend holds back a new key until it is stored, since the old one is then void.
func maySend(store *keep.Store, p *keep.KeptPromise) bool {
	return p.Command.Verb != protocol.Rekey || !store.Busy()
}

// numbered returns a promise's command as it can be sent to a room.
func numbered(p *keep.Promise, room *protocol.Snapshot) protocol.Command {
	c := p.Command
	if c.ID = max(c.ID, room.Ack+1); c.Revision == 0 && c.Verb != protocol.Quit {
		c.Revision = room.Revision
	}
	return c
}

// madeKeyOf reports whether a promise asked for the key that a seat has.
func madeKeyOf(seat keep.SeatID, p *keep.Promise) bool {
	return p.Command.Verb == protocol.Rekey && p.Command.Ticket == seat.Key()
}

// dropSeat follows the relay's refusal of a seat's very key, which is spared while its room is only [keep.Missing].
// If the player had asked for a new
// key, that one may have the seat now, and takes over the promise until the relay shows that it does.
func dropSeat(page *ui.Context, store *keep.Store, seat keep.SeatID, reason protocol.Refusal) {
	room, leaving := store.RoomOf(seat), store.Leaving(seat)
	for _, p := range store.Unsent(seat) {
		switch {
		case p.Command.Verb == protocol.Quit && isRoomGone(reason):
		case madeKeyOf(seat, &p.Promise) && !isRoomGone(reason):
			markFailed(store, p.ID, protocol.Moved) // another device changed the key first
		case p.Command.Verb == protocol.Rekey && !isRoomGone(reason):
			held, _ := store.Seats.Get(string(seat))
			successor := string(keep.NewSeatID(seat.Code(), p.Command.Ticket))
			store.Seats.Add(successor, held)
			store.Rooms.Add(successor, room)
			if store.Notifies(seat) {
				store.Alerts.Add(successor, keep.Alert{})
			}
			store.AddPromise(keep.SeatID(successor), p.Promise)
		default:
			markFailed(store, p.ID, reason)
		}
	}
	if room.Missing == 0 {
		fileGame(page, store, &room, isRoomGone(reason))
	}
	if isRoomGone(reason) && !leaving && mayComeBack(&room.Latest) && store.HasSeat(seat) && room.Missing.Again(page.Now) {
		store.Rooms.Set(string(seat), room)
	} else {
		store.ForgetSeat(seat)
	}
}

// mayComeBack reports whether a room that the relay does not know, or cannot read, could still be
// played in with this seat's key alone.
// A live room closes on an absent player, and an event gives its seats again.
func mayComeBack(room *protocol.Snapshot) bool {
	game, err := room.Replay()
	return err == nil && room.Pace.Slow() && room.Closed == "" && !room.OfEvent() && !room.Outcome(game.State()).Over()
}
