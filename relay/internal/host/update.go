package host

import (
	"errors"
	"time"

	"reversi/relay/internal/store"
)

const (
	// maxAttempts bounds the races with other relays that one command may lose.
	maxAttempts = 16
	// retryDelay is on the service clock, so retries wait out a store's outage.
	retryDelay = 500 * time.Millisecond
)

// ErrReadAgain is returned by a change that needs a state fresh from the store. It is then called again.
var ErrReadAgain = errors.New("the state must be read again")

// Update is the only way in which a thing changes: bring it up to date, apply the change if
// there is one, save, and only then show it. The change starts from [Hub.State], and is called
// again if another relay saves first. The caller holds the hub's lock.
func (h *Hub[S]) Update(change func(Moment) (S, error)) error { return h.update(false, change) }

// update is told whether the caller has just read the state.
func (h *Hub[S]) update(loaded bool, change func(Moment) (S, error)) error {
	err := store.ErrConflict
	for attempt := 0; attempt < maxAttempts && (errors.Is(err, store.ErrConflict) || errors.Is(err, ErrReadAgain)); attempt++ {
		err = h.attempt(loaded, change)
	}
	if h.current {
		h.due.Store(int64(h.State.Deadline()))
		h.pin(false)
	} else {
		// The store failed, and may yet owe a player's absence or hold a write
		// whose answer was lost.
		h.due.Store(int64(h.table.host.Now() + retryDelay))
		h.pin(h.pinned || h.State.Revision() != 0)
	}
	return err
}

func (h *Hub[S]) attempt(loaded bool, change func(Moment) (S, error)) error {
	at := Moment{Now: h.table.host.Now(), Loaded: loaded || !h.current}
	if !h.current {
		if err := h.reload(); err != nil {
			return err
		}
	}
	if err := h.catchUp(&at); err != nil || change == nil {
		return err
	}
	next, err := change(at)
	if errors.Is(err, ErrReadAgain) {
		h.current = false
	}
	if err != nil {
		return err
	}
	return h.commit(next)
}

// catchUp stores what has happened without a command: deadlines that have passed, and
// connections that are no more. It sets the moment to the time up to which the state has been run.
func (h *Hub[S]) catchUp(at *Moment) (err error) {
	next, rules := h.State, h.table.rules
	if h.Rewinding() {
		next = rules.Rewound(next, h.lost, at.Now)
	}
	if next, at.Now, err = rules.Advance(next, *at); err != nil {
		h.table.host.StoreFailed(err)
		h.current = false
		return err
	}
	return h.commit(h.Audience.Reconcile(next, at.Now))
}

func (h *Hub[S]) commit(next S) error {
	host, previous := h.table.host, h.State.Revision()
	if next.Revision() == previous {
		return nil
	}
	letters := next.Letters(h.State)
	outbox := host.envelop(letters)
	started := time.Now()
	err := host.config.Store.Save(h.record(next), previous, outbox...)
	host.config.Saved(time.Since(started))
	if err != nil {
		if !errors.Is(err, store.ErrConflict) {
			host.StoreFailed(err)
		}
		h.current = false
		h.pin(true)
		return err
	}
	h.lost = 0
	h.setState(next)
	host.post(letters, outbox)
	return nil
}

func (h *Hub[S]) record(s S) store.Record {
	if s.Revision() == 0 {
		return store.Record{Code: h.Code}
	}
	record := h.table.rules.Facts(s)
	record.Code, record.Revision, record.Deadline, record.Closed, record.Data = h.Code, s.Revision(), s.Deadline(), s.Closed(), s.Encode()
	return record
}

// runDeadlines is tried again if it fails, like every update.
func (h *Hub[S]) runDeadlines() { _ = h.Update(nil) }

// refresh brings a hub up to date with the store and the clock.
func (h *Hub[S]) refresh() {
	h.current = false
	h.runDeadlines()
}
