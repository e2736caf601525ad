package server

import (
	"reversi/relay/internal/room"
	"reversi/relay/protocol"
)

// visit is a connection that waits to hear whether it may have a seat. A room has
// one request at a time, so a table needs only the latest.
type visit struct {
	client  *client
	request int64
}

func (c *client) peek(cmd *protocol.Command) error {
	return c.server.withTable(cmd.Code, func(t *table) error {
		if err := t.update(nil); err != nil {
			return err
		}
		preview, err := t.room.Preview(cmd.Key, t.server.now())
		if err == nil {
			c.send(&protocol.Reply{Verb: protocol.Preview, ID: cmd.ID, Snapshot: preview})
		}
		return err
	})
}

// requestSeat opens a request for a key that has no seat, and follows it.
func (t *table) requestSeat(c *client, cmd *protocol.Command) error {
	err := t.update(func(at room.Moment) (room.Room, error) { return t.room.RequestSeat(*cmd, at) })
	if err != nil {
		return err
	}
	t.visit = &visit{client: c, request: t.room.LatestSeatRequest()}
	t.tellVisitor(t.server.now())
	return nil
}

func (t *table) tellVisitor(now room.Time) {
	v := t.visit
	if v == nil {
		return
	}
	reply := protocol.Reply{Verb: protocol.Preview, Snapshot: t.room.VisitorPreview(v.request, now)}
	if t.room.Revision() == 0 {
		reply = protocol.Reply{Verb: protocol.Refused, Reason: protocol.NoRoom}
	}
	v.client.send(&reply)
	if reply.Snapshot.SeatRequest.Outcome != protocol.Open {
		t.visit = nil
	}
}

// visitOnly ends the client's visit to any table but this one, which may be nil.
// A visit keeps its table in hand, so that changes on other relays reach it.
func (c *client) visitOnly(next *table) {
	last := c.visiting
	if c.visiting = next; last == nil {
		return
	}
	last.mu.Lock()
	if last != next && last.visit != nil && last.visit.client == c {
		last.visit = nil
	}
	last.mu.Unlock()
	c.server.release(last)
}
