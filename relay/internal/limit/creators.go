package limit

import (
	"errors"
	"sync"
	"time"

	"reversi/relay/internal/store"
)

const (
	// AuditInterval is needed because a room can close on another relay, unseen by this one. In each,
	// up to auditSize rooms are looked up that have been out of sight for
	// auditAge, or whose address is at its limit.
	AuditInterval = 5 * time.Second
	auditSize     = 100
	auditAge      = 10 * time.Minute
)

// Creators counts the open rooms of each address, slow ones apart. Who created a room
// is known only to the relay where it happened, since the store holds no address.
type Creators struct {
	limits *Limits

	mu    sync.Mutex
	rooms map[string]creator
}

type creator struct {
	allowance *Allowance
	// seen is when the room was last known to be open.
	seen time.Time
}

// charge counts a room against an address, unless that has too many.
func (c *Creators) charge(code string, a *Allowance) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	if _, charged := c.rooms[code]; charged {
		return true
	}
	if c.atLimit(a) {
		return false
	}
	a.openRooms.Add(1)
	c.rooms[code] = creator{allowance: a, seen: time.Now()}
	return true
}

func (c *Creators) atLimit(a *Allowance) bool {
	return int(a.openRooms.Load()) >= c.limits.AddressOpenRooms
}

// Refund follows a room's end, whoever created it.
func (c *Creators) Refund(code string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if made, charged := c.rooms[code]; charged {
		made.allowance.openRooms.Add(-1)
		delete(c.rooms, code)
	}
}

// Audit reads side by side, so that the store can batch its queries.
func (c *Creators) Audit(s store.Store) {
	var reading sync.WaitGroup
	for _, code := range c.toAudit() {
		reading.Go(func() {
			if record, err := s.Load(code); errors.Is(err, store.ErrNotFound) || err == nil && record.Closed {
				c.Refund(code)
			}
		})
	}
	reading.Wait()
}

func (c *Creators) toAudit() (codes []string) {
	now := time.Now()
	c.mu.Lock()
	defer c.mu.Unlock()
	// A map's order is random, so every room gets its turn.
	for code, made := range c.rooms {
		if age := now.Sub(made.seen); age >= auditAge || age >= AuditInterval && c.atLimit(made.allowance) {
			c.rooms[code] = creator{allowance: made.allowance, seen: now}
			if codes = append(codes, code); len(codes) == auditSize {
				break
			}
		}
	}
	return codes
}
