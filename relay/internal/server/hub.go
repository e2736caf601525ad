package server

import (
	"strings"
	"sync"
	"sync/atomic"

	"reversi/relay/internal/room"
	"reversi/relay/protocol"
)

// hub is a room in this relay's memory: the last stored state, and the
// clients who are connected here. It lives for as long as someone uses it.
type hub struct {
	server *Server
	code   string
	users  int // guarded by server.mu
	// due is when checkDeadlines should update the room, or zero.
	due atomic.Int64

	mu        sync.Mutex
	room      room.Room
	players   [2]*client
	visit     *visit
	broadcast *broadcast
	// token is worked out when it is first needed.
	token string
	// current is unset when the store may hold something newer than room.
	current bool
	// revalidations counts the reads that clients have caused at this revision.
	revalidations uint8
	// pinned keeps the hub in use until a failed update has been made good.
	pinned bool
	// lost is the latest revision that the store has lost, as in a failover. Nobody
	// is shown the room until it has been stored with a higher one.
	lost int64
}

// acquire returns the hub for a code, to be given back with release.
func (s *Server) acquire(code string) *hub {
	s.mu.Lock()
	defer s.mu.Unlock()
	h := s.hubs[code]
	if h == nil {
		// The code may be part of a message, which holds a key.
		h = &hub{server: s, code: strings.Clone(code)}
		s.hubs[h.code] = h
	}
	h.users++
	return h
}

func (s *Server) release(h *hub) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if h.users--; h.users == 0 {
		delete(s.hubs, h.code)
	}
}

// command carries out a seated client's command and tells both players.
func (h *hub) command(c *client, cmd *protocol.Command) error {
	h.mu.Lock()
	defer h.mu.Unlock()
	before := h.room.Revision()
	if cmd.Revision > before {
		h.revalidate()
	}
	err := h.update(func(at room.Moment) (room.Room, error) {
		if h.players[c.seat] != c {
			return h.room, protocol.NotSeated
		}
		at.RoundTrip = c.roundTrip.latest
		return h.room.Apply(c.seat, *cmd, at)
	})
	if h.room.Timed() {
		c.measureRoundTrip()
	}
	if err == nil && h.room.Revision() == before {
		h.sendSnapshot(c, h.server.now()) // a repeat still gets its answer
	}
	return err
}

// disconnect notes that a client's connection has ended.
func (h *hub) disconnect(c *client) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.players[c.seat] != c {
		return
	}
	h.players[c.seat] = nil
	// A relay that stops leaves its seats to whichever relay runs next, rather
	// than write every room on its way out.
	if !h.server.stopped() {
		_ = h.update(nil) // tried again if it fails
	}
}

// setRoom takes a state that the store holds, and tells the players if it is news.
func (h *hub) setRoom(stored *room.Room) {
	news := stored.Revision() != h.room.Revision()
	h.room, h.current = *stored, true
	if !news {
		return
	}
	h.revalidations = 0
	if h.room.Closed() || h.room.Revision() == 0 {
		h.server.refundRoom(h.code)
	}
	h.publish()
}

// pin takes or gives back a use of the hub. The caller has a use of its own.
func (h *hub) pin(pinned bool) {
	switch {
	case pinned == h.pinned:
	case pinned:
		h.server.acquire(h.code)
	default:
		h.server.release(h)
	}
	h.pinned = pinned
}

// withHub does a job on a room's hub, unless the relay is stopping.
func (s *Server) withHub(code string, job func(*hub)) {
	h := s.acquire(code)
	defer s.release(h)
	h.mu.Lock()
	defer h.mu.Unlock()
	if !s.stopped() {
		job(h)
	}
}

// withRevalidatedHub runs a job for a client, who may come from a relay that is ahead of this one.
func (s *Server) withRevalidatedHub(code string, job func(*hub) error) error {
	err := error(protocol.Unavailable)
	s.withHub(code, func(h *hub) {
		h.revalidate()
		err = job(h)
	})
	return err
}

// eachHub starts a job on every room that has a hub.
func (s *Server) eachHub(job func(*hub)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for code := range s.hubs {
		s.working.Go(func() { s.withHub(code, job) })
	}
}
