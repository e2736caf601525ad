package server

import (
	"maps"
	"slices"
	"sync"
	"time"

	"reversi/relay/internal/event"
	"reversi/relay/internal/host"
)

// bulletinInterval is the least time between two rounds of messages to an event's
// followers. It merges the results that come together.
const bulletinInterval = 100 * time.Millisecond

// eventHub is the followers of one event on this relay. A goroutine of its own writes to
// them, outside the hub's lock, so that a thousand visitors hold up no result.
type eventHub struct {
	*host.Hub[*event.Event]
	server *Server

	// mu guards all below. It is not the hub's lock, which is held while the store writes.
	mu        sync.Mutex
	latest    *issue
	followers map[*follower]struct{}
	// announcing is set while that goroutine runs, and wanted when it has to go round again.
	announcing, wanted bool
}

// issue is one state of an event, whose messages are encoded when the first follower needs them.
type issue struct {
	state    *event.Event
	bulletin func() *event.Bulletin
}

func (s *Server) newEventHub(h *host.Hub[*event.Event]) host.Audience[*event.Event] {
	return &eventHub{Hub: h, server: s}
}

// Reconcile implements [host.Audience]. An event does not know who follows it.
func (h *eventHub) Reconcile(e *event.Event, _ host.Time) *event.Event { return e }

// Publish implements [host.Audience].
func (h *eventHub) Publish() {
	state := h.State
	h.mu.Lock()
	h.latest = &issue{state, sync.OnceValue(func() *event.Bulletin { return state.Bulletin(h.server.tokens.of) })}
	h.mu.Unlock()
	h.announce()
}

func (h *eventHub) latestIssue() *issue {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.latest
}

func (h *eventHub) add(f *follower) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.followers == nil {
		h.followers = map[*follower]struct{}{}
	}
	h.followers[f] = struct{}{}
}

func (h *eventHub) remove(f *follower) {
	h.mu.Lock()
	defer h.mu.Unlock()
	delete(h.followers, f)
}

// announce has every follower brought up to date soon.
func (h *eventHub) announce() {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.wanted = len(h.followers) > 0; !h.wanted || h.announcing {
		return
	}
	h.announcing = true
	h.server.host.Go(func() {
		// The letters of the same change go first, so that a new round's rooms are there when its players come.
		h.server.pause(viewDelay)
		for followers := h.nextRound(); followers != nil; followers = h.nextRound() {
			for _, f := range followers {
				if !f.flush() {
					h.announce()
				}
			}
			h.server.pause(bulletinInterval)
		}
	})
}

// nextRound returns whom to write to, or nil if the goroutine is to end.
func (h *eventHub) nextRound() []*follower {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.announcing = h.wanted && len(h.followers) > 0 && !h.server.host.Halted(); !h.announcing {
		return nil
	}
	h.wanted = false
	return slices.Collect(maps.Keys(h.followers))
}
