package session

import "reversi/relay/protocol"

func (s *Session) receive(message string) {
	if s.phase == live {
		s.deadline = s.page.Now + silenceLimit
	}
	reply, err := protocol.ParseReply(message)
	switch {
	case err != nil || s.phase == idle:
	case reply.Verb == protocol.Ping:
		s.send(protocol.Command{Verb: protocol.Pong})
	case reply.Verb == protocol.Room:
		s.receiveSnapshot(&reply.Snapshot)
	case reply.Verb == protocol.Refused && !s.Seated:
		s.failEntry(string(reply.Reason), isPassing(reply.Reason))
	case reply.Verb == protocol.Refused:
		s.receiveRefusal(&reply)
	}
}

func (s *Session) receiveSnapshot(snapshot *protocol.Snapshot) {
	arriving := s.phase != live
	if !arriving && snapshot.Revision < s.Snapshot.Revision {
		return
	}
	before := s.Snapshot
	s.Snapshot, s.receivedAt = *snapshot, s.page.Now
	if arriving {
		s.takeSeat()
	}
	if s.dropConfirmed() || arriving {
		s.sendNext()
	}
	if snapshot.Closed != "" {
		s.end(false)
	}
	s.listener.SnapshotArrived(&before)
}

// takeSeat follows the first snapshot of each connection.
func (s *Session) takeSeat() {
	if s.Lost {
		s.page.Announce(s.page.Text("link.back"))
		s.Lost, s.delayed = false, len(s.commands) > 0
	}
	s.connection = connection{phase: live, deadline: s.page.Now + silenceLimit}
	s.opening = protocol.Command{Verb: protocol.Resume, Version: protocol.Version, Key: s.key, Code: s.Snapshot.Code, Claim: s.Snapshot.Claim}
	if !s.Seated {
		s.Seated = true
		s.keepSeat()
	}
}

func (s *Session) receiveRefusal(reply *protocol.Reply) {
	switch waiting := len(s.commands) > 0; {
	case endsSeat(reply.Reason) && reply.Snapshot.Closed == "":
		s.end(reply.Reason == protocol.Replaced)
		s.listener.SeatEnded(reply.Reason)
		return
	case s.phase != live && reply.Snapshot.Revision == 0:
		s.scheduleReconnect()
		return
	case waiting && reply.ID == s.commands[0].ID:
		s.dropRefused(reply.Reason)
	case waiting && reply.ID == 0:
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
	return reason == protocol.Unavailable || reason == protocol.TooFast || reason == protocol.RelayFull
}

func endsSeat(reason protocol.Refusal) bool {
	switch reason {
	case protocol.Replaced, protocol.Moved, protocol.NoRoom, protocol.RoomClosed, protocol.WrongKey, protocol.UnsupportedVersion:
		return true
	default:
		return false
	}
}
