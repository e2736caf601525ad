package server

import (
	"bytes"
	"errors"
	"time"

	"reversi/relay/internal/room"
	"reversi/relay/internal/store"
	"reversi/relay/protocol"
)

const (
	// maxAttempts bounds the races with other relays that one command may lose.
	maxAttempts = 16
	// maxRevalidations bounds the reads that refused commands cause at one revision.
	maxRevalidations = 3
	// retryDelay is on the service clock, so retries wait out a store's outage.
	retryDelay = 500 * time.Millisecond
)

// change returns what the hub's room should become. It may be called again
// if another relay changes the room first.
type change func(at room.Moment) (room.Room, error)

// revalidate makes the next update read the store, for a client that may know of a
// change whose notice has yet to come. A client that is merely wrong soon costs
// no more reads: the notices keep the hub current.
func (h *hub) revalidate() {
	switch {
	case h.room.Revision() == 0: // which is also how a room that cannot be read is held
		h.current = false
	case h.current && h.revalidations < maxRevalidations:
		h.current = false
		h.revalidations++
	}
}

// update is the only way in which a room changes: bring it up to date, apply
// the change if there is one, save, and only then tell the players. The caller
// holds the hub's lock.
func (h *hub) update(apply change) error {
	if apply != nil && h.room.Timed() {
		if err := h.server.awaitTrueTime(); err != nil {
			return err
		}
	}
	err := store.ErrConflict
	for attempt := 0; attempt < maxAttempts && errors.Is(err, store.ErrConflict); attempt++ {
		err = h.attempt(apply)
	}
	if h.current {
		h.due.Store(int64(h.room.Deadline()))
		h.pin(false)
	} else {
		// The store failed, and may yet owe a player's absence or hold a write
		// whose answer was lost.
		h.due.Store(int64(h.server.now() + retryDelay))
		h.pin(h.pinned || h.room.Revision() != 0)
	}
	return err
}

func (h *hub) attempt(apply change) error {
	now, loaded := h.server.now(), !h.current
	if loaded {
		if err := h.reload(); err != nil {
			return err
		}
	}
	at, err := h.catchUp(now, loaded)
	if err != nil || apply == nil {
		return err
	}
	next, err := apply(at)
	if err != nil {
		return err
	}
	if !loaded && h.reclaims(&next) {
		h.current = false
		return store.ErrConflict // the next attempt checks whether that relay is down
	}
	return h.commit(&next)
}

// catchUp stores what has happened without a command: outages, deadlines that
// have passed, and connections to this relay that are no more. It returns the
// moment up to which the room has been run.
func (h *hub) catchUp(now room.Time, loaded bool) (at room.Moment, err error) {
	next := h.room
	if h.lost != 0 {
		next = next.Rewound(h.lost, now+resumeDelay)
	}
	if err := h.pauseClocks(&next, now, loaded); err != nil {
		return at, err
	}
	at = room.Moment{Now: h.server.timeFor(&next, now), Delays: &h.server.config.Delays}
	next = next.Advance(at)
	for who, c := range h.players {
		holder := next.Holder(protocol.Seat(who))
		if holder.Relay == h.server.config.Store.Relay() && (c == nil || c.id != holder) {
			next = next.Disconnect(protocol.Seat(who), at)
		}
	}
	return at, h.commit(&next)
}

func (h *hub) commit(next *room.Room) error {
	previous := h.room.Revision()
	if next.Revision() == previous {
		return nil
	}
	started := h.server.uptime()
	var err error
	if next.Revision() == 0 {
		err = h.server.config.Store.Remove(h.code, previous)
	} else {
		err = h.server.config.Store.Save(h.record(next), previous)
	}
	h.server.metrics.saves.Observe((h.server.uptime() - started).Seconds())
	if err != nil {
		if !errors.Is(err, store.ErrConflict) {
			h.server.storeFailed(err)
		}
		h.current = false
		h.pin(true)
		return err
	}
	h.lost = 0
	h.setRoom(next)
	return nil
}

func (h *hub) record(r *room.Room) store.Record {
	record := store.Record{
		Code: h.code, Revision: r.Revision(), Deadline: r.Deadline(), Closed: r.Closed(), Slow: r.Slow(), Data: r.Encode(),
	}
	if !r.Closed() {
		record.Relays = [2]int64{r.Holder(protocol.Host).Relay, r.Holder(protocol.Guest).Relay}
	}
	return record
}

func (h *hub) reload() error {
	record, err := h.server.config.Store.Load(h.code)
	if errors.Is(err, store.ErrNotFound) {
		h.lost = 0
		h.setRoom(&room.Room{})
		return nil
	}
	if err != nil {
		h.server.storeFailed(err)
		return err
	}
	return h.read(record)
}

// read adopts a record of the store's.
func (h *hub) read(record store.Record) error {
	stored, err := room.Decode(record.Data)
	if err == nil && stored.Revision() != record.Revision {
		stored, err = room.Room{}, errors.New("the room and its record differ in revision")
	}
	if err == nil && h.isAheadOf(&stored) {
		h.lost = max(h.lost, h.room.Revision())
	}
	h.setRoom(&stored) // no room at all after an error, which sends its players away
	switch {
	case err == nil:
		return nil
	case errors.Is(err, room.ErrNewer):
		return protocol.Unavailable // here, but not on the relay that has been upgraded
	}
	h.quarantine(record, err)
	return protocol.RoomClosed
}

// isAheadOf reports whether the hub holds changes that the store has lost, as in a failover.
func (h *hub) isAheadOf(stored *room.Room) bool {
	return stored.Revision() < h.room.Revision() ||
		stored.Revision() == h.room.Revision() && !bytes.Equal(stored.Encode(), h.room.Encode())
}

// quarantine marks an unreadable room as closed, and keeps its bytes until the
// operator removes them. If the write fails, the next sweep comes here again.
func (h *hub) quarantine(record store.Record, cause error) {
	if record.Deadline == store.Unreadable {
		return
	}
	config, previous := &h.server.config, record.Revision
	config.Log.Error("a room cannot be read; it is kept until -remove-unreadable", "cause", cause)
	record.Revision++
	record.Closed, record.Relays, record.Deadline = true, [2]int64{}, store.Unreadable
	_ = config.Store.Save(record, previous)
}
