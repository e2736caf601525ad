package server

import (
	"github.com/gorilla/websocket"

	"reversi/relay/internal/host"
	"reversi/relay/internal/room"
	"reversi/relay/protocol"
)

// Publish implements [host.Audience].
func (h *roomHub) Publish() {
	if h.State.Closed() || h.State.Revision() == 0 {
		h.server.capacity.Refund(h.Code)
	}
	now := h.server.host.Now()
	for _, c := range h.players {
		if c != nil {
			h.sendSnapshot(c, now)
		}
	}
	h.notifyVisitor(now)
	h.notifyWatchers()
}

func (h *roomHub) snapshot(c *client, now room.Time) protocol.Snapshot {
	s := h.State.Snapshot(c.seat, now)
	h.complete(&s, c.can)
	return s
}

// complete adds to a snapshot what the room itself does not know.
func (h *roomHub) complete(s *protocol.Snapshot, can protocol.Features) {
	h.showOutage(s)
	if can&protocol.CanWatch != 0 {
		if h.token == "" {
			h.token = h.server.tokens.of(h.Code)
		}
		s.Token = h.token
	}
}

// sendSnapshot sends a player the room, or sends away one who no longer sits in it.
func (h *roomHub) sendSnapshot(c *client, now room.Time) {
	reason := h.State.Dismissal(c.seat, c.claim)
	switch {
	case reason != "":
		c.send(&protocol.Reply{Verb: protocol.Refused, Reason: reason})
		h.dismiss(c, websocket.CloseNormalClosure)
	case h.State.Holder(c.seat) != c.id && !h.State.Closed():
		// Either the same page is back on another connection, or this relay was
		// taken for dead. In both cases coming back does no harm.
		h.dismiss(c, websocket.CloseServiceRestart)
	default:
		c.send(&protocol.Reply{Verb: protocol.Room, Snapshot: h.snapshot(c, now)})
		if h.State.Closed() {
			h.dismiss(c, websocket.CloseNormalClosure)
		}
	}
}

func (h *roomHub) dismiss(c *client, code int) {
	h.players[c.seat] = nil
	c.startClosing(code)
}

// followOutages tells timed rooms when their clocks stop for the store's sake, and
// when they start again. Nothing can be stored meanwhile, so no change would.
func (s *Server) followOutages() {
	stopped := false
	s.host.Every(host.DeadlineInterval, func() {
		if s.host.Outage() == stopped {
			return
		}
		stopped = !stopped
		s.host.Rooms.Each(func(h *host.Hub[*room.Room]) {
			if _, running := h.State.OnClock(); running && !h.Rewinding() {
				h.Audience.Publish()
			}
		})
	})
}

// showOutage stops a snapshot's clock where an outage under way will leave it.
func (h *roomHub) showOutage(s *protocol.Snapshot) {
	if _, running := h.State.OnClock(); running && h.server.host.Outage() {
		s.Clocks = h.State.View(h.server.host.OutageBegan()).Clocks
		s.Running, s.Turn, s.Pause = false, 0, 0
	}
}
