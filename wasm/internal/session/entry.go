package session

import "reversi/relay/protocol"

// entry is the way into a room.
type entry struct {
	// Preview is the room behind the code that was last probed. Its Revision is zero until known.
	Preview protocol.Snapshot
	// probed is that code.
	probed string
	// unanswered is a command that may have made a room or a request that nobody wants.
	unanswered protocol.Command
	// failed is an opening command that may work at another try, or after a reload.
	failed protocol.Command
	// seatRequest is the number of this page's request for a seat.
	seatRequest int64
}

// peekID tells the answer to a probe from that to an opening command.
const peekID = 1

// Probe tries the relay, to say at once if there is none, and looks at a room if code is one's.
func (s *Session) Probe(code string) {
	if code != s.probed {
		s.Preview = protocol.Snapshot{}
	}
	s.probed = code
	s.connection.Dial()
}

// Requesting reports whether the answer to [Session.RequestSeat] is awaited.
func (s *Session) Requesting() bool { return !s.Seated && s.opening.Verb != "" }

// AwaitsConsent reports whether a player has been asked for the seat, and has yet to answer.
func (s *Session) AwaitsConsent() bool { return s.Requesting() && s.seatRequest != 0 }

// RequestSeat sends an opening command, to which it adds the version and the key.
// The key is stored before it is sent, so a lost reply costs no seat.
func (s *Session) RequestSeat(opening protocol.Command) {
	opening.Version, opening.Key, opening.Can = protocol.Version, s.key, Features
	if opening != s.unanswered {
		s.cancelUnanswered()
	}
	if s.key == "" {
		s.key = s.Secret()
	}
	opening.Key = s.key
	s.opening = opening
	s.store()
	if c := s.connection; c.phase != dialing {
		c.Dial()
	} else if c.deadline = s.page.Now + dialLimit; c.open { // the probe's socket carries it
		s.connected()
	}
}

func (s *Session) connected() {
	switch {
	case s.opening.Verb != "":
		s.noteSent()
		s.connection.Send(s.opening)
	case s.probed != "":
		s.connection.Send(protocol.Command{Verb: protocol.Peek, Version: protocol.Version, Code: s.probed, ID: peekID})
	default:
		s.connection.Close()
	}
}

// noteSent leaves out a Join, whose key must find its seat again at the next try.
func (s *Session) noteSent() {
	if s.opening.Verb == protocol.Create || s.opening.Verb == protocol.RequestSeat {
		s.unanswered = s.opening
	}
}

func (s *Session) cancelUnanswered() {
	if s.unanswered.Verb != "" {
		s.departures.add(s.unanswered)
		s.unanswered, s.key = protocol.Command{}, ""
	}
}

// Abandon gives up a probe or a request for a seat, and leaves no room behind.
func (s *Session) Abandon() {
	s.connection.Close()
	s.cancelUnanswered()
	s.opening, s.entry = protocol.Command{}, entry{}
}

func (s *Session) receiveBeforeSeat(reply *protocol.Reply) {
	probing := reply.ID == peekID
	switch {
	case probing && s.Requesting() && reply.Verb == protocol.Refused:
	case probing && reply.Reason == protocol.UnknownCommand: // an older relay can still be joined
		s.connection.Close()
	case reply.Verb == protocol.Refused:
		s.failEntry(string(reply.Reason), isPassing(reply.Reason))
	case reply.Verb == protocol.Preview && probing:
		if s.Preview = reply.Snapshot; !s.Requesting() {
			s.connection.Close()
		}
		s.listener.PreviewArrived()
	case reply.Verb == protocol.Preview:
		s.Preview, s.ReceivedAt = reply.Snapshot, s.page.Now
		s.followSeatRequest()
	}
}

func (s *Session) followSeatRequest() {
	request := &s.Preview.SeatRequest
	switch {
	case s.Preview.Closed != "":
		s.failEntry(string(protocol.RoomClosed), false)
	case s.connection.Live() && request.ID != s.seatRequest: // a later visitor's took its place
		s.failEntry("seat-"+string(protocol.Lapsed), false)
	case request.Outcome == protocol.Open:
		if s.seatRequest == 0 {
			s.page.Announce(s.page.Text("seat.asked"))
		}
		s.seatRequest = request.ID
		s.connection.Establish()
	case request.Outcome == protocol.Accepted:
		s.connection.Send(s.opening)
	default:
		s.failEntry("seat-"+string(request.Outcome), false)
	}
}

func (s *Session) failEntry(problem string, passing bool) {
	s.connection.Close()
	if passing && s.Requesting() {
		s.failed = s.opening
	} else if s.Requesting() {
		s.key, s.unanswered, s.failed = "", protocol.Command{}, protocol.Command{}
	}
	s.opening, s.seatRequest = protocol.Command{}, 0
	s.listener.EntryFailed(problem, passing)
}
