package server

import (
	"errors"
	"time"

	"reversi/relay/internal/room"
	"reversi/relay/internal/store"
	"reversi/relay/protocol"
)

const (
	// maxAttempts bounds the races with other relays that one command may lose.
	maxAttempts = 16
	// maxDoubts bounds the reads that refused commands cause at one revision.
	maxDoubts = 3
	// retryDelay is on the service clock, so retries wait out a store's outage.
	retryDelay = 500 * time.Millisecond
)

// change returns what the table's room should become. It may be called again
// if another relay changes the room first.
type change func(at room.Moment) (room.Room, error)

// doubt makes the next update read the store, for a client that may know of a
// change whose notice has yet to come. A client that is merely wrong soon costs
// no more reads: the notices keep the table current.
func (t *table) doubt() {
	switch {
	case t.room.Revision() == 0: // which is also how a room that cannot be read is held
		t.current = false
	case t.current && t.doubts < maxDoubts:
		t.current = false
		t.doubts++
	}
}

// update is the only way in which a room changes: bring it up to date, apply
// the change if there is one, save, and only then tell the players. The caller
// holds the table's lock.
func (t *table) update(apply change) error {
	err := store.ErrConflict
	for attempt := 0; attempt < maxAttempts && errors.Is(err, store.ErrConflict); attempt++ {
		err = t.attempt(apply)
	}
	if t.current {
		t.due.Store(int64(t.room.Deadline()))
		t.pin(false)
	} else {
		// The store failed, and may yet owe a player's absence or hold a write
		// whose answer was lost.
		t.due.Store(int64(t.server.now() + retryDelay))
		t.pin(t.pinned || t.room.Revision() != 0)
	}
	return err
}

func (t *table) attempt(apply change) error {
	now, loaded := t.server.now(), !t.current
	if loaded {
		if err := t.reload(now); err != nil {
			return err
		}
	}
	at, err := t.settle(now, loaded)
	if err != nil || apply == nil {
		return err
	}
	next, err := apply(at)
	if err != nil {
		return err
	}
	if !loaded && t.reclaims(&next) {
		t.current = false
		return store.ErrConflict // the next attempt asks after that relay
	}
	return t.commit(&next)
}

// settle stores what has happened without a command: outages, deadlines that
// have passed, and connections to this relay that are no more. It returns the
// moment up to which the room has been run.
func (t *table) settle(now room.Time, loaded bool) (at room.Moment, err error) {
	next := t.room
	if err := t.excuse(&next, now, loaded); err != nil {
		return at, err
	}
	at = room.Moment{Now: t.server.timeFor(&next, now), Delays: &t.server.config.Delays}
	next = next.Advance(at)
	for who, c := range t.players {
		holder := next.Holder(protocol.Seat(who))
		if holder.Relay == t.server.config.Store.Relay() && (c == nil || c.link != holder) {
			next = next.Disconnect(protocol.Seat(who), at)
		}
	}
	return at, t.commit(&next)
}

func (t *table) commit(next *room.Room) error {
	previous := t.room.Revision()
	if next.Revision() == previous {
		return nil
	}
	started := t.server.uptime()
	var err error
	if next.Revision() == 0 {
		err = t.server.config.Store.Remove(t.code, previous)
	} else {
		err = t.server.config.Store.Save(t.record(next), previous)
	}
	t.server.metrics.saves.Observe((t.server.uptime() - started).Seconds())
	if err != nil {
		if !errors.Is(err, store.ErrConflict) {
			t.server.storeFailed(err)
		}
		t.current = false
		t.pin(true)
		return err
	}
	t.adopt(next)
	return nil
}

func (t *table) record(r *room.Room) store.Record {
	record := store.Record{
		Code: t.code, Revision: r.Revision(), Deadline: r.Deadline(), Closed: r.Closed(), Slow: r.Slow(), Data: r.Encode(),
	}
	if !r.Closed() {
		record.Relays = [2]int64{r.Holder(protocol.Host).Relay, r.Holder(protocol.Guest).Relay}
	}
	return record
}

func (t *table) reload(now room.Time) error {
	record, err := t.server.config.Store.Load(t.code)
	if errors.Is(err, store.ErrNotFound) {
		t.adopt(&room.Room{})
		return nil
	}
	if err != nil {
		t.server.storeFailed(err)
		return err
	}
	return t.read(record, now)
}

// read adopts a record of the store's.
func (t *table) read(record store.Record, now room.Time) error {
	stored, err := room.Decode(record.Data)
	if err == nil && stored.Revision() != record.Revision {
		stored, err = room.Room{}, errors.New("the room and its record differ in revision")
	}
	t.adopt(&stored) // no room at all after an error, which sends its players away
	switch {
	case err == nil:
		return nil
	case errors.Is(err, room.ErrNewer):
		return protocol.Unavailable // here, but not on the relay that has been upgraded
	}
	t.setAside(record, now, err)
	return protocol.RoomClosed
}

// setAside marks an unreadable room as closed, and keeps its bytes for the
// operator as long as an idle room is kept. If a write fails, the next sweep
// comes here again.
func (t *table) setAside(record store.Record, now room.Time, cause error) {
	config, previous := &t.server.config, record.Revision
	switch {
	case !record.Closed:
		config.Log.Error("a room cannot be read", "cause", cause)
		record.Revision++
		record.Closed, record.Relays, record.Deadline = true, [2]int64{}, now+config.Delays.RoomIdle
		_ = config.Store.Save(record, previous)
	case record.Deadline <= now:
		_ = config.Store.Remove(t.code, previous)
	}
}

// pin takes or gives back a use of the table. The caller has a use of its own.
func (t *table) pin(pinned bool) {
	switch {
	case pinned == t.pinned:
	case pinned:
		t.server.acquire(t.code)
	default:
		t.server.release(t)
	}
	t.pinned = pinned
}

// inHand does a job on a room's table, unless the relay is stopping.
func (s *Server) inHand(code string, job func(*table)) {
	t := s.acquire(code)
	defer s.release(t)
	t.mu.Lock()
	defer t.mu.Unlock()
	if !s.stopped() {
		job(t)
	}
}

// wake runs a room's deadlines. Like every job, it is tried again if it fails.
func (t *table) wake() { _ = t.update(nil) }

// refresh brings a room up to date with the store and the clock.
func (t *table) refresh() {
	t.current = false
	t.wake()
}

// follow takes in what another relay has stored.
func (t *table) follow(change store.Record) {
	switch {
	case change.Revision == 0 || !t.current:
		t.refresh()
	case change.Revision > t.room.Revision():
		_ = t.read(change, t.server.now()) // its players have been told
		t.wake()
	}
}

// attend is a refresh that also marks the players of a dead relay as absent.
func (t *table) attend(due store.Due) {
	// If this fails or the room has moved on, the next pulse names it again.
	t.current = false
	if t.reload(t.server.now()) != nil || t.room.Revision() != due.Revision || due.Abandoned == [2]bool{} {
		t.wake()
		return
	}
	lost := [...]room.Link{t.room.Holder(protocol.Host), t.room.Holder(protocol.Guest)}
	t.current = !t.room.Timed() // whose clock is excused as it is read
	_ = t.update(func(at room.Moment) (room.Room, error) {
		next := t.room
		for who, abandoned := range due.Abandoned {
			if abandoned && next.Holder(protocol.Seat(who)) == lost[who] {
				next = next.Disconnect(protocol.Seat(who), at)
			}
		}
		return next, nil
	})
}
