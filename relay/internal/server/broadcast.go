package server

import (
	"time"

	"reversi/relay/internal/room"
	"reversi/relay/protocol"
)

const (
	// viewDelay lets the players hear of a move before hundreds of watchers
	// compete for the processor, and merges changes that come together.
	viewDelay = 20 * time.Millisecond
	// countInterval bounds the writes that watchers cause by coming and going.
	countInterval = time.Second
)

// broadcast is a room's watchers on this relay. A goroutine of its own writes to
// them, outside the hub's lock, so all that they cost a player is a signal.
type broadcast struct {
	// shown tells who has the latest view. The hub's lock guards it and stale.
	shown map[*client]bool
	// stale is set when nobody has it, whatever shown says.
	stale  bool
	wanted chan struct{}
	// counted is when, on the server's uptime, the room was last told how many watch.
	counted time.Duration
}

func (b *broadcast) signal() {
	select {
	case b.wanted <- struct{}{}:
	default:
	}
}

// notifyWatchers has the room shown again.
func (h *roomHub) notifyWatchers() {
	if b := h.broadcast; b != nil {
		b.stale = true
		b.signal()
	}
}

func (h *roomHub) startBroadcast() {
	s := h.server
	b := &broadcast{shown: map[*client]bool{}, wanted: make(chan struct{}, 1), counted: s.uptime() - countInterval}
	h.broadcast = b
	h.Retain()
	others := h.State.WatchedOn()
	s.host.Go(func() {
		defer h.Release()
		s.forgetWatchersOfStopped(h.Code, others)
		recount := time.NewTimer(countInterval)
		defer recount.Stop()
		for {
			select {
			case <-b.wanted:
				time.Sleep(viewDelay)
			case <-recount.C:
			case <-s.host.Halting():
				return
			}
			message, receivers, next := h.nextView(b)
			for _, c := range receivers {
				c.write(message)
			}
			if next == 0 {
				return
			}
			recount.Reset(next)
		}
	})
}

// forgetWatchersOfStopped keeps watchers who come back after a restart from
// counting twice. If it fails, their old count still runs out.
func (s *Server) forgetWatchersOfStopped(code string, relays []int64) {
	for _, relay := range relays {
		if relay == s.host.Relay() {
			continue
		}
		if _, down, err := s.config.Store.Down(relay); err == nil && down {
			s.withRoom(code, func(h *roomHub) { h.storeWatchers(relay, 0) })
		}
	}
}

func (h *roomHub) storeWatchers(relay int64, watchers int) {
	_ = h.change(func(at room.Moment) (room.Room, error) { return h.State.CountWatchers(relay, watchers, at.Now), nil })
}

// nextView returns the view and those who lack it. next is the time until the
// watchers must be counted again, or zero if the broadcast has ended.
func (h *roomHub) nextView(b *broadcast) (message []byte, receivers []*client, next time.Duration) {
	h.Lock()
	defer h.Unlock()
	next = h.countWatchers(b)
	for c, shown := range b.shown {
		if b.stale || !shown {
			b.shown[c], receivers = true, append(receivers, c)
		}
	}
	b.stale = false
	reply := protocol.Reply{Verb: protocol.View, Snapshot: h.State.View(h.server.host.Now())}
	if h.State.Revision() == 0 {
		reply = protocol.Reply{Verb: protocol.Refused, Reason: protocol.NoRoom}
	}
	h.complete(&reply.Snapshot, protocol.CanWatch)
	_, counted := h.State.Watchers(h.server.host.Relay())
	if h.State.Revision() == 0 || h.State.Closed() || len(b.shown) == 0 && counted == 0 {
		for c := range b.shown {
			c.watchlist.remove(h.Code)
		}
		h.broadcast, next = nil, 0
	}
	return reply.Append(nil), receivers, next
}

// countWatchers stores this relay's number in the room, where the players and the
// other relays find it. It returns the time until that is next due.
func (h *roomHub) countWatchers(b *broadcast) time.Duration {
	s := h.server
	relay := s.host.Relay()
	untilDue := func() time.Duration {
		if _, stored := h.State.Watchers(relay); stored != len(b.shown) {
			return b.counted + countInterval - s.uptime()
		}
		return b.counted + room.RecountInterval - s.uptime()
	}
	if untilDue() <= 0 && !s.host.Halted() {
		h.storeWatchers(relay, len(b.shown)) // if it fails, the numbers still differ and it is soon due again
		b.counted = s.uptime()
	}
	return max(untilDue(), viewDelay)
}
