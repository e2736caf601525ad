package server

import (
	"time"

	"reversi/relay/internal/room"
	"reversi/relay/internal/store"
	"reversi/relay/protocol"
)

// heartbeat is what the store answered to the last one, and when.
type heartbeat struct {
	now             room.Time
	asked, received time.Time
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
	asked := time.Now()
	answer, err := s.config.Store.Heartbeat()
	if err != nil {
		return err
	}
	next := &heartbeat{now: answer.Now, asked: asked, received: time.Now(), listenFailed: answer.ListenErr != nil}
	if last := s.heartbeat.Load(); last != nil && next.now < last.now {
		s.noteClockWentBack(next.now)
	} else if last != nil {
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

// attempt is the next heartbeat, or the one under way.
type attempt struct {
	done chan struct{}
	err  error
}

func (s *Server) runHeartbeat() {
	err := s.writeHeartbeat()
	if err != nil {
		s.storeFailed(err)
	} else {
		s.storeAnswered()
	}
	ended := s.nextHeartbeat.Swap(&attempt{done: make(chan struct{})})
	ended.err = err
	close(ended.done)
}

// awaitTrueTime waits until [Server.now] can be trusted. A relay that has been frozen or cut off
// is behind the others, and a move stamped with its time would start the opponent's clock in the past.
func (s *Server) awaitTrueTime() error {
	// The first to end may have been under way during the freeze.
	for range 2 {
		next := s.nextHeartbeat.Load()
		if time.Since(s.heartbeat.Load().asked) <= store.MaxGap {
			break
		}
		select {
		case <-next.done:
			if next.err != nil {
				return next.err
			}
		case <-s.stopping:
			return protocol.Unavailable
		}
	}
	return nil
}
