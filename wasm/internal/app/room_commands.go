package app

import (
	"slices"

	"reversi/relay/protocol"
)

func (s *step) pressRoomControl(e Pressed) bool {
	switch e.Action {
	case "accept", "decline", "withdraw":
		s.answer(protocol.Verb(e.Action))
	case "take-back":
		if s.CanTakeBack() {
			s.command(protocol.Command{Verb: protocol.Ask, Kind: protocol.Undo, Mine: true})
		}
	case "leave-room":
		if s.Room.Playing() {
			s.Dialog = LeaveDialog
		}
	case "leave":
		s.leave()
	case "exit-room":
		s.exitRoom()
	case "reclaim":
		s.reclaim()
	default:
		return false
	}
	return true
}

// command shows a change at once and asks the relay for it.
func (s *step) command(c protocol.Command) {
	s.Room.queue = append(slices.Clip(s.Room.queue), c)
	if len(s.Room.queue) == 1 {
		s.sendNext()
	}
}

// sendNext numbers the head of the queue once. Sent again after a
// reconnection, it takes effect once or is refused.
func (s *step) sendNext() {
	room := &s.Room
	if len(room.queue) == 0 {
		return
	}
	if room.queue[0].ID == 0 {
		room.queue = slices.Clone(room.queue)
		room.queue[0] = room.number(room.queue[0])
	}
	if s.Link.Phase == Live {
		s.send(room.queue[0])
	}
}

func (r *Room) number(c protocol.Command) protocol.Command {
	r.lastID = max(r.lastID, r.Snapshot.Ack) + 1
	c.ID, c.Revision = r.lastID, r.Snapshot.Revision
	return c
}

func (s *step) answer(verb protocol.Verb) {
	room := &s.Room
	if room.RequestOpen() && room.Asked() == (verb == protocol.Withdraw) &&
		!room.sending(protocol.Accept, protocol.Decline, protocol.Withdraw) {
		s.command(protocol.Command{Verb: verb, Request: room.Snapshot.Request.ID})
	}
}

func (s *step) proposeGame() {
	if !s.CanRestart() {
		return // the opponent's request came first, and now shows
	}
	proposal := protocol.Command{Verb: protocol.Ask, Kind: protocol.NewGame}
	if s.Room.Hosting() {
		proposal.Size = s.NextSize
	}
	s.command(proposal)
}

// leave does not wait for an answer: without a connection, the room closes
// when the seat's time runs out.
func (s *step) leave() {
	if s.Link.Phase == Live {
		s.send(s.Room.number(protocol.Command{Verb: protocol.Leave}))
	}
	s.exitRoom()
}

// exitRoom returns to same-device play.
func (s *step) exitRoom() {
	if !s.Room.Entered {
		return
	}
	invitation := s.Lobby.invitation
	s.hangUp()
	s.Room, s.Lobby = Room{}, Lobby{}
	s.leaveModes()
	s.do(KeepSeat{})
	s.follow(invitation)
}

// reclaim takes the seat back from a newer tab, which only a person may decide.
func (s *step) reclaim() {
	if s.Room.Replaced() {
		s.Room.End, s.Lobby.opening.Claim = "", 0
		s.dial()
	}
}
