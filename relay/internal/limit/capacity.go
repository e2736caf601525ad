package limit

import (
	"sync/atomic"

	"reversi/relay/internal/store"
	"reversi/relay/protocol"
)

// Capacity keeps what the store holds within the limits. An error of its methods
// is a [protocol.Refusal], or else the store's.
type Capacity struct {
	Creators

	store store.Store
	// These count what is on its way to the store.
	liveRooms, slowRooms, events, eventRooms atomic.Int64
}

// NewCapacity returns one that has reserved nothing.
func NewCapacity(limits *Limits, s store.Store) *Capacity {
	return &Capacity{Creators: Creators{limits: limits, rooms: map[string]creator{}}, store: s}
}

// reserve makes way for some records of a quota, or refuses them. Either way the
// caller calls done once they are stored or given up.
func (c *Capacity) reserve(quota store.Quota, coming *atomic.Int64, n, most int) (done func(), err error) {
	ahead := int(coming.Add(int64(n)))
	open, err := c.store.Count(quota)
	if err == nil && open+ahead > most {
		err = protocol.RelayFull
	}
	return func() { coming.Add(-int64(n)) }, err
}

func nothing() {}

// ReserveRoom makes way for a new room, or refuses it. Either way the caller
// calls done once the room is stored or given up.
func (c *Capacity) ReserveRoom(code string, slow bool, a *Allowance) (done func(), err error) {
	switch {
	case a.newRooms.Tokens() < 1:
		return nothing, protocol.TooFast // before the store is troubled
	case slow:
		done, err = c.reserve(store.SlowRooms, &c.slowRooms, 1, c.limits.SlowRooms)
	default:
		done, err = c.reserve(store.LiveRooms, &c.liveRooms, 1, c.limits.Rooms)
	}
	switch {
	case err != nil:
		return done, err
	case slow && !a.slowRooms.Allow(), !slow && !c.charge(code, a):
		return done, protocol.TooManyRooms
	case !a.newRooms.Allow():
		return done, protocol.TooFast
	}
	return done, nil
}

// ReserveEvent is [Capacity.ReserveRoom] for an event.
func (c *Capacity) ReserveEvent(a *Allowance) (done func(), err error) {
	if a.newEvents.Tokens() < 1 {
		return nothing, protocol.TooManyEvents
	}
	if done, err = c.reserve(store.Events, &c.events, 1, c.limits.Events); err == nil && !a.newEvents.Allow() {
		err = protocol.TooManyEvents
	}
	return done, err
}

// ReserveRound is [Capacity.ReserveRoom] for the rooms of a round. They do not count
// against the organiser's address, however many they are.
func (c *Capacity) ReserveRound(rooms int, a *Allowance) (done func(), err error) {
	if !a.rounds.Allow() {
		return nothing, protocol.TooFast
	}
	if rooms == 0 {
		return nothing, nil
	}
	return c.reserve(store.EventRooms, &c.eventRooms, rooms, c.limits.EventRooms)
}

// AllowSearch counts a new search for an opponent, or refuses it.
func (c *Capacity) AllowSearch(from *Connection) error {
	if !allowInMinute(&from.searches, searchesInMinute) || !from.Address.searches.Allow() {
		return protocol.TooFast
	}
	open, err := c.store.Count(store.LiveRooms)
	if err == nil && open >= c.limits.Rooms {
		return protocol.RelayFull
	}
	return err
}
