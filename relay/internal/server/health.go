package server

import (
	"io"
	"net/http"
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
)

// health remembers the store's failures, so that an outage is logged once.
type health struct {
	mu       sync.Mutex
	failing  bool
	failedAt time.Time
	outage   span
}

func (s *Server) storeFailed(cause error) {
	s.noteOutage(s.heartbeat.Load().now, s.now())
	s.health.mu.Lock()
	defer s.health.mu.Unlock()
	if !s.health.failing {
		s.config.Log.Error("the store is failing; commands are refused until it works", "cause", cause)
	}
	s.health.failing, s.health.failedAt = true, time.Now()
}

func (s *Server) storeAnswered() {
	s.health.mu.Lock()
	defer s.health.mu.Unlock()
	if s.health.failing && time.Since(s.health.failedAt) > recoveryTime {
		s.health.failing = false
		s.config.Log.Info("the store works again")
	}
}

func (s *Server) serveHealth(w http.ResponseWriter, _ *http.Request) {
	s.health.mu.Lock()
	failing := s.health.failing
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
