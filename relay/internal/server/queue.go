package server

import (
	"cmp"
	"errors"
	"fmt"
	"sync"

	"reversi/relay/internal/host"
	"reversi/relay/internal/queue"
	"reversi/relay/internal/room"
	"reversi/relay/internal/secret"
	"reversi/relay/protocol"
)

// queueHub is the waiters who are connected to this relay.
type queueHub struct {
	*host.Hub[*queue.Queue]
	server *Server

	// mu guards all below. It is not the hub's lock, which is held while the store writes.
	mu      sync.Mutex
	board   *queue.Board
	seekers map[room.ConnID]*seeker
}

type seeker struct {
	queue.Seeker
	client *client
	// stored is unset until the queue has the search. Before that its absence would mean that it has ended.
	stored bool
}

// seeking is a connection's part in the queue, from its first Seek until its end.
type seeking struct {
	hub *queueHub
	// browser is fixed by the first Seek, so that a new word does not shake off a delay.
	browser secret.Digest
	key     secret.Digest
}

func (s *Server) newQueueHub(h *host.Hub[*queue.Queue]) host.Audience[*queue.Queue] {
	return &queueHub{Hub: h, server: s, board: h.State.Board(), seekers: map[room.ConnID]*seeker{}}
}

// Reconcile implements [host.Audience].
func (h *queueHub) Reconcile(q *queue.Queue, now host.Time) *queue.Queue {
	h.mu.Lock()
	defer h.mu.Unlock()
	here := h.server.host.Relay()
	return q.Without(func(key secret.Digest, conn room.ConnID) bool {
		s := h.seekers[conn]
		return conn.Relay == here && (s == nil || s.Key != key)
	}, now)
}

// Publish implements [host.Audience].
func (h *queueHub) Publish() {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.board = h.State.Board()
	for _, s := range h.seekers {
		h.tell(s)
	}
}

func (h *queueHub) tell(s *seeker) {
	if !s.stored {
		return
	}
	reply, last := s.Update(h.board, h.server.host.Now())
	if reply != nil {
		s.client.send(reply)
	}
	if last {
		delete(h.seekers, s.Conn)
	}
}

func (c *client) handleQueue(cmd *protocol.Command) error {
	switch {
	case c.server.config.NoQueue:
		return protocol.NoQueue
	case cmd.Verb == protocol.Seek:
		return c.seek(cmd)
	}
	return c.server.host.Queue.ForClient(queue.Code, func(h *host.Hub[*queue.Queue]) error {
		err := h.Update(nil)
		if err == nil {
			c.send(new(h.Audience.(*queueHub).board.Count()))
		}
		return err
	})
}

func (c *client) seek(cmd *protocol.Command) error {
	s, key := c.server, secret.DigestOf(cmd.Key)
	if c.seeking == nil {
		hub := s.host.Queue.Acquire(queue.Code).Audience.(*queueHub)
		c.seeking = &seeking{hub: hub, browser: secret.DigestOf(cmp.Or(cmd.Browser, fmt.Sprint(c.id)))}
	}
	if key != c.seeking.key {
		if err := s.capacity.AllowSearch(c.allowed); err != nil {
			c.endSearch()
			return err
		}
		c.seeking.key = key
	}
	h := c.seeking.hub
	mine := h.expect(c, key)
	var refusal error
	err := s.host.Queue.Submit(queue.Code, func(q *queue.Queue, now host.Time) (next *queue.Queue) {
		next, refusal = q.Seek(queue.Search{Key: key, Browser: c.seeking.browser, Pace: cmd.Pace, Conn: c.id}, now)
		return next
	})
	if err = errors.Join(err, refusal); err != nil {
		c.endSearch()
		return err
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	mine.stored = true
	h.tell(mine)
	return nil
}

// expect returns a client's search, which from now on keeps its waiter in the queue.
func (h *queueHub) expect(c *client, key secret.Digest) *seeker {
	h.mu.Lock()
	defer h.mu.Unlock()
	s := h.seekers[c.id]
	if s == nil || s.Key != key {
		s = &seeker{Seeker: queue.Seeker{Key: key, Conn: c.id}, client: c}
		h.seekers[c.id] = s
	}
	s.stored = false
	return s
}

// endSearch takes the client out of the queue. A relay that stops leaves its waiters their places.
func (c *client) endSearch() {
	h := c.seeking.hub
	h.mu.Lock()
	_, waiting := h.seekers[c.id]
	delete(h.seekers, c.id)
	h.mu.Unlock()
	if waiting {
		// Any update reconciles, and one that fails is tried again.
		_ = c.server.host.Queue.Submit(queue.Code, func(q *queue.Queue, _ host.Time) *queue.Queue { return q })
	}
}
