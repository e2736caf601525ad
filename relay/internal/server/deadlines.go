package server

import (
	"sync"
	"time"

	"reversi/relay/internal/room"
	"reversi/relay/internal/store"
	"reversi/relay/protocol"
)

const (
	// deadlineInterval is how late a room's deadline can be. One round over all
	// rooms costs less than a timer for each, reset at every move.
	deadlineInterval = 250 * time.Millisecond
	// sweepers refresh rooms side by side, so that their writes share commits.
	sweepers = 128
)

// checkDeadlines runs the deadlines of the rooms that have a hub.
func (s *Server) checkDeadlines() {
	now := int64(s.now())
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, h := range s.hubs {
		if due := h.due.Load(); due != 0 && due <= now && h.due.CompareAndSwap(due, 0) {
			s.working.Go(func() { s.withHub(h.code, (*hub).runDeadlines) })
		}
	}
}

// sweep handles the rooms that the store says are due, most of which have
// nobody connected here.
func (s *Server) sweep(due []store.Due) {
	var group sync.WaitGroup
	for first := range min(sweepers, len(due)) {
		group.Go(func() {
			for i := first; i < len(due); i += sweepers {
				s.withHub(due[i].Code, func(h *hub) { h.handleDue(due[i]) })
			}
		})
	}
	group.Wait()
}

// handleDue is a refresh that also marks the players of a dead relay as absent.
func (h *hub) handleDue(due store.Due) {
	// If this fails or the room has moved on, the next heartbeat names it again.
	h.current = false
	if h.reload() != nil || h.room.Revision() != due.Revision || due.Abandoned == [2]bool{} {
		h.runDeadlines()
		return
	}
	lost := [...]room.ConnID{h.room.Holder(protocol.Host), h.room.Holder(protocol.Guest)}
	h.current = !h.room.Timed() // whose clocks are paused only when it is read
	_ = h.update(func(at room.Moment) (room.Room, error) {
		next := h.room
		for who, abandoned := range due.Abandoned {
			if abandoned && next.Holder(protocol.Seat(who)) == lost[who] {
				next = next.Disconnect(protocol.Seat(who), at)
			}
		}
		return next, nil
	})
}

// runDeadlines is tried again if it fails, like every update.
func (h *hub) runDeadlines() { _ = h.update(nil) }
