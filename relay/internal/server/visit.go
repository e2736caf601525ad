package server

import (
	"reversi/relay/internal/room"
	"reversi/relay/protocol"
)

// visit is a connection that waits to hear whether it may have a seat. A room has
// one request at a time, so a hub needs only the latest.
type visit struct {
	client  *client
	request int64
}

func (c *client) peek(cmd *protocol.Command) error {
	return c.withRoom(cmd.Code, func(h *roomHub) error {
		if err := h.Update(nil); err != nil {
			return err
		}
		return h.sendPreview(c, cmd.Key, cmd)
	})
}

// sendPreview answers a command with the room as a key sees it, or as the code alone does.
func (h *roomHub) sendPreview(c *client, key string, cmd *protocol.Command) error {
	preview, err := h.State.Preview(key, h.server.host.Now())
	if err != nil {
		return err
	}
	if ofSeat := preview.Claim > 0; ofSeat {
		h.complete(&preview, cmd.Can)
	}
	c.send(&protocol.Reply{Verb: protocol.Preview, ID: cmd.ID, Snapshot: preview})
	return nil
}

// requestSeat opens a request for a key that has no seat, and follows it.
func (h *roomHub) requestSeat(c *client, cmd *protocol.Command) error {
	err := h.change(func(at room.Moment) (room.Room, error) { return h.State.RequestSeat(*cmd, at) })
	if err != nil {
		return err
	}
	h.visit = &visit{client: c, request: h.State.LatestSeatRequest()}
	h.notifyVisitor(h.server.host.Now())
	return nil
}

func (h *roomHub) notifyVisitor(now room.Time) {
	v := h.visit
	if v == nil {
		return
	}
	reply := protocol.Reply{Verb: protocol.Preview, Snapshot: h.State.VisitorPreview(v.request, now)}
	if h.State.Revision() == 0 {
		reply = protocol.Reply{Verb: protocol.Refused, Reason: protocol.NoRoom}
	}
	v.client.send(&reply)
	if reply.Snapshot.SeatRequest.Outcome != protocol.Open {
		h.visit = nil
	}
}

// visitOnly ends the client's visit to any hub but this one, which may be nil.
// A visit keeps its hub in use, so that changes on other relays reach it.
func (c *client) visitOnly(next *roomHub) {
	last := c.visiting
	if c.visiting = next; last == nil {
		return
	}
	last.Lock()
	if last != next && last.visit != nil && last.visit.client == c {
		last.visit = nil
	}
	last.Unlock()
	last.Release()
}
