// Package session is the page's side of the relay: its connections, the way into a room,
// the seat that is open, and the delivery of what any seat has promised. All that must
// outlast a reload is in package keep.
package session

import (
	"reversi/relay/protocol"
	"reversi/wasm/internal/ui"
)

// Features are all that the page announces.
const Features = protocol.CanTimed | protocol.CanSlow | protocol.CanStart | protocol.CanWatch | protocol.CanEvent

// NewSecret returns a new key or ticket.
func NewSecret(page *ui.Context) string {
	random := make([]byte, protocol.KeyLength)
	page.Random(random)
	return protocol.Spell(random)
}

// Arranged reports whether an event or the queue has set a room's players and rules, for one game.
func Arranged(room *protocol.Snapshot) bool { return room.Pairing.Strangers || room.OfEvent() }

// Concluded reports whether a room has no more play for its players: it has closed, or it is
// [Arranged] and its game is over.
func Concluded(room *protocol.Snapshot) bool {
	if room.Closed != "" || !Arranged(room) {
		return room.Closed != ""
	}
	game, err := room.Replay()
	return err == nil && room.Outcome(game.State()).Over()
}

// isPassing reports whether the same command may work later.
func isPassing(reason protocol.Refusal) bool {
	return reason == protocol.Unavailable || reason == protocol.TooFast || reason == protocol.RelayFull || reason == protocol.TooManyRooms
}

// voidsKey reports whether a key will never open its seat again.
func voidsKey(reason protocol.Refusal) bool {
	return isRoomGone(reason) || reason == protocol.Moved || reason == protocol.WrongKey
}

// IsEventGone reports whether a refusal is about a whole event, which is missing or deleted.
func IsEventGone(reason protocol.Refusal) bool {
	return reason == protocol.NoEvent || reason == protocol.EventDeleted
}

func isRoomGone(reason protocol.Refusal) bool {
	return reason == protocol.NoRoom || reason == protocol.RoomClosed
}
