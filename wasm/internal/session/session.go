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

// Concluded reports whether a room has nothing more for its players: it has closed, or it is
// an event's and its one game is over.
func Concluded(room *protocol.Snapshot) bool {
	if room.Closed != "" || !room.OfEvent() {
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

func isRoomGone(reason protocol.Refusal) bool {
	return reason == protocol.NoRoom || reason == protocol.RoomClosed
}
