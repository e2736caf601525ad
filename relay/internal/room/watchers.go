package room

import (
	"slices"
	"time"
)

const (
	// watcherLease is how long a relay's count of watchers holds, so that the
	// count of a relay that has died does not stay.
	watcherLease = 30 * time.Second
	// RecountInterval is how often a relay that has watchers must say so.
	RecountInterval = watcherLease * 2 / 3
)

// watcherCounts is a room's watchers on each relay. It is nil if there are none.
type watcherCounts struct{ counts []relayCount }

type relayCount struct {
	relay    int64
	watchers int
	until    Time
}

func (w *watcherCounts) all() []relayCount {
	if w == nil {
		return nil
	}
	return w.counts
}

func (w *watcherCounts) deadline() (first Time) {
	for _, c := range w.all() {
		first = earliest(first, c.until)
	}
	return first
}

func (w *watcherCounts) without(gone func(relayCount) bool) *watcherCounts {
	if counts := slices.DeleteFunc(slices.Clone(w.all()), gone); len(counts) > 0 {
		return &watcherCounts{counts}
	}
	return nil
}

// Watchers returns how many watch on all relays, and how many of them on one.
func (r *Room) Watchers(relay int64) (all, there int) {
	for _, c := range r.watcherCounts.all() {
		if all += c.watchers; c.relay == relay {
			there = c.watchers
		}
	}
	return all, there
}

// WatchedOn returns the relays that have watchers.
func (r *Room) WatchedOn() (relays []int64) {
	for _, c := range r.watcherCounts.all() {
		relays = append(relays, c.relay)
	}
	return relays
}

// CountWatchers returns the room once a relay has told how many watch there.
func (r Room) CountWatchers(relay int64, watchers int, now Time) Room {
	if _, before := r.Watchers(relay); r.revision == 0 || r.Closed() || watchers == 0 && before == 0 {
		return r
	}
	r.watcherCounts = r.watcherCounts.without(func(c relayCount) bool { return c.relay == relay })
	if watchers > 0 {
		r.watcherCounts = &watcherCounts{append(r.watcherCounts.all(), relayCount{relay, watchers, now + watcherLease})}
	}
	r.revision++
	return r
}
