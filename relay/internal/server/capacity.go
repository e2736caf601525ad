package server

import (
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"reversi/relay/internal/store"
	"reversi/relay/protocol"
)

const (
	// A room can close on another relay, unseen by this one. In each auditInterval
	// up to auditSize rooms are looked up that have been out of sight for
	// auditAge, or whose address is at its limit.
	auditInterval = 5 * time.Second
	auditSize     = 100
	auditAge      = 10 * time.Minute
)

// capacity keeps the number of open rooms within the limits. Who created a room
// is known only here, since the store holds no address.
type capacity struct {
	// Rooms on their way to the store.
	creatingLive, creatingSlow atomic.Int64

	mu sync.Mutex
	// creators has the open rooms that were created here, slow ones apart.
	creators map[string]creator
}

type creator struct {
	allowance *allowance
	// seen is when, on the server's uptime, the room was last known to be open.
	seen time.Duration
}

// reserveRoom makes way for a new room, or refuses it. Either way the caller
// calls done once the room is stored or given up.
func (s *Server) reserveRoom(code string, slow bool, a *allowance) (done func(), err error) {
	limits := &s.config.Limits
	creating, most := &s.capacity.creatingLive, limits.Rooms
	if slow {
		creating, most = &s.capacity.creatingSlow, limits.SlowRooms
	}
	ahead := int(creating.Add(1))
	done = func() { creating.Add(-1) }
	if a.newRooms.Tokens() < 1 {
		return done, protocol.TooFast // before the store is troubled
	}
	open, err := s.config.Store.Count(slow)
	switch {
	case err != nil:
		s.storeFailed(err)
		return done, err
	case open+ahead > most:
		return done, protocol.RelayFull
	case slow && !a.slowRooms.Allow(), !slow && !s.chargeRoom(code, a):
		return done, protocol.TooManyRooms
	case !a.newRooms.Allow():
		return done, protocol.TooFast
	}
	return done, nil
}

// chargeRoom counts a room against an address, unless that has too many.
func (s *Server) chargeRoom(code string, a *allowance) bool {
	s.capacity.mu.Lock()
	defer s.capacity.mu.Unlock()
	if _, charged := s.capacity.creators[code]; charged {
		return true
	}
	if s.atRoomLimit(a) {
		return false
	}
	a.openRooms.Add(1)
	s.capacity.creators[code] = creator{allowance: a, seen: s.uptime()}
	return true
}

func (s *Server) atRoomLimit(a *allowance) bool {
	return int(a.openRooms.Load()) >= s.config.Limits.AddressOpenRooms
}

// refundRoom follows a room's end, whoever created it.
func (s *Server) refundRoom(code string) {
	s.capacity.mu.Lock()
	defer s.capacity.mu.Unlock()
	if c, charged := s.capacity.creators[code]; charged {
		c.allowance.openRooms.Add(-1)
		delete(s.capacity.creators, code)
	}
}

// auditRooms reads side by side, so that the store can batch its queries.
func (s *Server) auditRooms() {
	var reading sync.WaitGroup
	for _, code := range s.roomsToAudit() {
		reading.Go(func() {
			if record, err := s.config.Store.Load(code); errors.Is(err, store.ErrNotFound) || err == nil && record.Closed {
				s.refundRoom(code)
			}
		})
	}
	reading.Wait()
}

func (s *Server) roomsToAudit() (codes []string) {
	now := s.uptime()
	s.capacity.mu.Lock()
	defer s.capacity.mu.Unlock()
	// A map's order is random, so every room gets its turn.
	for code, c := range s.capacity.creators {
		if age := now - c.seen; age >= auditAge || age >= auditInterval && s.atRoomLimit(c.allowance) {
			s.capacity.creators[code] = creator{allowance: c.allowance, seen: now}
			if codes = append(codes, code); len(codes) == auditSize {
				break
			}
		}
	}
	return codes
}
