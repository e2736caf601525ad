package simulated

import (
	"cmp"
	"fmt"

	"reversi/relay/internal/queue"
	"reversi/relay/internal/room"
	"reversi/relay/internal/secret"
	"reversi/relay/protocol"
)

func (c *Conn) handleQueue(cmd *protocol.Command) error {
	r := c.relay
	switch {
	case r.NoQueue:
		return protocol.NoQueue
	case cmd.Verb == protocol.CountWaiters:
		c.reply(r.queue.Board().Count())
		return nil
	}
	c.browser = cmp.Or(c.browser, cmd.Browser, fmt.Sprint(c.id))
	search := queue.Search{Key: secret.DigestOf(cmd.Key), Browser: secret.DigestOf(c.browser), Pace: cmd.Pace, Conn: c.id}
	if c.seeker != nil && c.seeker.Key != search.Key {
		c.endSearch()
	}
	next, err := r.queue.Seek(search, r.at.Now)
	if err == nil {
		c.seeker = cmp.Or(c.seeker, &queue.Seeker{Key: search.Key, Conn: c.id})
		r.changeQueue(next)
	}
	return err
}

func (c *Conn) endSearch() {
	if r := c.relay; c.seeker != nil {
		c.seeker = nil
		r.changeQueue(r.queue.Without(func(_ secret.Digest, conn room.ConnID) bool { return conn == c.id }, r.at.Now))
	}
}

func (r *Relay) changeQueue(next *queue.Queue) {
	r.letters = append(r.letters, next.Letters(r.queue)...)
	r.queue = next
	board := next.Board()
	for _, c := range r.connections {
		if c.seeker == nil {
			continue
		}
		reply, last := c.seeker.Update(board, r.at.Now)
		if reply != nil {
			c.reply(*reply)
		}
		if last {
			c.seeker = nil
		}
	}
}
