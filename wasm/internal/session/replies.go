package session

import "reversi/relay/protocol"

func (s *Session) receive(reply *protocol.Reply) {
	switch {
	case reply.Verb == protocol.Room:
		s.receiveSnapshot(&reply.Snapshot)
	case !s.Seated:
		s.receiveBeforeSeat(reply)
	case reply.Verb == protocol.Refused:
		s.receiveRefusal(reply)
	}
}

func (s *Session) receiveSnapshot(snapshot *protocol.Snapshot) {
	arriving := !s.Seated || !s.connection.Live()
	if !arriving && snapshot.Revision < s.Snapshot.Revision {
		return
	}
	before := s.Snapshot
	if s.Restored {
		before = protocol.Snapshot{} // this page has told nothing of it yet
	}
	s.Snapshot, s.ReceivedAt, s.Restored = *snapshot, s.page.Now, false
	if arriving {
		s.takeSeat()
	}
	if confirmed := s.dropConfirmed(); snapshot.Closed != "" {
		s.end(false)
	} else if confirmed || arriving {
		s.sendNext()
	}
	s.listener.SnapshotArrived(&before)
}

// takeSeat follows the first snapshot of each connection.
func (s *Session) takeSeat() {
	if s.Lost() {
		s.page.Announce(s.page.Text("link.back"))
	}
	s.Seated, s.entry, s.delayed = true, entry{}, len(s.commands) > 0
	s.connection.Establish()
	s.setResume(s.Snapshot.Code, s.Snapshot.Claim)
}

func (s *Session) receiveRefusal(reply *protocol.Reply) {
	switch waiting := len(s.commands) > 0; {
	case endsSeat(reply.Reason) && reply.Snapshot.Closed == "":
		s.end(reply.Reason == protocol.Replaced)
		if reply.Reason == protocol.NoRoom || reply.Reason == protocol.RoomClosed {
			s.Snapshot.Closed = protocol.Closure(reply.Reason)
		}
		s.listener.SeatEnded(reply.Reason)
		return
	case !s.connection.Live() && reply.Snapshot.Revision == 0:
		s.scheduleReconnect()
		return
	case waiting && reply.ID == s.commands[0].ID:
		s.dropRefused(reply.Reason)
	case waiting && reply.ID == 0 && reply.Reason != protocol.AlreadySeated:
		// The relay turned a message away unread, perhaps ours. A new connection tells which.
		s.scheduleReconnect()
		return
	}
	if reply.Snapshot.Revision > 0 {
		s.receiveSnapshot(&reply.Snapshot)
	}
}

// isPassing reports whether the same command may work later.
func isPassing(reason protocol.Refusal) bool {
	return reason == protocol.Unavailable || reason == protocol.TooFast || reason == protocol.RelayFull || reason == protocol.TooManyRooms
}

func endsSeat(reason protocol.Refusal) bool {
	switch reason {
	case protocol.Replaced, protocol.Moved, protocol.NoRoom, protocol.RoomClosed, protocol.WrongKey, protocol.UnsupportedVersion, protocol.UnsupportedRoom:
		return true
	default:
		return false
	}
}
