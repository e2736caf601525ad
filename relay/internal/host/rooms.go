package host

import (
	"reversi/relay/internal/letter"
	"reversi/relay/internal/room"
	"reversi/relay/internal/store"
	"reversi/relay/protocol"
)

var (
	bothSeats = [...]protocol.Seat{protocol.Host, protocol.Guest}
	noRoom    room.Room
)

// RoomMoment adds the operator's delays.
func (h *Host) RoomMoment(now Time) room.Moment {
	return room.Moment{Now: now, Delays: h.config.Delays}
}

// ChangeRoom is [Hub.Update] for a room, whose clock asks for more care than other things need.
func (h *Host) ChangeRoom(hub *Hub[*room.Room], change func(room.Moment) (room.Room, error)) error {
	if hub.State.Timed() {
		if err := h.awaitTrueTime(); err != nil {
			return err
		}
	}
	return hub.Update(func(at Moment) (*room.Room, error) {
		next, err := change(h.RoomMoment(at.Now))
		switch {
		case err != nil:
			return nil, err
		case !at.Loaded && h.reclaims(hub.State, &next):
			return nil, ErrReadAgain // the next attempt checks whether that relay is down
		}
		return Latest(hub.State, next), nil
	})
}

// Latest returns a pointer to the next room. It allocates only if that differs from the last.
func Latest(last *room.Room, next room.Room) *room.Room {
	if next.Revision() == last.Revision() {
		return last
	}
	return new(next)
}

type roomRules struct{ *Host }

func (roomRules) Stores(kind store.Kind) bool { return kind == store.Room || kind == store.EventRoom }

func (roomRules) Reads(l *letter.Letter) bool { return l.Order != nil || l.Gone != "" }

func (roomRules) None() *room.Room { return &noRoom }

func (roomRules) Decode(data []byte) (*room.Room, error) {
	r, err := room.Decode(data)
	return &r, err
}

func (roomRules) Facts(r *room.Room) store.Record {
	record := store.Record{Kind: store.Room, Slow: r.Slow()}
	if r.OfEvent() {
		record = store.Record{Kind: store.EventRoom}
	}
	if !r.Closed() {
		record.Relays = [2]int64{r.Holder(protocol.Host).Relay, r.Holder(protocol.Guest).Relay}
	}
	return record
}

func (h roomRules) Advance(r *room.Room, at Moment) (*room.Room, Time, error) {
	next := *r
	if err := h.pauseClocks(&next, at); err != nil {
		return r, at.Now, err
	}
	now := h.timeFor(&next, at.Now)
	return Latest(r, next.Advance(h.RoomMoment(now))), now, nil
}

func (roomRules) Rewound(r *room.Room, lost int64, now Time) *room.Room {
	return Latest(r, r.Rewound(lost, now+resumeDelay))
}

func (h roomRules) Abandon(r, earlier *room.Room, seats [2]bool, now Time) *room.Room {
	for _, who := range bothSeats {
		if seats[who] && r.Holder(who) == earlier.Holder(who) {
			r = Latest(r, r.Disconnect(who, h.RoomMoment(now)))
		}
	}
	return r
}

func (h roomRules) Receive(r *room.Room, l *letter.Letter, now Time) *room.Room {
	if l.Gone != "" {
		return Latest(r, r.Forget(l.Gone, h.RoomMoment(now)))
	}
	return Latest(r, r.Obey(l.To, l.Order, h.RoomMoment(now)))
}
