package simulated

import (
	"slices"

	"reversi/relay/protocol"
)

// watched returns the hub of the room that a token names, or nil.
func (r *Relay) watched(token string) *hub {
	for _, h := range r.hubs {
		if h.token == token && h.room.Revision() != 0 {
			return h
		}
	}
	return nil
}

func (c *Conn) watch(token string) error {
	h, others := c.relay.watched(token), 0
	for _, other := range c.relay.hubs {
		if other != h && slices.Contains(other.watchers, c) {
			others++
		}
	}
	switch {
	case h == nil:
		return protocol.NoRoom
	case others >= protocol.MaxWatched:
		return protocol.TooManyWatched
	}
	c.watcher = true
	if h.room.Closed() || slices.Contains(h.watchers, c) {
		c.reply(h.view())
		return nil
	}
	h.watchers = append(h.watchers, c)
	h.countWatchers() // a change, which shows everyone the room
	return nil
}

func (c *Conn) unwatch(token string) {
	if h := c.relay.watched(token); h != nil {
		h.removeWatcher(c)
	}
}

func (h *hub) removeWatcher(c *Conn) {
	if i := slices.Index(h.watchers, c); i >= 0 {
		h.watchers = slices.Delete(h.watchers, i, i+1)
		h.countWatchers()
	}
}

func (h *hub) countWatchers() {
	h.counted = h.relay.at.Now
	h.become(h.room.CountWatchers(relayID, len(h.watchers), h.counted))
}

func (h *hub) notifyWatchers() {
	for _, c := range h.watchers {
		c.reply(h.view())
	}
	if h.room.Revision() == 0 || h.room.Closed() {
		h.watchers = nil
	}
}

func (h *hub) view() protocol.Reply {
	reply := protocol.Reply{Verb: protocol.Refused, Reason: protocol.NoRoom}
	if h.room.Revision() != 0 {
		reply = protocol.Reply{Verb: protocol.View, Snapshot: h.room.View(h.relay.at.Now)}
	}
	reply.Snapshot.Token = h.token
	return reply
}
