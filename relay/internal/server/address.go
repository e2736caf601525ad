package server

import (
	"errors"
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"
)

// ParseProxy reads one address or a range such as 10.0.0.0/8.
func ParseProxy(text string) (netip.Prefix, error) {
	if address, err := netip.ParseAddr(text); err == nil {
		address = address.Unmap()
		return address.Prefix(address.BitLen())
	}
	prefix, err := netip.ParsePrefix(text)
	if err != nil {
		return prefix, errors.New("want an IP address or a range, such as 127.0.0.1 or 10.0.0.0/8")
	}
	return prefix, nil
}

// addressOf returns whom a request counts against. Each proxy appends its peer
// to X-Forwarded-For, so the list is believed from the right, for as long as
// its writers are trusted.
func (s *Server) addressOf(r *http.Request) netip.Prefix {
	address := parseHop(r.RemoteAddr)
	hops := strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")
	for _, hop := range slices.Backward(hops) {
		trusted := slices.ContainsFunc(s.config.Proxies, func(p netip.Prefix) bool { return p.Contains(address) })
		forwarded := parseHop(hop)
		if !trusted || !forwarded.IsValid() {
			break
		}
		address = forwarded
	}
	// One IPv6 subscriber has a whole /64 to choose from.
	network, _ := address.Prefix(min(address.BitLen(), 64))
	return network
}

func parseHop(text string) netip.Addr {
	text = strings.TrimSpace(text)
	address, err := netip.ParseAddr(text)
	if err != nil {
		withPort, _ := netip.ParseAddrPort(text)
		address = withPort.Addr()
	}
	return address.Unmap().WithZone("")
}

// allowance is what one address may still do.
type allowance struct {
	connections int // guarded by server.mu
	handshakes  *rate.Limiter
	hurried     *rate.Limiter
	newRooms    *rate.Limiter
	slowRooms   *rate.Limiter
	wrongCodes  *rate.Limiter
	openRooms   atomic.Int64
}

// per allows n at once, and n again in each period.
func per(period time.Duration, n int) *rate.Limiter {
	return rate.NewLimiter(rate.Limit(float64(n)/period.Seconds()), n)
}

// admit counts a new connection, to be taken off with discharge. If it is one
// too many, admit returns nil and an HTTP status.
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
			handshakes: per(handshakePeriod, 2*limits.AddressConnections),
			hurried:    per(burstSeconds*time.Second, burstSeconds*limits.AddressRate),
			newRooms:   per(time.Hour, limits.AddressRooms),
			slowRooms:  per(week, limits.AddressSlowRooms),
			wrongCodes: per(time.Minute, limits.AddressWrongCodes),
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

func (s *Server) discharge(a *allowance) {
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
			unused(a.handshakes) && unused(a.hurried) && unused(a.newRooms) && unused(a.slowRooms) && unused(a.wrongCodes) {
			delete(s.allowances, address)
		}
	}
}
