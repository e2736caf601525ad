package room

import (
	"cmp"
	"errors"

	"reversi/relay/internal/secret"
	"reversi/relay/protocol"
)

// handover is how a seat moves to another device. The player there proves
// itself with a ticket, and brings a key of its own.
type handover struct {
	// ticket is kept after its use, to recognise a takeover that is repeated.
	ticket secret.Digest
	until  Time // zero once the ticket is used
	// formerKey lets a page that slept through the move be told of it.
	formerKey secret.Digest
	// firstClaim is the first that was made with the present key.
	firstClaim int64
}

func (r *Room) offerSeat(who protocol.Seat, ticket string, at Moment) error {
	if r.Slow() {
		// The player's lasting link holds the key, which a takeover would void.
		return protocol.WrongPace
	}
	h := &r.seats[who].handover
	h.ticket, h.until = secret.DigestOf(ticket), at.Now+at.HandoverHold
	return nil
}

// rekey gives the seat to a new key, and voids the old one, its devices and any ticket.
func (s *seat) rekey(key secret.Digest) {
	s.handover = handover{ticket: s.handover.ticket, formerKey: cmp.Or(s.key, s.handover.formerKey), firstClaim: s.claim + 1}
	s.key, s.alerts = key, nil
}

// changeKey carries out a [protocol.Rekey].
func (r *Room) changeKey(who protocol.Seat, newKey string) error {
	if !r.Slow() {
		return protocol.WrongPace
	}
	key := secret.DigestOf(newKey)
	if _, err := r.seatFor(key); !errors.Is(err, protocol.WrongKey) {
		return protocol.BadTicket
	}
	r.seats[who].replaceKey(key)
	return nil
}

// replaceKey is [seat.rekey] for a key of the same player, which has the seat before it first connects.
func (s *seat) replaceKey(key secret.Digest) {
	s.rekey(key)
	s.claim, s.conn = s.handover.firstClaim, ConnID{}
}

// changedKey reports whether a seat's latest change of key was this one.
func (r *Room) changedKey(from, to string) bool {
	who, err := r.seatFor(secret.DigestOf(to))
	return err == nil && r.seats[who].handover.formerKey == secret.DigestOf(from)
}

// outranks reports whether a newer page has taken the seat since a page made this
// claim. A page that changed the seat's key still has its claim from before.
func (s *seat) outranks(claim int64) bool {
	return claim != 0 && max(claim, s.handover.firstClaim) < s.claim
}

// redeem gives a seat to the key that first comes with its ticket.
func (r *Room) redeem(cmd *protocol.Command, key secret.Digest, at Moment) (protocol.Seat, error) {
	for _, who := range bothSeats {
		s := &r.seats[who]
		switch {
		case s.handover.ticket != secret.DigestOf(cmd.Ticket):
		case s.key == key:
			return who, nil
		case at.Now < s.handover.until && r.seats[who.Other()].key != key:
			s.rekey(key)
			r.postponeIdle(at)
			return who, nil
		}
	}
	return 0, protocol.BadTicket
}
