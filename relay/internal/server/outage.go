package server

import (
	"time"

	"reversi/relay/internal/room"
	"reversi/relay/internal/store"
	"reversi/relay/protocol"
)

// The service clock stops within two seconds of the last relay, which is enough
// for deadlines of minutes. A game clock needs more: it must not run while this
// relay or the store keeps its player from moving, though other relays go on.
const (
	// stallAge is the age of a heartbeat from which the relay or its store has stalled.
	stallAge = store.HeartbeatInterval * 3 / 2
	// resumeDelay lets players see that play is possible again.
	resumeDelay = time.Second
	// outageTail is how long rooms have to take in an outage that has ended.
	outageTail = 10 * time.Second
	// A pause ends on a multiple of graceStep, so that the watchers who come
	// from a dead relay do not each prolong it with a write.
	graceStep = 5 * time.Second
)

// span is a stretch of service time.
type span struct{ from, until room.Time }

// joined returns the outage that began after a good heartbeat and lasts until a
// moment, as one with the last if they touch.
func (last span) joined(good, until room.Time) span {
	if last.until == 0 || last.until < good {
		return span{good, until}
	}
	return span{last.from, max(last.until, until)}
}

// noteOutage records that the store could not be used between two moments.
func (s *Server) noteOutage(good, now room.Time) {
	s.health.mu.Lock()
	defer s.health.mu.Unlock()
	s.health.outage = s.health.outage.joined(good, now+resumeDelay)
}

// noteClockWentBack follows a failover to a replica that lacks the last heartbeats. The times
// that this relay had noted now lie in the future.
func (s *Server) noteClockWentBack(now room.Time) {
	s.config.Log.Warn("the store has gone back in time, and may have lost the last moves")
	s.health.mu.Lock()
	defer s.health.mu.Unlock()
	s.health.outage = span{max(now-store.MaxGap, 0), now + resumeDelay}
}

// latestOutage may be over, or still under way.
func (s *Server) latestOutage() span {
	last := s.heartbeat.Load() // first, since writeHeartbeat notes a gap before it replaces this
	s.health.mu.Lock()
	defer s.health.mu.Unlock()
	if time.Since(last.received) > stallAge {
		return s.health.outage.joined(last.now, last.now+store.MaxGap+resumeDelay)
	}
	return s.health.outage
}

// outage reports whether game clocks stand still for the store's sake.
func (s *Server) outage() bool { return s.now() < s.latestOutage().until }

// elsewhere reports whether a connection is to another relay, running or not.
func (s *Server) elsewhere(conn room.ConnID) bool {
	return conn.Relay != 0 && conn.Relay != s.config.Store.Relay()
}

// pauseForOutage stops the clocks of those whom this relay could not serve.
func (s *Server) pauseForOutage(r room.Room, now room.Time) room.Room {
	outage := s.latestOutage()
	if outage.until == 0 || now > outage.until+outageTail {
		return r
	}
	for _, who := range [...]protocol.Seat{protocol.Host, protocol.Guest} {
		if !s.elsewhere(r.Holder(who)) {
			r = r.PauseClock(who, outage.from, outage.until)
		}
	}
	return r
}

// pauseForDownRelays stops the clocks of those whose relay is down, from its last heartbeat.
func (s *Server) pauseForDownRelays(r room.Room, now room.Time) (room.Room, error) {
	for _, who := range [...]protocol.Seat{protocol.Host, protocol.Guest} {
		if holder := r.Holder(who); s.elsewhere(holder) {
			since, down, err := s.config.Store.Down(holder.Relay)
			if err != nil {
				return r, err
			}
			if down {
				r = r.PauseClock(who, since, now.Truncate(graceStep)+room.ReturnGrace)
			}
		}
	}
	return r, nil
}

// pauseClocks gives a timed game back the time that was lost to outages. It checks
// on other relays only if the room was just read from the store, as it is for
// a player who comes back and for a seat that a heartbeat calls abandoned.
func (h *hub) pauseClocks(next *room.Room, now room.Time, loaded bool) (err error) {
	if !next.Timed() || next.Closed() {
		return nil
	}
	if loaded {
		if *next, err = h.server.pauseForDownRelays(*next, now); err != nil {
			h.server.storeFailed(err)
			h.current = false
			return err
		}
	}
	*next = h.server.pauseForOutage(*next, now)
	return nil
}

// reclaims reports whether a change takes a timed game's seat from another relay.
func (h *hub) reclaims(next *room.Room) bool {
	moves := func(who protocol.Seat) bool {
		return h.server.elsewhere(h.room.Holder(who)) && next.Holder(who) != h.room.Holder(who)
	}
	return next.Timed() && (moves(protocol.Host) || moves(protocol.Guest))
}

// timeFor returns the time at which to change a room. Only the relay of the
// player to move knows whether that player could, so the others stop short of
// the room's next deadline.
func (s *Server) timeFor(r *room.Room, now room.Time) room.Time {
	if who, running := r.OnClock(); running && s.elsewhere(r.Holder(who)) {
		return min(now, r.Deadline()-1)
	}
	return now
}
