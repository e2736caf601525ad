package server

import (
	"github.com/gorilla/websocket"

	"reversi/relay/internal/room"
	"reversi/relay/protocol"
)

func (h *hub) publish() {
	if h.lost != 0 && h.room.Revision() != 0 {
		return
	}
	now := h.server.now()
	for _, c := range h.players {
		if c != nil {
			h.sendSnapshot(c, now)
		}
	}
	h.notifyVisitor(now)
	h.notifyWatchers()
}

func (h *hub) snapshot(c *client, now room.Time) protocol.Snapshot {
	s := h.room.Snapshot(c.seat, now)
	h.complete(&s, c.can)
	return s
}

// complete adds to a snapshot what the room itself does not know.
func (h *hub) complete(s *protocol.Snapshot, can protocol.Features) {
	h.showOutage(s)
	if can&protocol.CanWatch != 0 {
		if h.token == "" {
			h.token = h.server.tokens.of(h.code)
		}
		s.Token = h.token
	}
}

// sendSnapshot sends a player the room, or sends away one who no longer sits in it.
func (h *hub) sendSnapshot(c *client, now room.Time) {
	reason := h.room.Dismissal(c.seat, c.claim)
	switch {
	case reason != "":
		c.send(&protocol.Reply{Verb: protocol.Refused, Reason: reason})
		h.dismiss(c, websocket.CloseNormalClosure)
	case h.room.Holder(c.seat) != c.id && !h.room.Closed():
		// Either the same page is back on another connection, or this relay was
		// taken for dead. In both cases coming back does no harm.
		h.dismiss(c, websocket.CloseServiceRestart)
	default:
		c.send(&protocol.Reply{Verb: protocol.Room, Snapshot: h.snapshot(c, now)})
		if h.room.Closed() {
			h.dismiss(c, websocket.CloseNormalClosure)
		}
	}
}

func (h *hub) dismiss(c *client, code int) {
	h.players[c.seat] = nil
	c.startClosing(code)
}

// followOutages tells timed rooms when their clocks stop for the store's sake, and
// when they start again. Nothing can be stored meanwhile, so no change would.
func (s *Server) followOutages() {
	stopped := false
	s.every(deadlineInterval, func() {
		if s.outage() == stopped {
			return
		}
		stopped = !stopped
		s.eachHub(func(h *hub) {
			if _, running := h.room.OnClock(); running {
				h.publish()
			}
		})
	})
}

// showOutage stops a snapshot's clock where an outage under way will leave it.
func (h *hub) showOutage(s *protocol.Snapshot) {
	if _, running := h.room.OnClock(); running && h.server.outage() {
		s.Clocks = h.room.View(h.server.latestOutage().from).Clocks
		s.Running, s.Turn, s.Pause = false, 0, 0
	}
}
