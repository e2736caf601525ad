package server

import "reversi/relay/internal/store"

// followChanges passes on to the players here what other relays have stored.
func (s *Server) followChanges() {
	for {
		select {
		case change := <-s.config.Store.Changes():
			s.handleChange(change)
		case <-s.stopping:
			return
		}
	}
}

func (s *Server) handleChange(change store.Record) {
	switch change.Code {
	case store.Interrupted:
		// A player's clock may have run on a move that had not been shown.
		s.noteOutage(s.now()-store.ListenTimeout, s.now())
		fallthrough
	case store.Everything:
		s.eachHub((*hub).refresh)
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.hubs[change.Code] != nil {
		s.working.Go(func() { s.withHub(change.Code, func(h *hub) { h.applyChange(change) }) })
	}
}

// applyChange takes in what another relay has stored.
func (h *hub) applyChange(change store.Record) {
	switch {
	case change.Revision == 0 || !h.current:
		h.refresh()
	case change.Revision > h.room.Revision():
		_ = h.read(change) // its players have been told
		h.runDeadlines()
	}
}

// refresh brings a room up to date with the store and the clock.
func (h *hub) refresh() {
	h.current = false
	h.runDeadlines()
}
