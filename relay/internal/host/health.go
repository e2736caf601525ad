package host

import (
	"errors"
	"slices"
	"sync"
	"time"

	"reversi/relay/internal/store"
)

const (
	// recoveryTime is how long the store must go without a failure to count as
	// well. A full disk can fail saves and still take heartbeats.
	recoveryTime = 3 * store.HeartbeatInterval
	// overdue is the age of a heartbeat that means a store that hangs.
	overdue = 5 * store.HeartbeatInterval
	// maxCauses bounds the lines logged in one outage, whose errors may each name another port.
	maxCauses = 10
)

// health remembers the store's failures, so that each cause of an outage is logged once.
type health struct {
	mu sync.Mutex
	// causes is empty while the store is well.
	causes   []string
	failedAt time.Time
	outage   span
}

// StoreFailed notes an error of the store.
func (h *Host) StoreFailed(cause error) {
	h.noteOutage(h.heartbeat.Load().now, h.Now())
	h.health.mu.Lock()
	defer h.health.mu.Unlock()
	if text := cause.Error(); len(h.health.causes) < maxCauses && !slices.Contains(h.health.causes, text) {
		h.health.causes = append(h.health.causes, text)
		h.config.Log.Error("the store is failing; commands are refused until it works", "cause", cause)
	}
	h.health.failedAt = time.Now()
}

func (h *Host) storeAnswered() {
	h.health.mu.Lock()
	defer h.health.mu.Unlock()
	if len(h.health.causes) > 0 && time.Since(h.health.failedAt) > recoveryTime {
		h.health.causes = nil
		h.config.Log.Info("the store works again")
	}
}

// Health returns why this relay should be given no players, or nil.
func (h *Host) Health() error {
	h.health.mu.Lock()
	failing := len(h.health.causes) > 0
	h.health.mu.Unlock()
	switch last := h.heartbeat.Load(); {
	case h.Halted():
		return errors.New("stopping")
	case failing || time.Since(last.received) > overdue:
		return errors.New("the store is failing")
	case last.listenFailed:
		return errors.New("not hearing the other relays")
	}
	return nil
}
