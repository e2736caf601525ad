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

// audience is a room's watchers on each relay. A nil audience is none.
type audience struct{ shares []share }

type share struct {
	relay    int64
	watchers int
	until    Time
}

func (a *audience) all() []share {
	if a == nil {
		return nil
	}
	return a.shares
}

func (a *audience) deadline() (first Time) {
	for _, s := range a.all() {
		first = earliest(first, s.until)
	}
	return first
}

func (a *audience) without(gone func(share) bool) *audience {
	if shares := slices.DeleteFunc(slices.Clone(a.all()), gone); len(shares) > 0 {
		return &audience{shares}
	}
	return nil
}

// Watchers returns how many watch on all relays, and how many of them on one.
func (r *Room) Watchers(relay int64) (all, there int) {
	for _, s := range r.audience.all() {
		if all += s.watchers; s.relay == relay {
			there = s.watchers
		}
	}
	return all, there
}

// WatchedOn returns the relays that have watchers.
func (r *Room) WatchedOn() (relays []int64) {
	for _, s := range r.audience.all() {
		relays = append(relays, s.relay)
	}
	return relays
}

// CountWatchers returns the room once a relay has told how many watch there.
func (r Room) CountWatchers(relay int64, watchers int, now Time) Room {
	if _, before := r.Watchers(relay); r.revision == 0 || r.Closed() || watchers == 0 && before == 0 {
		return r
	}
	r.audience = r.audience.without(func(s share) bool { return s.relay == relay })
	if watchers > 0 {
		r.audience = &audience{append(r.audience.all(), share{relay, watchers, now + watcherLease})}
	}
	r.revision++
	return r
}
