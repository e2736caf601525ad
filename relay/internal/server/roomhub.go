package server

import (
	"reversi/relay/internal/host"
	"reversi/relay/internal/limit"
	"reversi/relay/internal/room"
	"reversi/relay/protocol"
)

// roomHub is the clients of one room on this relay. The hub's lock guards it.
type roomHub struct {
	*host.Hub[*room.Room]
	server    *Server
	players   [2]*client
	visit     *visit
	broadcast *broadcast
	phrases   *limit.Phrases
	// token is worked out when it is first needed.
	token string
}

func (s *Server) newRoomHub(h *host.Hub[*room.Room]) host.Audience[*room.Room] {
	return &roomHub{Hub: h, server: s}
}

func clientsOf(h *host.Hub[*room.Room]) *roomHub { return h.Audience.(*roomHub) }

func (s *Server) withRoom(code string, job func(*roomHub)) {
	s.host.Rooms.With(code, func(h *host.Hub[*room.Room]) { job(clientsOf(h)) })
}

func (c *client) withRoom(code string, job func(*roomHub) error) error {
	return c.server.host.Rooms.ForClient(code, func(h *host.Hub[*room.Room]) error { return job(clientsOf(h)) })
}

func (h *roomHub) change(apply func(room.Moment) (room.Room, error)) error {
	return h.server.host.ChangeRoom(h.Hub, apply)
}

// Reconcile implements [host.Audience].
func (h *roomHub) Reconcile(r *room.Room, now host.Time) *room.Room {
	for who, c := range h.players {
		holder := r.Holder(protocol.Seat(who))
		if holder.Relay == h.server.host.Relay() && (c == nil || c.id != holder) {
			r = host.Latest(r, r.Disconnect(protocol.Seat(who), h.server.host.RoomMoment(now)))
		}
	}
	return r
}

// command carries out a seated client's command and tells both players.
func (h *roomHub) command(c *client, cmd *protocol.Command) error {
	h.Lock()
	defer h.Unlock()
	before := h.State.Revision()
	if cmd.Revision > before {
		h.Revalidate()
	}
	err := h.change(func(at room.Moment) (room.Room, error) {
		if h.players[c.seat] != c {
			return *h.State, protocol.NotSeated
		}
		at.RoundTrip = c.roundTrip.latest
		return h.State.Apply(c.seat, *cmd, at)
	})
	if h.State.Timed() {
		c.measureRoundTrip()
	}
	if err == nil && h.State.Revision() == before {
		h.sendSnapshot(c, h.server.host.Now()) // a repeat still gets its answer
	}
	return err
}

// disconnect notes that a client's connection has ended.
func (h *roomHub) disconnect(c *client) {
	h.Lock()
	defer h.Unlock()
	if h.players[c.seat] != c {
		return
	}
	h.players[c.seat] = nil
	// A relay that stops leaves its seats to whichever relay runs next, rather
	// than write every room on its way out.
	if !h.server.host.Halted() {
		_ = h.Update(nil) // tried again if it fails
	}
}
