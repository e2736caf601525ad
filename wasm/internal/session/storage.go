package session

import (
	"slices"
	"strings"

	"reversi/relay/protocol"
	"reversi/wasm/internal/ui"
)

// The tab's storage holds messages in their wire form, one a line: the opening
// command, the last snapshot, the unconfirmed commands, the quits still to send, and
// a peek for each parked seat.

// mostParked bounds the list that the lobby shows.
const mostParked = 12

// Parked is the seat of a slow game that goes on while the page shows something else.
type Parked struct{ Code, Key, Opponent string }

// Park sets the seat aside, and forgets all else of it.
func (s *Session) Park() {
	code, key := s.Seat()
	s.Parked = append(s.Parked[max(0, len(s.Parked)+1-mostParked):], Parked{code, key, s.Snapshot.Names[s.Snapshot.You.Other()]})
	s.Reset()
}

// ParkedKey returns the key of the seat set aside in a room, if there is one.
func (s *Session) ParkedKey(code string) string {
	for _, p := range s.Parked {
		if p.Code == code {
			return p.Key
		}
	}
	return ""
}

func (s *Session) unpark(code string) {
	s.Parked = slices.DeleteFunc(s.Parked, func(p Parked) bool { return p.Code == code })
}

func (s *Session) store() {
	var text []byte
	add := func(command protocol.Command) { text = append(command.Append(text), '\n') }
	opening := s.opening
	if opening.Verb == "" {
		opening = s.failed
	}
	// Without a claim, the page that reads it takes the seat from any older one.
	if opening.Claim = 0; opening.Verb != "" {
		add(opening)
	}
	if s.Snapshot.Revision > 0 && (opening.Verb != "" || s.Snapshot.Closed != "") {
		text = append(protocol.Reply{Verb: protocol.Room, Snapshot: s.Snapshot}.Append(text), '\n')
	}
	for _, command := range s.commands {
		// All but the first are numbered only when their turn comes.
		command.ID, command.Revision = max(command.ID, 1), max(command.Revision, 1)
		add(command)
	}
	for _, quit := range s.departures.quits {
		add(quit)
	}
	for _, p := range s.Parked {
		add(protocol.Command{Verb: protocol.Peek, Version: protocol.Version, Key: p.Key, Code: p.Code, Name: p.Opponent})
	}
	if stored := strings.TrimSuffix(string(text), "\n"); stored != s.stored {
		s.stored = stored
		s.page.Do(ui.KeepSeat{Seat: stored})
	}
}

// Recover goes on with what was stored before a reload, and returns the opening
// command. Its verb is empty if there was none.
func (s *Session) Recover(stored string) protocol.Command {
	s.stored = stored
	for rest := stored; rest != ""; {
		var line string
		line, rest, _ = strings.Cut(rest, "\n")
		if reply, err := protocol.ParseReply(line); err == nil {
			s.Snapshot, s.Restored = reply.Snapshot, true
		} else if command, err := protocol.ParseCommand(line); err == nil {
			s.recoverCommand(command)
		}
	}
	if s.opening.Verb != "" {
		s.noteSent()
		s.connection.Dial()
	}
	return s.opening
}

func (s *Session) recoverCommand(c protocol.Command) {
	switch {
	case c.Verb.Opens():
		c.Can = Features
		s.opening, s.key, s.Seated = c, c.Key, c.Verb == protocol.Resume
	case c.Verb == protocol.Quit:
		s.departures.add(c)
	case c.Verb == protocol.Peek:
		s.Parked = append(s.Parked, Parked{c.Code, c.Key, c.Name})
	case len(s.commands) == 0:
		s.commands, s.lastID = append(s.commands, c), c.ID
	default:
		c.ID = 0
		s.commands = append(s.commands, c)
	}
}
