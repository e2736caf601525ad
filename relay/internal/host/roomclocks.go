package host

import (
	"time"

	"reversi/relay/internal/room"
	"reversi/relay/protocol"
)

const (
	// outageTail is how long rooms have to take in an outage that has ended.
	outageTail = 10 * time.Second
	// A pause ends on a multiple of graceStep, so that the watchers who come
	// from a dead relay do not each prolong it with a write.
	graceStep = 5 * time.Second
)

// elsewhere reports whether a connection is to another relay, running or not.
func (h *Host) elsewhere(conn room.ConnID) bool {
	return conn.Relay != 0 && conn.Relay != h.Relay()
}

// pauseForOutage stops the clocks of those whom this relay could not serve.
func (h *Host) pauseForOutage(r room.Room, now Time) room.Room {
	outage := h.latestOutage()
	if outage.until == 0 || now > outage.until+outageTail {
		return r
	}
	for _, who := range bothSeats {
		if !h.elsewhere(r.Holder(who)) {
			r = r.PauseClock(who, outage.from, outage.until)
		}
	}
	return r
}

// pauseForDownRelays stops the clocks of those whose relay is down, from its last heartbeat.
func (h *Host) pauseForDownRelays(r room.Room, now Time) (room.Room, error) {
	for _, who := range bothSeats {
		if holder := r.Holder(who); h.elsewhere(holder) {
			since, down, err := h.config.Store.Down(holder.Relay)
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
func (h *Host) pauseClocks(r *room.Room, at Moment) (err error) {
	if !r.Timed() || r.Closed() {
		return nil
	}
	if at.Loaded {
		if *r, err = h.pauseForDownRelays(*r, at.Now); err != nil {
			return err
		}
	}
	*r = h.pauseForOutage(*r, at.Now)
	return nil
}

// reclaims reports whether a change takes a timed game's seat from another relay.
func (h *Host) reclaims(last, next *room.Room) bool {
	moves := func(who protocol.Seat) bool {
		return h.elsewhere(last.Holder(who)) && next.Holder(who) != last.Holder(who)
	}
	return next.Timed() && (moves(protocol.Host) || moves(protocol.Guest))
}

// timeFor returns the time at which to change a room. Only the relay of the
// player to move knows whether that player could, so the others stop short of
// the room's next deadline.
func (h *Host) timeFor(r *room.Room, now Time) Time {
	if who, running := r.OnClock(); running && h.elsewhere(r.Holder(who)) {
		return min(now, r.Deadline()-1)
	}
	return now
}
