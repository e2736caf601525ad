package server

import (
	"net/http"
	"net/netip"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"
)

// allowance is what one address may still do.
type allowance struct {
	connections   int // guarded by server.mu
	handshakes    *rate.Limiter
	rapidMessages *rate.Limiter
	newRooms      *rate.Limiter
	slowRooms     *rate.Limiter
	wrongCodes    *rate.Limiter
	openRooms     atomic.Int64
}

// per allows n at once, and n again in each period.
func per(period time.Duration, n int) *rate.Limiter {
	return rate.NewLimiter(rate.Limit(float64(n)/period.Seconds()), n)
}

// admit counts a new connection, to be given back with releaseConnection. If it
// is one too many, admit returns nil and an HTTP status.
func (s *Server) admit(address netip.Prefix) (*allowance, int) {
	limits := &s.config.Limits
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.admitted >= limits.Connections {
		return nil, http.StatusServiceUnavailable
	}
	a := s.allowances[address]
	if a == nil {
		a = &allowance{
			// Reconnecting must not be a way round the limits of one connection.
			handshakes:    per(handshakePeriod, 2*limits.AddressConnections),
			rapidMessages: per(burstSeconds*time.Second, burstSeconds*limits.AddressRate),
			newRooms:      per(time.Hour, limits.AddressRooms),
			slowRooms:     per(week, limits.AddressSlowRooms),
			wrongCodes:    per(time.Minute, limits.AddressWrongCodes),
		}
		s.allowances[address] = a
	}
	if a.connections >= limits.AddressConnections || !a.handshakes.Allow() {
		return nil, http.StatusTooManyRequests
	}
	a.connections++
	s.admitted++
	return a, 0
}

func (s *Server) releaseConnection(a *allowance) {
	s.mu.Lock()
	defer s.mu.Unlock()
	a.connections--
	s.admitted--
}

// forgetAddresses drops the allowances that are as good as new.
func (s *Server) forgetAddresses() {
	unused := func(l *rate.Limiter) bool { return l.Tokens() >= float64(l.Burst()) }
	s.mu.Lock()
	defer s.mu.Unlock()
	for address, a := range s.allowances {
		if a.connections == 0 && a.openRooms.Load() == 0 &&
			unused(a.handshakes) && unused(a.rapidMessages) && unused(a.newRooms) && unused(a.slowRooms) && unused(a.wrongCodes) {
			delete(s.allowances, address)
		}
	}
}

// countWrongCode holds back the answer once the address has sent too many, which
// slows a guesser who comes on a new connection each time.
func (c *client) countWrongCode() {
	c.wrongCodes++
	if !c.allowance.wrongCodes.Allow() {
		select {
		case <-time.After(guessPause):
		case <-c.server.stopping:
		}
	}
}

// guessing singles out a connection, so that one guesser cannot lock out a school.
func (c *client) guessing() bool {
	return c.wrongCodes >= typingMistakes && c.allowance.wrongCodes.Tokens() < 1
}
