package app

import (
	"reversi/relay/protocol"
)

// Link is the connection to the relay.
type Link struct {
	Phase Phase
	// Lost is set from the loss of a seated connection until a fresh snapshot.
	Lost bool

	failures int
	// deadline is when to dial again while Resting, and otherwise when to give
	// the socket up.
	deadline protocol.Duration
}

// Phase is how far the connection has come.
type Phase int

// The phases of a connection.
const (
	Idle Phase = iota
	Resting
	Dialing
	Live
)

const (
	dialLimit = 8 * protocol.Second
	// wakeLimit is how long a page that wakes up waits for proof of life.
	wakeLimit = 2500 * protocol.Millisecond
	firstRest = 400 * protocol.Millisecond
	// longestRest bounds how long a returned relay goes unnoticed.
	longestRest = 5 * protocol.Second
)

func (s *step) dial() {
	s.Link.Phase, s.Link.deadline = Dialing, s.Now+dialLimit
	s.do(Dial{})
}

func (s *step) hangUp() {
	if s.Link.Phase != Idle {
		s.do(HangUp{})
	}
	s.Link = Link{}
}

func (s *step) send(command protocol.Command) { s.do(Send{string(command.Append(nil))}) }

func (Connected) apply(s *step) {
	if !s.Lobby.Waiting() || s.Lobby.key == "" {
		s.hangUp() // the lobby only wanted to know that the relay is there
		return
	}
	s.send(s.Lobby.opening)
}

func (e Disconnected) apply(s *step) {
	switch {
	case s.Link.Phase == Idle:
	case s.Room.Entered:
		s.rest()
	case s.Lobby.Problem == "":
		s.turnAway(string(e.Cause))
	default:
		s.hangUp()
	}
}

// rest waits longer after each failure, and by chance, so that the pages of a
// restarted relay do not all come back at once.
func (s *step) rest() {
	if !s.Link.Lost {
		s.whisper("link.lost", "")
	}
	longest := min(firstRest<<min(s.Link.failures, 8), longestRest)
	pause := longest/2 + protocol.Duration(s.random()%uint64(longest/2))
	s.Link = Link{Phase: Resting, Lost: true, failures: s.Link.failures + 1, deadline: s.Now + pause}
	s.do(HangUp{})
}

func (s *step) watchLink() {
	switch {
	case s.Link.Phase == Idle || s.Now < s.Link.deadline:
	case s.Link.Phase == Resting:
		s.dial()
	default:
		Disconnected{Unreachable}.apply(s)
	}
}

func (Woke) apply(s *step) {
	switch {
	case s.Link.Phase == Live && s.Now < s.Link.deadline:
		s.Link.deadline = min(s.Link.deadline, s.Now+wakeLimit)
		s.send(protocol.Command{Verb: protocol.Ping})
	case s.Link.Phase == Live:
		s.rest()
		s.dial()
	case s.Link.Lost:
		s.Link.failures = 0
		s.dial()
	}
}

func (e Received) apply(s *step) {
	if s.Link.Phase == Live {
		s.Link.deadline = s.Now + protocol.SilenceLimit
	}
	reply, err := protocol.ParseReply(e.Message)
	switch {
	case err != nil || s.Link.Phase == Idle:
	case reply.Verb == protocol.Ping:
		s.send(protocol.Command{Verb: protocol.Pong})
	case reply.Verb == protocol.Room:
		s.receiveRoom(reply.Snapshot)
	case reply.Verb == protocol.Refused && !s.Room.Entered:
		s.refuseEntry(reply.Reason)
	case reply.Verb == protocol.Refused:
		s.receiveRefusal(reply)
	}
}
