package room

import (
	"crypto/sha256"

	"reversi/relay/protocol"
)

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

// seatFor returns the seat that a key holds, or [protocol.Moved] or [protocol.WrongKey].
func (r *Room) seatFor(key digest) (protocol.Seat, error) {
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
