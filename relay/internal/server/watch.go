package server

import (
	"maps"
	"sync"

	"reversi/relay/protocol"
)

// watchlist is the rooms that one connection watches. A room is added and
// removed under its table's lock.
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
	return c.server.withTable(code, func(t *table) error { return t.addWatcher(c) })
}

func (c *client) unwatch(token string) {
	if code, ok := c.server.tokens.code(token); ok && c.watchlist != nil {
		c.server.inHand(code, func(t *table) { t.removeWatcher(c) })
	}
}

func (c *client) unwatchAll() {
	if c.watchlist == nil {
		return
	}
	for code := range c.watchlist.all() {
		c.server.inHand(code, func(t *table) { t.removeWatcher(c) })
	}
}

func (t *table) addWatcher(c *client) error {
	if err := t.update(nil); err != nil {
		return err
	}
	if t.room.Revision() == 0 {
		return protocol.NoRoom
	}
	if t.broadcast == nil {
		t.startBroadcast()
	}
	b := t.broadcast
	all, here := t.room.Watchers(t.server.config.Store.Relay())
	if _, again := b.shown[c]; !again && all-here+len(b.shown) >= t.server.config.Limits.RoomWatchers {
		return protocol.TooManyWatchers
	}
	if c.watchlist == nil {
		c.watchlist = &watchlist{codes: map[string]bool{}}
	}
	if err := c.watchlist.add(t.code); err != nil {
		return err
	}
	b.shown[c] = false
	b.signal()
	return nil
}

func (t *table) removeWatcher(c *client) {
	c.watchlist.remove(t.code)
	if b := t.broadcast; b != nil {
		delete(b.shown, c)
		b.signal()
	}
}
