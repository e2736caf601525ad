package limit

import (
	"errors"
	"net/netip"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"
)

// The reasons for which a connection is not admitted.
var (
	ErrRelayFull   = errors.New("the relay has too many connections")
	ErrAddressFull = errors.New("the address has too many connections")
)

// Allowance is what one address may still do.
type Allowance struct {
	connections   int // guarded by the lock of [Addresses]
	handshakes    *rate.Limiter
	rapidMessages *rate.Limiter
	newRooms      *rate.Limiter
	slowRooms     *rate.Limiter
	newEvents     *rate.Limiter
	rounds        *rate.Limiter
	searches      *rate.Limiter
	wrongCodes    *rate.Limiter
	openRooms     atomic.Int64
}

func newAllowance(limits *Limits) *Allowance {
	return &Allowance{
		// Reconnecting must not be a way round the limits of one connection.
		handshakes:    per(HandshakePeriod, 2*limits.AddressConnections),
		rapidMessages: per(BurstSeconds*time.Second, BurstSeconds*limits.AddressRate),
		newRooms:      per(time.Hour, limits.AddressRooms),
		slowRooms:     per(week, limits.AddressSlowRooms),
		newEvents:     per(week, limits.AddressEvents),
		rounds:        per(time.Hour, limits.AddressRounds),
		searches:      per(time.Hour, 2*limits.AddressRooms), // two make a room
		wrongCodes:    per(time.Minute, limits.AddressWrongCodes),
	}
}

// per allows n at once, and n again in each period.
func per(period time.Duration, n int) *rate.Limiter {
	return rate.NewLimiter(rate.Limit(float64(n)/period.Seconds()), n)
}

func (a *Allowance) asGoodAsNew() bool {
	used := func(l *rate.Limiter) bool { return l.Tokens() < float64(l.Burst()) }
	return a.connections == 0 && a.openRooms.Load() == 0 &&
		!slices.ContainsFunc([]*rate.Limiter{a.handshakes, a.rapidMessages, a.newRooms, a.slowRooms, a.newEvents, a.rounds, a.searches, a.wrongCodes}, used)
}

// AllowClosedRoom counts a room that is closed from the start, and still takes a place in the store.
func (a *Allowance) AllowClosedRoom() bool { return a.newRooms.Allow() }

// Addresses keeps the allowances of those who have connected lately.
type Addresses struct {
	limits *Limits

	mu         sync.Mutex
	allowances map[netip.Prefix]*Allowance
	admitted   int
}

// NewAddresses returns one that has seen nobody.
func NewAddresses(limits *Limits) *Addresses {
	return &Addresses{limits: limits, allowances: map[netip.Prefix]*Allowance{}}
}

// Admit counts a new connection, to be given back with [Addresses.Release].
func (s *Addresses) Admit(address netip.Prefix) (*Connection, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.admitted >= s.limits.Connections {
		return nil, ErrRelayFull
	}
	a := s.allowances[address]
	if a == nil {
		a = newAllowance(s.limits)
		s.allowances[address] = a
	}
	if a.connections >= s.limits.AddressConnections || !a.handshakes.Allow() {
		return nil, ErrAddressFull
	}
	a.connections++
	s.admitted++
	return &Connection{Address: a, messages: per(BurstSeconds*time.Second, BurstSeconds*s.limits.MessageRate)}, nil
}

// Release follows a connection's end.
func (s *Addresses) Release(c *Connection) {
	s.mu.Lock()
	defer s.mu.Unlock()
	c.Address.connections--
	s.admitted--
}

// Connections returns how many are open.
func (s *Addresses) Connections() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.admitted
}

// Forget drops the allowances that are as good as new. It is called in each [HandshakePeriod].
func (s *Addresses) Forget() {
	s.mu.Lock()
	defer s.mu.Unlock()
	for address, a := range s.allowances {
		if a.asGoodAsNew() {
			delete(s.allowances, address)
		}
	}
}
