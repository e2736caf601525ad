package keep

import (
	"slices"
	"strings"

	"reversi/relay/protocol"
)

// SeatID is a room's code followed by a seat's key, as in a player's own link. It is
// also the id of that seat's [Room], and starts the ids of its promises.
type SeatID string

const seatIDLength = protocol.CodeLength + protocol.KeyLength

// NewSeatID names a seat. The code is empty for a room whose creation was never confirmed.
func NewSeatID(code, key string) SeatID { return SeatID(code + key) }

// SeatOf returns the seat that an id belongs to.
func SeatOf(id string) SeatID {
	seat, _, _ := strings.Cut(id, "/")
	return SeatID(seat)
}

// Code returns the room's code.
func (id SeatID) Code() string { return string(id[:max(len(id)-protocol.KeyLength, 0)]) }

// Key returns the seat's secret.
func (id SeatID) Key() string { return string(id[len(id.Code()):]) }

// Valid reports whether the protocol would take the code and the key.
func (id SeatID) Valid() bool {
	resume := protocol.Command{Verb: protocol.Resume, Version: protocol.Version, Key: id.Key(), Code: id.Code()}
	parsed, err := protocol.ParseCommand(string(resume.Append(nil)))
	return len(id) == seatIDLength && err == nil && parsed == resume
}

// Hold is how long a seat is kept.
type Hold int

// The holds, from the shortest.
const (
	// ForTab is for a player who has unticked "Keep this seat on this device".
	ForTab Hold = iota
	// IfRemembering is for a player who was not asked. With remembering off, it is ForTab.
	IfRemembering
	ForGood
)

// Seat is a place in a room. It is written when it is taken and never again, so no tab
// that is still playing there can bring it back once it is forgotten.
type Seat struct {
	Hold Hold
	// Own is set if it was taken on this device, and did not come by a link or a file.
	Own bool
	// Opponent is a name to show until the relay has told of the room.
	Opponent string
	// Order is the [Store.NextOrder] of its taking.
	Order int
	// Asked is set if it was only asked for, in a slow room. See [Store.AwaitsSeat].
	Asked bool
}

// Merge keeps the longer hold.
func (s Seat) Merge(other Seat) Seat {
	return Seat{max(s.Hold, other.Hold), s.Own || other.Own, max(s.Opponent, other.Opponent), max(s.Order, other.Order), s.Asked || other.Asked}
}

// imported has no order, since opening a friend's seat unasked would put them out of it.
func (s Seat) imported() Seat { return Seat{Hold: IfRemembering, Opponent: s.Opponent, Asked: s.Asked} }

func (s Seat) fields() fields {
	return fields("").withNumber("hold", int(s.Hold)).withFlag("own", s.Own).with("opponent", s.Opponent).withNumber(orderField, s.Order).
		withFlag("asked", s.Asked)
}

func decodeSeat(f fields) Seat {
	return Seat{min(Hold(f.number("hold")), ForGood), f.flag("own"), f.text("opponent"), f.number(orderField), f.flag("asked")}
}

// Room is what the relay has said to a seat.
type Room struct {
	// Latest is its last word, and Seen the last that the player had on screen. Either
	// has a zero Revision if there is none.
	Latest, Seen protocol.Snapshot
	// Filed names the finished game that needs no more filing: it is stored among the
	// games, or the player has removed it from there.
	Filed string
	// Order is the [Store.NextOrder] of the last move that the player saw.
	Order   int
	Missing Missing
}

// Merge keeps the later revision of each part.
func (r Room) Merge(other Room) Room {
	return Room{laterSnapshot(r.Latest, other.Latest), laterSnapshot(r.Seen, other.Seen), max(r.Filed, other.Filed), max(r.Order, other.Order), max(r.Missing, other.Missing)}
}

func laterSnapshot(a, b protocol.Snapshot) protocol.Snapshot {
	if b.Revision > a.Revision || b.Revision == a.Revision && snapshotText(&b) > snapshotText(&a) {
		return b
	}
	return a
}

// imported is not filed, since that may stand for a removal, which no file carries.
func (r Room) imported() Room {
	r.Filed, r.Order, r.Missing = "", 0, 0
	return r
}

func (r Room) fields() fields {
	f := fields("").with("latest", snapshotText(&r.Latest))
	if r.Seen != r.Latest {
		f = f.withFlag("unseen", true).with("seen", snapshotText(&r.Seen))
	}
	return f.with("filed", r.Filed).withNumber(orderField, r.Order).withNumber(missingField, int(r.Missing))
}

func decodeRoom(f fields) Room {
	r := Room{Latest: parseSnapshot(f.text("latest")), Filed: f.text("filed"), Order: f.number(orderField), Missing: Missing(f.number(missingField))}
	if r.Seen = r.Latest; f.flag("unseen") {
		r.Seen = parseSnapshot(f.text("seen"))
	}
	return r
}

func snapshotText(s *protocol.Snapshot) string {
	if s.Revision == 0 {
		return ""
	}
	return string(protocol.Reply{Verb: protocol.Room, Snapshot: *s}.Append(nil))
}

func parseSnapshot(text string) protocol.Snapshot {
	reply, _ := protocol.ParseReply(text) // the zero snapshot stands for none
	return reply.Snapshot
}

// HasSeat reports whether the player holds a seat.
func (s *Store) HasSeat(id SeatID) bool { return s.Seats.Has(string(id)) }

// AwaitsSeat reports whether a seat was asked for, and the relay has yet to show that it was given.
func (s *Store) AwaitsSeat(id SeatID) bool {
	seat, _ := s.Seats.Get(string(id))
	return seat.Asked && s.RoomOf(id).Latest.Revision == 0
}

// RoomOf returns what is known of a seat's room.
func (s *Store) RoomOf(id SeatID) Room {
	room, _ := s.Rooms.Get(string(id))
	return room
}

// SeatLasts reports whether a seat outlives its tab.
func (s *Store) SeatLasts(id SeatID) bool {
	return s.HasSeat(id) && s.lasts(s.Seats.kind.byID[string(id)])
}

// SeatIsSafe reports whether closing the tab would cost neither a seat nor its promises. Unlike
// [Store.SeatLasts], it is false while the storage fails to take them.
func (s *Store) SeatIsSafe(id SeatID) bool {
	unsaved := func(e *entry) bool {
		return e.unsaved != "" && (e.kind == s.Seats.kind || e.kind == s.Promises.kind) && SeatOf(e.id) == id
	}
	refused := s.Trouble().StopsWrites() && slices.ContainsFunc(s.entries.dirty, unsaved)
	return s.SeatLasts(id) && !refused
}

// SeatOrder returns the [Store.NextOrder] of a seat's last use on this device, or zero.
func (s *Store) SeatOrder(id SeatID) int {
	seat, _ := s.Seats.Get(string(id))
	return max(seat.Order, s.RoomOf(id).Order)
}

// HeldSeats returns the seats, the last used first.
func (s *Store) HeldSeats() (seats []SeatID) {
	for _, id := range highestFirst(s.Seats.IDs(), func(id string) int { return s.SeatOrder(SeatID(id)) }) {
		seats = append(seats, SeatID(id))
	}
	return seats
}

// AddSeat takes a seat, for at least as long as it was held already.
func (s *Store) AddSeat(id SeatID, hold Hold, own bool) {
	seat := Seat{Hold: hold, Own: own}
	if !s.HasSeat(id) {
		seat.Order = s.NextOrder()
		s.inheritRoom(id)
	}
	if s.Seats.Add(string(id), seat); hold == ForGood {
		s.device.protect(true)
	}
}

// AddAskedSeat keeps the key of a request for a seat, on the terms of the seat itself.
func (s *Store) AddAskedSeat(id SeatID, hold Hold) {
	s.AddSeat(id, hold, true)
	s.Seats.Add(string(id), Seat{Asked: true})
}

// inheritRoom gives a new key, whose link is opened before the relay has confirmed it, what the old one knows.
func (s *Store) inheritRoom(id SeatID) {
	for _, p := range s.AllPromises() {
		if old := SeatOf(p.ID); p.Command.Verb == protocol.Rekey && NewSeatID(old.Code(), p.Command.Ticket) == id {
			s.Rooms.Add(string(id), s.RoomOf(old))
		}
	}
}

// ForgetSeat removes a seat, and what it had yet to send. Reports of what failed stay.
func (s *Store) ForgetSeat(id SeatID) {
	s.Seats.Remove(string(id))
	s.Rooms.Remove(string(id))
	for _, promise := range s.Unsent(id) {
		s.Promises.Remove(promise.ID)
	}
}
