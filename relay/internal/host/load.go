package host

import (
	"bytes"
	"errors"

	"reversi/relay/internal/codec"
	"reversi/relay/internal/store"
	"reversi/relay/protocol"
)

// ErrUnreadable is the error of an update whose record is damaged.
var ErrUnreadable = errors.New("the record cannot be read")

func (h *Hub[S]) reload() error {
	host, rules := h.table.host, h.table.rules
	record, err := host.config.Store.Load(h.Code)
	switch {
	// A client can give a room's command the code of an event.
	case errors.Is(err, store.ErrNotFound), err == nil && !rules.Stores(record.Kind):
		h.setState(rules.None())
		return nil
	case err != nil:
		host.StoreFailed(err)
		return err
	case record.Revision == h.State.Revision() && bytes.Equal(record.Data, h.State.Encode()):
		h.current = true // and a large event need not be decoded
		return nil
	}
	return h.read(record)
}

// read adopts a record of the store's.
func (h *Hub[S]) read(record store.Record) error {
	stored, err := h.table.rules.Decode(record.Data)
	if err == nil && stored.Revision() != record.Revision {
		err = errors.New("the data and its record differ in revision")
	}
	if err == nil {
		if h.isAheadOf(stored) {
			h.lost = max(h.lost, h.State.Revision())
		}
		h.setState(stored)
		return nil
	}
	h.setState(h.table.rules.None()) // which sends its audience away
	if errors.Is(err, codec.ErrNewer) {
		return protocol.Unavailable // here, but not on the relay that has been upgraded
	}
	h.table.host.quarantine(record, err)
	return ErrUnreadable
}

// isAheadOf reports whether the hub holds changes that the store has lost, as in a failover.
// The states are compared, and not the bytes, which an earlier release may have written.
func (h *Hub[S]) isAheadOf(stored S) bool {
	return stored.Revision() < h.State.Revision() ||
		stored.Revision() == h.State.Revision() && !bytes.Equal(stored.Encode(), h.State.Encode())
}

// quarantine marks an unreadable record as closed, and keeps its bytes until the
// operator removes them. If the write fails, the next sweep comes here again.
func (h *Host) quarantine(record store.Record, cause error) {
	if record.Deadline == store.Unreadable {
		return
	}
	previous := record.Revision
	h.config.Log.Error("a record cannot be read; it is kept until -remove-unreadable", "cause", cause)
	record.Revision++
	record.Closed, record.Relays, record.Deadline = true, [2]int64{}, store.Unreadable
	_ = h.config.Store.Save(record, previous)
}
