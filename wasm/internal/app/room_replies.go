package app

import (
	"reversi/engine"
	"reversi/relay/protocol"
)

func (s *step) receiveRoom(snapshot protocol.Snapshot) {
	game, err := engine.Replay(snapshot.Size, snapshot.Moves)
	arriving := s.Link.Phase != Live
	if err != nil || !arriving && snapshot.Revision < s.Room.Snapshot.Revision {
		return
	}
	before, wasLost := s.Room.Snapshot, s.Link.Lost
	s.Room.Snapshot, s.Room.confirmed, s.Room.receivedAt = snapshot, game, s.Now
	if arriving {
		s.takeSeat()
	}
	if wasLost {
		s.whisper("link.back", "")
		s.Room.delayed = len(s.Room.queue) > 0
	}
	if s.Review.Open && s.Room.Live() {
		s.closeReview()
		s.say("review.closed-for-play", "")
	} else if before.Game != snapshot.Game {
		s.changeGame()
	}
	s.report(&before)
	if s.settle() || arriving {
		s.sendNext()
	}
	if snapshot.Closed != "" {
		s.endRoom(closureText(&snapshot))
	} else if s.Dialog == NewGameDialog && s.Room.RequestOpen() || s.Dialog == QRDialog && !s.Room.Inviting() {
		s.Dialog = "" // overtaken, it would only hide the news
	}
}

// takeSeat follows the first snapshot of each connection.
func (s *step) takeSeat() {
	snapshot := &s.Room.Snapshot
	s.Link = Link{Phase: Live, deadline: s.Now + protocol.SilenceLimit}
	s.Lobby.opening = protocol.Command{
		Verb: protocol.Resume, Version: protocol.Version,
		Key: s.Lobby.key, Code: snapshot.Code, Claim: snapshot.Claim,
	}
	if s.Room.Entered {
		return
	}
	s.Room.Entered = true
	s.leaveModes()
	s.keepSeat()
	s.do(ClearFragment{})
	if s.Room.Inviting() {
		s.do(Focus{"copy-link"})
	}
}

// settle drops the command that the snapshot confirms, if any.
func (s *step) settle() bool {
	room := &s.Room
	if len(room.queue) == 0 || room.queue[0].ID > room.Snapshot.Ack {
		return false
	}
	if room.delayed && room.queue[0].Verb == protocol.Move {
		s.say("link.move-arrived", room.queue[0].Square)
	}
	room.queue, room.delayed = room.queue[1:], false
	return true
}

func (s *step) receiveRefusal(reply protocol.Reply) {
	room := &s.Room
	switch {
	case endsSeat(reply.Reason) && reply.Snapshot.Closed == "":
		s.endRoom("end." + string(reply.Reason))
		return
	case s.Link.Phase != Live && reply.Snapshot.Revision == 0:
		s.rest()
		return
	case len(room.queue) > 0 && reply.ID == room.queue[0].ID:
		if square := room.Unconfirmed(); square != "" {
			s.say("refused.move", square)
		}
		s.say("refused."+string(reply.Reason), "")
		// What followed it was chosen on a board that never came to be.
		room.queue, room.delayed = nil, false
	case reply.ID == 0 && len(room.queue) > 0:
		// The relay turned a message away unread, perhaps ours. A new
		// connection tells which.
		s.rest()
		return
	}
	if reply.Snapshot.Revision > 0 {
		s.receiveRoom(reply.Snapshot)
	}
}

func endsSeat(reason protocol.Refusal) bool {
	switch reason {
	case protocol.Replaced, protocol.Moved, protocol.NoRoom, protocol.RoomClosed, protocol.WrongKey, protocol.UnsupportedVersion:
		return true
	default:
		return false
	}
}

// endRoom keeps the last position on screen until the player dismisses it.
func (s *step) endRoom(reason string) {
	s.hangUp()
	s.Room.End, s.Room.queue = reason, nil
	if s.Dialog != ExportDialog && s.Dialog != HelpDialog {
		s.Dialog = ""
	}
	if !s.Room.Known() {
		s.exitRoom()
		s.say(reason, "")
		return
	}
	if !s.Room.Replaced() {
		s.do(KeepSeat{})
	}
	s.whisper(reason, "")
}

func closureText(snapshot *protocol.Snapshot) string {
	if snapshot.Closed == protocol.HostLeft || snapshot.Closed == protocol.GuestLeft {
		if (snapshot.Closed == protocol.HostLeft) == (snapshot.You == protocol.Host) {
			return "end.room-closed"
		}
		return "end.opponent-left"
	}
	return "end." + string(snapshot.Closed)
}
