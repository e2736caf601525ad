package server

import (
	"maps"
	"sync"

	"reversi/relay/internal/limit"
	"reversi/relay/protocol"
)

// watchlist is the rooms that one connection watches. A room is added and
// removed under its hub's lock.
type watchlist struct {
	mu    sync.Mutex
	codes map[string]bool
}

func (l *watchlist) add(code string) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	if !l.codes[code] && len(l.codes) >= protocol.MaxWatched {
		return protocol.TooManyWatched
	}
	l.codes[code] = true
	return nil
}

func (l *watchlist) remove(code string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	delete(l.codes, code)
}

func (l *watchlist) all() map[string]bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return maps.Clone(l.codes)
}

func (c *client) watch(token string) error {
	code, ok := c.server.tokens.code(token)
	if !ok {
		return protocol.NoRoom
	}
	return c.withRoom(code, func(h *roomHub) error { return h.addWatcher(c) })
}

func (c *client) unwatch(token string) {
	if code, ok := c.server.tokens.code(token); ok && c.watchlist != nil {
		c.server.withRoom(code, func(h *roomHub) { h.removeWatcher(c) })
	}
}

func (c *client) unwatchAll() {
	if c.watchlist == nil {
		return
	}
	for code := range c.watchlist.all() {
		c.server.withRoom(code, func(h *roomHub) { h.removeWatcher(c) })
	}
}

func (h *roomHub) addWatcher(c *client) error {
	if err := h.Update(nil); err != nil {
		return err
	}
	if h.State.Revision() == 0 {
		return protocol.NoRoom
	}
	if h.broadcast == nil {
		h.startBroadcast()
	}
	b := h.broadcast
	all, here := h.State.Watchers(h.server.host.Relay())
	var displaced *client
	if _, again := b.shown[c]; !again && all-here+len(b.shown) >= h.server.config.Limits.RoomWatchers {
		if displaced = b.givesWayTo(c); displaced == nil {
			return protocol.TooManyWatchers
		}
	}
	if c.watchlist == nil {
		c.watchlist = &watchlist{codes: map[string]bool{}}
	}
	if err := c.watchlist.add(h.Code); err != nil {
		return err
	}
	if displaced != nil {
		h.removeWatcher(displaced)
		reply := protocol.Reply{Verb: protocol.Refused, Reason: protocol.TooManyWatchers}
		h.complete(&reply.Snapshot, protocol.CanWatch)
		displaced.send(&reply)
	}
	b.shown[c] = false
	b.signal()
	return nil
}

// givesWayTo returns the watcher of a full room whose place a newcomer takes, or nil. It is the
// latest from the address that has the most, so that no one address can keep the others out.
func (b *broadcast) givesWayTo(newcomer *client) (latest *client) {
	counts := map[*limit.Allowance]int{}
	for c := range b.shown {
		counts[c.allowed.Address]++
	}
	most := counts[newcomer.allowed.Address] + 1
	for c := range b.shown {
		if n := counts[c.allowed.Address]; n > most || n == most && latest != nil && c.id.Connection > latest.id.Connection {
			most, latest = n, c
		}
	}
	return latest
}

func (h *roomHub) removeWatcher(c *client) {
	c.watchlist.remove(h.Code)
	if b := h.broadcast; b != nil {
		delete(b.shown, c)
		b.signal()
	}
}
