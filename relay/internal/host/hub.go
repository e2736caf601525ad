package host

import (
	"sync"
	"sync/atomic"
)

// maxRevalidations bounds the reads that refused commands cause at one revision.
const maxRevalidations = 3

// Hub is one thing in this relay's memory: its last stored state, and those who are
// connected to it here. It lives for as long as someone uses it.
type Hub[S State[S]] struct {
	Code     string
	Audience Audience[S]

	table *Table[S]
	// The table's lock guards these.
	users int
	inbox []*submission[S]
	// due is when checkDeadlines should update the state, or zero.
	due atomic.Int64
	// awaitsRefresh is set while a refresh has been asked for, and has yet to begin.
	awaitsRefresh atomic.Bool

	// The lock guards all below, and the audience.
	sync.Mutex
	// State is only read by others. It changes through [Hub.Update].
	State S
	// current is unset when the store may hold something newer than State.
	current bool
	// revalidations counts the reads that clients have caused at this revision.
	revalidations uint8
	// pinned keeps the hub in use until a failed update has been made good.
	pinned bool
	// lost is the latest revision that the store has lost, as in a failover.
	lost int64
}

// Retain takes one more use of a hub that the caller is using.
func (h *Hub[S]) Retain() { h.table.Acquire(h.Code) }

// Release gives a use back.
func (h *Hub[S]) Release() {
	t := h.table
	t.mu.Lock()
	defer t.mu.Unlock()
	if h.users--; h.users == 0 {
		delete(t.hubs, h.Code)
	}
}

// Rewinding reports whether the store has lost changes that were shown. Nobody is shown
// the state until it has been stored again with a higher revision.
func (h *Hub[S]) Rewinding() bool { return h.lost != 0 }

// Revalidate makes the next update read the store, for a client that may know of a
// change whose notice has yet to come. A client that is merely wrong soon costs
// no more reads: the notices keep the hub current.
func (h *Hub[S]) Revalidate() {
	switch {
	case h.State.Revision() == 0: // which is also how a record that cannot be read is held
		h.current = false
	case h.current && h.revalidations < maxRevalidations:
		h.current = false
		h.revalidations++
	}
}

// setState takes a state that the store holds, and has it shown if it is news.
func (h *Hub[S]) setState(stored S) {
	news := stored.Revision() != h.State.Revision()
	h.State, h.current = stored, true
	if stored.Revision() == 0 {
		h.lost = 0
	}
	if news {
		h.revalidations = 0
		if !h.Rewinding() {
			h.Audience.Publish()
		}
	}
}

// pin takes or gives back a use of the hub. The caller has a use of its own.
func (h *Hub[S]) pin(pinned bool) {
	switch {
	case pinned == h.pinned:
	case pinned:
		h.Retain()
	default:
		h.Release()
	}
	h.pinned = pinned
}
