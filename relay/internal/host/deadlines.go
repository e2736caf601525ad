package host

import (
	"sync"
	"time"

	"reversi/relay/internal/store"
)

const (
	// DeadlineInterval is how late a deadline can be. One round over all
	// hubs costs less than a timer for each, reset at every move.
	DeadlineInterval = 250 * time.Millisecond
	// sweepers handle records side by side, so that their writes share commits.
	sweepers = 128
)

// checkDeadlines runs the deadlines of the things that have a hub.
func (h *Host) checkDeadlines() {
	now := h.Now()
	h.eachTable(func(t table) { t.checkDeadlines(now) })
}

func (t *Table[S]) checkDeadlines(now Time) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, h := range t.hubs {
		if due := h.due.Load(); due != 0 && due <= int64(now) && h.due.CompareAndSwap(due, 0) {
			t.host.Go(func() { t.With(h.Code, (*Hub[S]).runDeadlines) })
		}
	}
}

// sweep handles the records that the store says are due, most of which have
// nobody connected here.
func (h *Host) sweep(due []store.Due) {
	var group sync.WaitGroup
	for first := range min(sweepers, len(due)) {
		group.Go(func() {
			for i := first; i < len(due) && !h.Halted(); i += sweepers {
				h.handleDue(due[i])
			}
		})
	}
	group.Wait()
}

func (h *Host) handleDue(due store.Due) {
	if due.Kind == store.Letter {
		h.postAgain(due.Code)
	}
	for _, t := range h.tables {
		if t.stores(due.Kind) {
			t.handleDue(due)
		}
	}
}

// handleDue is a refresh that also marks the players of a dead relay as absent.
// If it fails or the record has moved on, the next heartbeat names it again.
func (t *Table[S]) handleDue(due store.Due) {
	t.With(due.Code, func(h *Hub[S]) {
		h.current = false
		if h.reload() != nil || h.State.Revision() != due.Revision || due.Abandoned == [2]bool{} {
			_ = h.update(true, nil)
			return
		}
		earlier := h.State
		_ = h.update(true, func(at Moment) (S, error) { return t.rules.Abandon(h.State, earlier, due.Abandoned, at.Now), nil })
	})
}
