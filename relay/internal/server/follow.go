package server

import (
	"strings"
	"sync"
	"sync/atomic"

	"reversi/relay/internal/event"
	"reversi/relay/protocol"
)

// follower is one connection's interest in one event. It keeps the event's hub in use, so
// that changes on other relays reach it. A slow reader skips states, and is never dropped for it.
type follower struct {
	client *client
	hub    *eventHub
	// id is that of the Follow, for the refusal that ends it.
	id    int64
	ended atomic.Bool

	mu   sync.Mutex
	feed event.Follower
	// unsent is the rest of the messages of one state.
	unsent [][]byte
	issue  *issue
}

func (c *client) follow(cmd *protocol.Command) error {
	for code, f := range c.following {
		if code == cmd.Code || f.ended.Load() {
			c.unfollow(code)
		}
	}
	if len(c.following) >= protocol.MaxFollowed {
		return protocol.TooManyFollowed
	}
	f := &follower{client: c, id: cmd.ID}
	f.feed.Key, f.feed.Organiser, f.feed.Brief = strings.Clone(cmd.Key), strings.Clone(cmd.Event.Organiser), cmd.Event.Brief
	err := c.withEvent(cmd.Code, func(h *eventHub) error {
		if err := h.Update(nil); err != nil {
			return err
		}
		if absence := h.State.Absence(); absence != "" {
			return absence
		}
		f.hub = h
		h.Retain()
		h.add(f)
		return nil
	})
	if err != nil {
		return err
	}
	if c.following == nil {
		c.following = map[string]*follower{}
	}
	c.following[f.hub.Code] = f
	if !f.flush() {
		f.hub.announce()
	}
	return nil
}

func (c *client) unfollow(code string) {
	f := c.following[code]
	if f == nil {
		return
	}
	delete(c.following, code)
	f.mu.Lock()
	f.end()
	f.mu.Unlock()
	f.hub.Release()
}

func (f *follower) end() {
	f.ended.Store(true)
	f.hub.remove(f)
}

// flush writes what the follower lacks for as long as it reads, and reports whether that was all.
func (f *follower) flush() bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	for !f.ended.Load() {
		switch latest := f.hub.latestIssue(); {
		case len(f.unsent) == 0 && latest == f.issue:
			return true
		case f.client.conn.backlogged():
			return false
		case len(f.unsent) > 0:
			f.client.writeLarge(f.unsent[0])
			f.unsent = f.unsent[1:]
		case latest.state.Revision() == 0:
			// An event that is deleted closes first. This one may only be unreadable, and another Follow will tell.
			f.client.send(eventRefusal(f.hub.Code, f.id, protocol.Unavailable))
			f.end()
		case latest.state.Closed():
			f.client.send(eventRefusal(f.hub.Code, f.id, protocol.EventDeleted))
			f.end()
		default:
			f.issue, f.unsent = latest, f.feed.Update(latest.bulletin(), f.client.server.host.Now())
		}
	}
	return true
}

// catchUp waits until the follower has been sent the latest state.
func (f *follower) catchUp() {
	for !f.flush() && f.client.awaitReader() {
	}
}
