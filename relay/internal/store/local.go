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
	// previousStop is the service time at which the last relay left the store.
	previousStop time.Duration

	mu            sync.Mutex
	clock         time.Duration
	lastHeartbeat time.Time
	retired       bool
	counts        counts
}

// counts also serves as the difference that a commit makes.
type counts struct {
	open     [kinds][2]int
	occupied int
}

func (c *counts) of(quota Quota) *int {
	if quota.Slow {
		return &c.open[quota.Kind][1]
	}
	return &c.open[quota.Kind][0]
}

// add counts a record n times. One without a revision does not exist.
func (c *counts) add(r *Record, n int) {
	if r.Revision != 0 && !r.Closed && r.Kind < kinds {
		*c.of(Quota{r.Kind, r.Slow}) += n
	}
	if r.occupied() {
		c.occupied += n
	}
}

func (c *counts) addAll(change *counts) {
	for kind := range c.open {
		c.open[kind][0] += change.open[kind][0]
		c.open[kind][1] += change.open[kind][1]
	}
	c.occupied += change.occupied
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
func (l *local) Count(quota Quota) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return *l.counts.of(quota), nil
}

// Down implements [Store].
func (l *local) Down(relay int64) (time.Duration, bool, error) {
	return l.previousStop, !l.alive(relay), nil
}

// Signal implements [Store]. No other relay is running.
func (l *local) Signal(string, []byte) error { return nil }

func (l *local) alive(relay int64) bool { return relay == l.relay }

// now is what the clock would read after a heartbeat.
func (l *local) now() time.Duration {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.reading(time.Now())
}

func (l *local) reading(at time.Time) time.Duration {
	if l.retired {
		return l.clock
	}
	return l.clock + min(at.Sub(l.lastHeartbeat), MaxGap)
}

func (l *local) advanceClock() time.Duration {
	l.mu.Lock()
	defer l.mu.Unlock()
	now := time.Now()
	l.clock, l.lastHeartbeat = l.reading(now), now
	return l.clock
}
