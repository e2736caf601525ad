package session

import (
	"reversi/relay/protocol"
	"reversi/wasm/internal/ui"
)

// phase is how far the connection has come.
type phase int

const (
	idle phase = iota
	waitingToRedial
	dialing
	live
)

const (
	dialLimit = 8 * ui.Second
	// wakeLimit is how long a page that wakes up waits for proof of life.
	wakeLimit    = 2500 * ui.Millisecond
	silenceLimit = ui.Duration(protocol.SilenceLimit)
	firstBackoff = 400 * ui.Millisecond
	// longestBackoff bounds how long a returned relay goes unnoticed.
	longestBackoff = 5 * ui.Second
)

type connection struct {
	phase    phase
	failures int
	// deadline is when to dial again, or else when to give the socket up.
	deadline ui.Duration
}

func (s *Session) dial() {
	s.phase, s.deadline = dialing, s.page.Now+dialLimit
	s.page.Do(ui.Dial{})
}

func (s *Session) disconnect() {
	if s.phase != idle {
		s.page.Do(ui.Disconnect{})
	}
	s.connection, s.Lost = connection{}, false
}

func (s *Session) send(command protocol.Command) {
	s.page.Do(ui.Send{Message: string(command.Append(nil))})
}

func (s *Session) connected() {
	if s.opening.Verb == "" {
		s.disconnect() // a probe only wants to know that the relay is there
		return
	}
	s.send(s.opening)
}

func (s *Session) disconnected(cause ui.Cause) {
	switch {
	case s.phase == idle:
	case s.Seated:
		s.scheduleReconnect()
	default:
		s.failEntry(string(cause), true)
	}
}

// scheduleReconnect waits longer after each failure, and by chance, so that the
// pages of a restarted relay do not all come back at once.
func (s *Session) scheduleReconnect() {
	if !s.Lost {
		s.page.Announce(s.page.Text("link.lost"))
	}
	half := min(firstBackoff<<min(s.failures, 8), longestBackoff) / 2
	backoff := half + ui.Duration(s.page.RandomInt())*ui.Millisecond%half
	s.connection, s.Lost = connection{phase: waitingToRedial, failures: s.failures + 1, deadline: s.page.Now + backoff}, true
	s.page.Do(ui.Disconnect{})
}

func (s *Session) watch() {
	switch {
	case s.phase == idle || s.page.Now < s.deadline:
	case s.phase == waitingToRedial:
		s.dial()
	default:
		s.disconnected(ui.Unreachable)
	}
}

// Check tests a connection that seems live, or tries a lost one again at once.
func (s *Session) Check() {
	switch {
	case s.phase == live && s.page.Now < s.deadline:
		s.deadline = min(s.deadline, s.page.Now+wakeLimit)
		s.send(protocol.Command{Verb: protocol.Ping})
	case s.phase == live:
		s.scheduleReconnect()
		s.dial()
	case s.Lost:
		s.failures = 0
		s.dial()
	}
}
