package server

import (
	"io"
	"net/http"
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

func (s *Server) storeFailed(cause error) {
	s.noteOutage(s.heartbeat.Load().now, s.now())
	s.health.mu.Lock()
	defer s.health.mu.Unlock()
	if text := cause.Error(); len(s.health.causes) < maxCauses && !slices.Contains(s.health.causes, text) {
		s.health.causes = append(s.health.causes, text)
		s.config.Log.Error("the store is failing; commands are refused until it works", "cause", cause)
	}
	s.health.failedAt = time.Now()
}

func (s *Server) storeAnswered() {
	s.health.mu.Lock()
	defer s.health.mu.Unlock()
	if len(s.health.causes) > 0 && time.Since(s.health.failedAt) > recoveryTime {
		s.health.causes = nil
		s.config.Log.Info("the store works again")
	}
}

func (s *Server) serveHealth(w http.ResponseWriter, _ *http.Request) {
	s.health.mu.Lock()
	failing := len(s.health.causes) > 0
	s.health.mu.Unlock()
	w.Header().Set("Cache-Control", "no-store")
	switch {
	case s.stopped():
		http.Error(w, "stopping", http.StatusServiceUnavailable)
	case failing || time.Since(s.heartbeat.Load().received) > overdue:
		http.Error(w, "the store is failing", http.StatusServiceUnavailable)
	case s.heartbeat.Load().listenFailed:
		http.Error(w, "not hearing the other relays", http.StatusServiceUnavailable)
	default:
		_, _ = io.WriteString(w, "ok\n")
	}
}
