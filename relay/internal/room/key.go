package room

import (
	"reversi/relay/internal/secret"
	"reversi/relay/protocol"
)

// CodeFor returns the code of the room that a key creates. Deriving it lets a
// host whose reply was lost ask again and find the same room.
func CodeFor(hostKey string) string { return secret.Code("code", hostKey) }

// seatFor returns the seat that a key holds, or [protocol.Moved] or [protocol.WrongKey].
func (r *Room) seatFor(key secret.Digest) (protocol.Seat, error) {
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
