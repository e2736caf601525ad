package server

import (
	"sync"
	"time"

	"reversi/relay/internal/room"
	"reversi/relay/internal/store"
)

const (
	// patrolInterval is how late a room's deadline can be. One round over all
	// rooms costs less than a timer for each, reset at every move.
	patrolInterval = 250 * time.Millisecond
	// Connections are checked pulseChecks times in each ping interval.
	pulseChecks = 4
	// sweepers refresh rooms side by side, so that their writes share commits.
	sweepers = 128
)

// pulse is the service clock at the last beat.
type pulse struct {
	now      room.Time
	received time.Time
	// floor is the last reading before the beat, which time never goes behind.
	floor room.Time
	// unheard is set while the other relays' changes do not arrive.
	unheard bool
}

// now reads the service clock. Like the store's, it stops soon after the beats do.
func (s *Server) now() room.Time {
	p := s.pulse.Load()
	return max(p.now+min(time.Since(p.received), store.MaxGap), p.floor)
}

func (s *Server) every(interval time.Duration, job func()) {
	ticker := time.NewTicker(interval)
	defer ticker.Stop()
	for {
		select {
		case <-ticker.C:
			job()
		case <-s.stopping:
			return
		}
	}
}

func (s *Server) beat() error {
	answer, err := s.config.Store.Beat()
	if err != nil {
		return err
	}
	next := &pulse{now: answer.Now, received: time.Now(), unheard: answer.Unheard != nil}
	if last := s.pulse.Load(); last != nil {
		if next.floor = s.now(); next.received.Sub(last.received) > late {
			s.noteOutage(last.now, max(next.now, next.floor))
		}
	}
	s.pulse.Store(next)
	switch {
	case next.unheard:
		s.eachTable((*table).refresh) // play goes on, a beat late
	case s.outage():
		s.eachTable((*table).wake) // which stores the time given back
	}
	// Beats must go on during a long sweep, or the other relays would take over.
	if len(answer.Due) > 0 && s.sweeping.CompareAndSwap(false, true) {
		s.working.Go(func() {
			s.sweep(answer.Due)
			s.sweeping.Store(false)
		})
	}
	return nil
}

func (s *Server) keepTime() {
	if err := s.beat(); err != nil {
		s.storeFailed(err)
	} else {
		s.storeAnswered()
	}
}

// sweep attends to the rooms that the store says are due, most of which have
// nobody connected here.
func (s *Server) sweep(due []store.Due) {
	var group sync.WaitGroup
	for first := range min(sweepers, len(due)) {
		group.Go(func() {
			for i := first; i < len(due); i += sweepers {
				s.inHand(due[i].Code, func(t *table) { t.attend(due[i]) })
			}
		})
	}
	group.Wait()
}

func (s *Server) checkPulses() {
	now := s.uptime()
	for _, c := range s.allClients() {
		c.checkPulse(now)
	}
}

// patrol runs the deadlines of the rooms in hand.
func (s *Server) patrol() {
	now := int64(s.now())
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, t := range s.tables {
		if due := t.due.Load(); due != 0 && due <= now && t.due.CompareAndSwap(due, 0) {
			s.working.Go(func() { s.inHand(t.code, (*table).wake) })
		}
	}
}

// followChanges passes on to the players here what other relays have stored.
func (s *Server) followChanges() {
	for {
		select {
		case change := <-s.config.Store.Changes():
			s.noticeChange(change)
		case <-s.stopping:
			return
		}
	}
}

func (s *Server) noticeChange(change store.Record) {
	switch change.Code {
	case store.Interrupted:
		// A player's clock may have run on a move that had not been shown.
		s.noteOutage(s.now()-store.Silence, s.now())
		fallthrough
	case store.Everything:
		s.eachTable((*table).refresh)
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.tables[change.Code] != nil {
		s.working.Go(func() { s.inHand(change.Code, func(t *table) { t.follow(change) }) })
	}
}

// eachTable starts a job on every room in hand.
func (s *Server) eachTable(job func(*table)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for code := range s.tables {
		s.working.Go(func() { s.inHand(code, job) })
	}
}
