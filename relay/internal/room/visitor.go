package room

import (
	"cmp"
	"errors"

	"reversi/relay/internal/secret"
	"reversi/relay/protocol"
)

// visitor is the latest request for an absent player's seat. A nil visitor is none.
type visitor struct {
	id   int64
	key  secret.Digest
	name string
	seat protocol.Seat
	// undecided is set in place of the seat while neither player of a slow room has been back.
	undecided bool
	outcome   protocol.Outcome
	lapses    Time // set while it is open, except in a slow room
	// cooldownUntil is when another request may be made.
	cooldownUntil Time
}

func (v *visitor) open() bool { return v != nil && v.outcome == protocol.Open }

func (v *visitor) has(key secret.Digest) bool { return v != nil && v.key == key }

func (v *visitor) deadline() Time {
	if v == nil {
		return 0
	}
	return v.lapses
}

func (v *visitor) shown(now Time) protocol.SeatRequest {
	if v == nil {
		return protocol.SeatRequest{}
	}
	return protocol.SeatRequest{ID: v.id, Outcome: v.outcome, Name: v.name, Left: left(v.lapses, now)}
}

// RequestSeat returns the room with a visitor's request open, or r itself and
// the refusal. It is for a key that [Room.Open] does not know.
func (r Room) RequestSeat(cmd protocol.Command, at Moment) (Room, error) {
	if r.arranged() {
		return r, protocol.SetByEvent
	}
	if err := r.supports(&cmd); err != nil {
		return r, err
	}
	wanted, err := r.absentSeat()
	undecided := r.Slow() && errors.Is(err, protocol.BothAbsent)
	key, last := secret.DigestOf(cmd.Key), cmp.Or(r.visitor, &visitor{})
	switch {
	case last.key == key && (last.open() || r.Slow()):
		// In a slow room the answer can come days before the repeat, which must then learn it.
		return r, nil
	case err != nil && !undecided:
		return r, err
	case at.Now < last.cooldownUntil && last.open():
		return r, protocol.RequestOpen
	case at.Now < last.cooldownUntil:
		return r, protocol.Cooldown
	}
	before := r
	// An older request gives way, since its tab may have been closed as well.
	r.visitor = &visitor{
		id: last.id + 1, key: key, name: cmd.Name, seat: wanted, undecided: undecided, outcome: protocol.Open,
		cooldownUntil: at.Now + at.RequestCooldown,
	}
	if !r.Slow() {
		r.visitor.lapses = at.Now + at.RequestTimeout
	}
	r.revision++
	r.noteNews(&before, nobody, at)
	return r, nil
}

// absentSeat returns the seat that the other's player could give away.
func (r *Room) absentSeat() (protocol.Seat, error) {
	switch host, guest := r.seats[protocol.Host].presence(), r.seats[protocol.Guest].presence(); {
	case guest == protocol.Vacant:
		return 0, protocol.SeatVacant
	case host == protocol.Absent && guest == protocol.Absent:
		return 0, protocol.BothAbsent
	case host == protocol.Absent:
		return protocol.Host, nil
	case guest == protocol.Absent:
		return protocol.Guest, nil
	}
	return 0, protocol.RoomFull
}

// noteReturn follows proof that a seat's player still has its key. An open request
// cannot then be for that seat: it ends, or turns out to be for the other.
func (r *Room) noteReturn(who protocol.Seat, at Moment) {
	switch v := r.visitor; {
	case !v.open():
	case v.undecided:
		decided := *v
		decided.seat, decided.undecided = who.Other(), false
		r.visitor = &decided
	case v.seat == who:
		r.endVisit(protocol.Returned, at)
	}
}

func (r *Room) answerVisitor(who protocol.Seat, cmd *protocol.Command, at Moment) error {
	v := r.visitor
	// The request ends when its seat is taken again, so who is the one who stayed.
	if !v.open() || v.id != cmd.Request || v.seat == who {
		return protocol.RequestGone
	}
	if cmd.Verb == protocol.Deny {
		r.endVisit(protocol.Declined, at)
		return nil
	}
	s := &r.seats[v.seat]
	s.rekey(v.key)
	s.name = cmp.Or(v.name, s.name)
	r.holdSeat(v.seat, at)
	r.endVisit(protocol.Accepted, at)
	return nil
}

// endVisit ends the open request in a copy, since earlier rooms share the original.
// However it ends, the next one must wait: a player is not to be pestered.
func (r *Room) endVisit(outcome protocol.Outcome, at Moment) {
	ended := *r.visitor
	ended.outcome, ended.lapses, ended.cooldownUntil = outcome, 0, at.Now+at.RequestCooldown
	r.visitor = &ended
}

// LatestSeatRequest returns the number of the latest request for a seat.
func (r *Room) LatestSeatRequest() int64 { return r.visitor.shown(0).ID }
