package room

import (
	"slices"

	"reversi/relay/protocol"
)

// CanSay returns why a player's phrase cannot be passed on, or nil. A phrase changes no room.
func (r *Room) CanSay(who protocol.Seat, phrase protocol.Phrase) error {
	switch {
	case !slices.Contains(protocol.Phrases[:], phrase):
		return protocol.UnknownPhrase
	case r.Closed() || r.seats[who.Other()].presence() != protocol.Present:
		return protocol.NoOpponent
	}
	return nil
}
