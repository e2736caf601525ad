package store

import (
	"crypto/rand"
	"sync"
	"time"
)

// local is what the stores that serve one relay have in common. Every other
// relay is an earlier one.
type local struct {
	relay  int64
	secret [32]byte
	// inherited is the service time at which the last relay left the store.
	inherited time.Duration

	mu       sync.Mutex
	clock    time.Duration
	lastBeat time.Time
	retired  bool
	census   census
}

// census counts rooms. It also serves as the difference that a commit makes.
type census struct{ live, slow, attended int }

// add counts a record n times. One without a revision is no room.
func (c *census) add(r *Record, n int) {
	switch {
	case r.Revision == 0 || r.Closed:
	case r.Slow:
		c.slow += n
	default:
		c.live += n
	}
	if r.attended() {
		c.attended += n
	}
}

func newSecret() (secret [32]byte) {
	_, _ = rand.Read(secret[:]) // documented never to fail
	return secret
}

// Relay implements [Store].
func (l *local) Relay() int64 { return l.relay }

// Secret implements [Store].
func (l *local) Secret() [32]byte { return l.secret }

// Count implements [Store].
func (l *local) Count(slow bool) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if slow {
		return l.census.slow, nil
	}
	return l.census.live, nil
}

// Down implements [Store].
func (l *local) Down(relay int64) (time.Duration, bool, error) {
	return l.inherited, !l.alive(relay), nil
}

func (l *local) alive(relay int64) bool { return relay == l.relay }

// now is what the clock would read after a beat.
func (l *local) now() time.Duration {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.reading(time.Now())
}

func (l *local) reading(at time.Time) time.Duration {
	if l.retired {
		return l.clock
	}
	return l.clock + min(at.Sub(l.lastBeat), MaxGap)
}

// wind advances the clock to the present.
func (l *local) wind() time.Duration {
	l.mu.Lock()
	defer l.mu.Unlock()
	now := time.Now()
	l.clock, l.lastBeat = l.reading(now), now
	return l.clock
}
