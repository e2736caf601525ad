package host

import "reversi/relay/internal/store"

// followChanges passes on to the audiences here what other relays have stored.
func (h *Host) followChanges() {
	for {
		select {
		case change := <-h.config.Store.Changes():
			h.handleChange(change)
		case <-h.Halting():
			return
		}
	}
}

func (h *Host) handleChange(change store.Record) {
	switch change.Code {
	case store.Interrupted:
		// A player's clock may have run on a move that had not been shown.
		h.noteOutage(h.Now()-store.ListenTimeout, h.Now())
		fallthrough
	case store.Everything:
		h.eachTable(table.refreshAll)
	default:
		h.eachTable(func(t table) { t.handleChange(change) })
	}
}

func (h *Host) eachTable(job func(table)) {
	for _, t := range h.tables {
		job(t)
	}
}

func (t *Table[S]) handleChange(change store.Record) {
	t.mu.Lock()
	defer t.mu.Unlock()
	h := t.hubs[change.Code]
	switch {
	case h == nil:
	case change.IsSignal():
		if listener, ok := h.Audience.(Listener); ok {
			t.host.Go(func() { t.With(change.Code, func(*Hub[S]) { listener.Hear(change.Data) }) })
		}
	case change.Revision != 0:
		if t.stores(change.Kind) {
			t.host.Go(func() { t.With(change.Code, func(h *Hub[S]) { h.applyChange(change) }) })
		}
	// A large event's notices have only its code. One read that has yet to begin serves them all.
	case !h.awaitsRefresh.Swap(true):
		t.host.Go(func() {
			t.With(change.Code, func(h *Hub[S]) {
				h.awaitsRefresh.Store(false)
				h.refresh()
			})
		})
	}
}

// applyChange takes in what another relay has stored.
func (h *Hub[S]) applyChange(change store.Record) {
	switch {
	case !h.current:
		h.refresh()
	case change.Revision > h.State.Revision():
		_ = h.read(change) // its audience has been told
		h.runDeadlines()
	}
}
