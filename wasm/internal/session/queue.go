package session

import (
	"slices"

	"reversi/relay/protocol"
)

// queue goes out one command at a time, since each must name the revision that
// the one before it made.
type queue struct {
	commands []protocol.Command
	lastID   int64
	// delayed is set when the first command has waited through a lost connection.
	delayed bool
}

// Command asks the relay for a change, which the page may show at once.
func (s *Session) Command(c protocol.Command) {
	if s.commands = append(s.commands, c); len(s.commands) == 1 {
		s.sendNext()
	}
}

// Unconfirmed returns the commands that the relay has yet to confirm, in order.
func (s *Session) Unconfirmed() []protocol.Command { return s.commands }

// Sending reports whether one of them has one of these verbs.
func (s *Session) Sending(verbs ...protocol.Verb) bool {
	for i := range s.commands {
		if slices.Contains(verbs, s.commands[i].Verb) {
			return true
		}
	}
	return false
}

// UnconfirmedMove returns the square of the first move among them, or "".
func (s *Session) UnconfirmedMove() string {
	for i := range s.commands {
		if s.commands[i].Verb == protocol.Move {
			return s.commands[i].Square
		}
	}
	return ""
}

// sendNext numbers the first command once. Sent again after a reconnection, it
// takes effect once or is refused.
func (s *Session) sendNext() {
	if len(s.commands) == 0 {
		return
	}
	if s.commands[0].ID == 0 {
		s.commands[0] = s.number(s.commands[0])
	}
	if s.connection.Live() {
		s.connection.Send(s.commands[0])
	}
}

func (s *Session) number(c protocol.Command) protocol.Command {
	s.lastID = max(s.lastID, s.Snapshot.Ack) + 1
	c.ID, c.Revision = s.lastID, s.Snapshot.Revision
	return c
}

// dropConfirmed reports whether the snapshot confirms the first command.
func (s *Session) dropConfirmed() bool {
	if len(s.commands) == 0 || s.commands[0].ID > s.Snapshot.Ack {
		return false
	}
	if s.delayed && s.commands[0].Verb == protocol.Move {
		s.page.Say(s.page.Text("link.move-arrived", s.commands[0].Square))
	}
	s.commands, s.delayed = s.commands[1:], false
	return true
}

// dropRefused drops every command: what followed the refused one was chosen on a
// board that never came to be.
func (s *Session) dropRefused(reason protocol.Refusal) {
	if square := s.UnconfirmedMove(); square != "" {
		s.page.Say(s.page.Text("refused.move", square))
	}
	s.page.Say(s.page.Reason("refused", string(reason)))
	s.commands, s.delayed = nil, false
}
