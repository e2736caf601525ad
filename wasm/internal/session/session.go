// Package session holds a seat on the relay: the socket, its reconnection, and
// the commands that the relay has yet to confirm. It knows nothing of the game.
package session

import (
	"reversi/relay/protocol"
	"reversi/wasm/internal/ui"
)

// Listener hears what the session cannot deal with alone.
type Listener interface {
	// EntryFailed tells that the relay is out of reach or gave no seat. The problem
	// is a [ui.Cause] or a [protocol.Refusal]; if it is passing, a second try may work.
	EntryFailed(problem string, passing bool)
	// SnapshotArrived tells that [Session.Snapshot] is new.
	SnapshotArrived(before *protocol.Snapshot)
	// SeatEnded tells that the relay no longer takes this page's key.
	SeatEnded(protocol.Refusal)
}

// Session is the page's one connection to the relay.
type Session struct {
	page     *ui.Context
	listener Listener

	// Snapshot is the relay's latest word. Its Revision is zero while a reloaded
	// page waits for the first.
	Snapshot protocol.Snapshot
	// Seated is set from the first snapshot, or from a reload, until [Session.Reset].
	Seated bool
	// Lost is set from the loss of a seated connection until a fresh snapshot.
	Lost bool

	receivedAt ui.Duration
	// opening is the command that takes the seat on every connection.
	opening protocol.Command
	// key outlives a failed attempt: if only the reply was lost, the next attempt
	// finds the same seat.
	key string
	connection
	queue
}

// New returns a session with no seat.
func New(page *ui.Context, listener Listener) *Session {
	return &Session{page: page, listener: listener}
}

// Update takes the socket's events and the passing of time.
func (s *Session) Update(event ui.Event) {
	switch e := event.(type) {
	case ui.Connected:
		s.connected()
	case ui.Received:
		s.receive(e.Message)
	case ui.Disconnected:
		s.disconnected(e.Cause)
	case ui.Woke:
		s.Check()
	case ui.Ticked:
		s.watch()
	}
}

// SetTimer asks to be woken when the connection's wait ends. It must come after
// all else that an event does, any of which can start a wait.
func (s *Session) SetTimer() {
	if s.phase != idle {
		s.page.WakeAt(s.deadline)
	}
}

// Until returns when one of the snapshot's durations runs out.
func (s *Session) Until(d protocol.Duration) ui.Duration { return s.receivedAt + ui.Duration(d) }

// Secret returns a new key or ticket.
func (s *Session) Secret() string {
	random := make([]byte, protocol.KeyLength)
	s.page.Random(random)
	return protocol.Spell(random)
}

// Probe tries the relay, to say at once if there is none.
func (s *Session) Probe() { s.dial() }

// Requesting reports whether the answer to [Session.RequestSeat] is awaited.
func (s *Session) Requesting() bool { return !s.Seated && s.opening.Verb != "" }

// RequestSeat sends an opening command, to which it adds the version and the key.
// The key is stored before it is sent, so a lost reply costs no seat.
func (s *Session) RequestSeat(opening protocol.Command) {
	if s.key == "" {
		s.key = s.Secret()
	}
	opening.Version, opening.Key = protocol.Version, s.key
	s.opening = opening
	s.keepSeat()
	if s.phase == dialing {
		// The probe is still connecting, and will carry the command.
		s.deadline = s.page.Now + dialLimit
		return
	}
	s.dial()
}

// keepSeat stores the opening command in its wire form. Without a claim, the
// page that reads it takes the seat from any older one.
func (s *Session) keepSeat() {
	opening := s.opening
	opening.Claim = 0
	s.page.Do(ui.KeepSeat{Seat: string(opening.Append(nil))})
}

// Recover goes on with what was stored before a reload, and returns the opening
// command. Its verb is empty if there was none.
func (s *Session) Recover(stored string) protocol.Command {
	opening, err := protocol.ParseCommand(stored)
	if err != nil || !opening.Verb.Opens() {
		return protocol.Command{}
	}
	s.opening, s.key, s.Seated = opening, opening.Key, opening.Verb == protocol.Resume
	s.dial()
	return opening
}

// Code returns the room that this page sits in or is asking for, if any.
func (s *Session) Code() string { return ui.Either(s.phase == idle, "", s.opening.Code) }

// Abandon gives up a probe or a request for a seat.
func (s *Session) Abandon() {
	s.disconnect()
	s.opening = protocol.Command{}
	s.page.Do(ui.KeepSeat{})
}

// Leave tells the relay, and waits for no answer: without a connection, the room
// closes when the seat's time runs out.
func (s *Session) Leave() {
	if s.phase == live {
		s.send(s.number(protocol.Command{Verb: protocol.Leave}))
	}
}

// Reset forgets the seat.
func (s *Session) Reset() {
	s.Abandon()
	*s = Session{page: s.page, listener: s.listener}
}

// Reclaim takes the seat back from a newer tab, which only a person may decide.
func (s *Session) Reclaim() {
	s.opening.Claim = 0
	s.dial()
}

func (s *Session) failEntry(problem string, passing bool) {
	s.disconnect()
	s.opening = protocol.Command{}
	if !passing {
		s.key = ""
		s.page.Do(ui.KeepSeat{})
	}
	s.listener.EntryFailed(problem, passing)
}

// end keeps the last snapshot. A seat that a newer tab has taken stays stored, so
// that a reload takes it back.
func (s *Session) end(keepSeat bool) {
	s.disconnect()
	s.commands = nil
	if !keepSeat {
		s.page.Do(ui.KeepSeat{})
	}
}
