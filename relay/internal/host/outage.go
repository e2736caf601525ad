package host

import (
	"time"

	"reversi/relay/internal/store"
)

// The service clock stops within two seconds of the last relay, which is enough
// for deadlines of minutes. A game clock needs more: it must not run while this
// relay or the store keeps its player from moving, though other relays go on.
const (
	// stallAge is the age of a heartbeat from which the relay or its store has stalled.
	stallAge = store.HeartbeatInterval * 3 / 2
	// resumeDelay lets players see that play is possible again.
	resumeDelay = time.Second
)

// span is a stretch of service time.
type span struct{ from, until Time }

// joined returns the outage that began after a good heartbeat and lasts until a
// moment, as one with the last if they touch.
func (last span) joined(good, until Time) span {
	if last.until == 0 || last.until < good {
		return span{good, until}
	}
	return span{last.from, max(last.until, until)}
}

// noteOutage records that the store could not be used between two moments.
func (h *Host) noteOutage(good, now Time) {
	h.health.mu.Lock()
	defer h.health.mu.Unlock()
	h.health.outage = h.health.outage.joined(good, now+resumeDelay)
}

// noteClockWentBack follows a failover to a replica that lacks the last heartbeats. The times
// that this relay had noted now lie in the future.
func (h *Host) noteClockWentBack(now Time) {
	h.config.Log.Warn("the store has gone back in time, and may have lost the last moves")
	h.health.mu.Lock()
	defer h.health.mu.Unlock()
	h.health.outage = span{max(now-store.MaxGap, 0), now + resumeDelay}
}

// latestOutage may be over, or still under way.
func (h *Host) latestOutage() span {
	last := h.heartbeat.Load() // first, since writeHeartbeat notes a gap before it replaces this
	h.health.mu.Lock()
	defer h.health.mu.Unlock()
	if time.Since(last.received) > stallAge {
		return h.health.outage.joined(last.now, last.now+store.MaxGap+resumeDelay)
	}
	return h.health.outage
}

// Outage reports whether game clocks stand still for the store's sake.
func (h *Host) Outage() bool { return h.Now() < h.latestOutage().until }

// OutageBegan returns the start of the latest outage.
func (h *Host) OutageBegan() Time { return h.latestOutage().from }
