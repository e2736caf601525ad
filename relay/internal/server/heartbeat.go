package server

import (
	"time"

	"reversi/relay/internal/room"
	"reversi/relay/internal/store"
)

// heartbeat is what the store answered to the last one, and when.
type heartbeat struct {
	now      room.Time
	received time.Time
	// floor is the last reading before the heartbeat, which time never goes behind.
	floor room.Time
	// listenFailed is set while the other relays' changes do not arrive.
	listenFailed bool
}

// now reads the service clock. Like the store's, it stops soon after the heartbeats do.
func (s *Server) now() room.Time {
	last := s.heartbeat.Load()
	return max(last.now+min(time.Since(last.received), store.MaxGap), last.floor)
}

func (s *Server) writeHeartbeat() error {
	answer, err := s.config.Store.Heartbeat()
	if err != nil {
		return err
	}
	next := &heartbeat{now: answer.Now, received: time.Now(), listenFailed: answer.ListenErr != nil}
	if last := s.heartbeat.Load(); last != nil {
		if next.floor = s.now(); next.received.Sub(last.received) > stallAge {
			s.noteOutage(last.now, max(next.now, next.floor))
		}
	}
	s.heartbeat.Store(next)
	switch {
	case next.listenFailed:
		s.eachHub((*hub).refresh) // play goes on, a heartbeat late
	case s.outage():
		s.eachHub((*hub).runDeadlines) // which stores the time given back
	}
	// Heartbeats must go on during a long sweep, or the other relays would take over.
	if len(answer.Due) > 0 && s.sweeping.CompareAndSwap(false, true) {
		s.working.Go(func() {
			s.sweep(answer.Due)
			s.sweeping.Store(false)
		})
	}
	return nil
}

func (s *Server) runHeartbeat() {
	if err := s.writeHeartbeat(); err != nil {
		s.storeFailed(err)
	} else {
		s.storeAnswered()
	}
}
