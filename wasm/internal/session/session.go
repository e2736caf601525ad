// Package session holds a seat on the relay: the socket, its reconnection, and
// the commands that the relay has yet to confirm. It knows nothing of the game.
package session

import (
	"reversi/relay/protocol"
	"reversi/wasm/internal/ui"
)

// Features are all that the page announces.
const Features = protocol.CanTimed | protocol.CanSlow | protocol.CanStart | protocol.CanWatch

// Listener hears what the session cannot deal with alone.
type Listener interface {
	// EntryFailed tells that the relay is out of reach or gave no seat. The problem is a
	// [ui.Cause], a [protocol.Refusal], or "seat-" and the outcome of a request for a
	// seat. If it is passing, a second try may work.
	EntryFailed(problem string, passing bool)
	// PreviewArrived tells that [Session.Preview] is new.
	PreviewArrived()
	// SnapshotArrived tells that [Session.Snapshot] is new.
	SnapshotArrived(before *protocol.Snapshot)
	// SeatEnded tells that the relay no longer takes this page's key.
	SeatEnded(protocol.Refusal)
}

// Session is the page's seat, and what remains to be done about earlier ones.
type Session struct {
	page       *ui.Context
	listener   Listener
	connection *Connection
	seat
	departures departures
	// Parked are the slow games that this tab has set aside, the latest last.
	Parked []Parked
	// stored is what the tab's storage holds.
	stored string
}

type seat struct {
	// Snapshot is the relay's latest word. Its Revision is zero before the first.
	Snapshot protocol.Snapshot
	// Restored is set while the Snapshot dates from before a reload.
	Restored bool
	// Seated is set from the first snapshot, or from a reload, until [Session.Reset].
	Seated bool
	// ReceivedAt is when the latest snapshot or preview came.
	ReceivedAt ui.Duration

	// opening is the command that takes the seat on every connection.
	opening protocol.Command
	// key outlives a failed attempt: if only the reply was lost, the next attempt
	// finds the same seat.
	key string
	entry
	queue
}

// New returns a session with no seat.
func New(page *ui.Context, listener Listener) *Session {
	s := &Session{page: page, listener: listener}
	s.departures.use(&Connection{Page: page})
	s.newConnection()
	return s
}

func (s *Session) newConnection() {
	s.connection = &Connection{Page: s.page, Opened: s.connected, Replied: s.receive, Failed: s.disconnected}
}

// Update takes the sockets' events and the passing of time.
func (s *Session) Update(event ui.Event) {
	s.connection.Update(event)
	s.departures.connection.Update(event)
	if _, jumped := event.(ui.TimeJumped); jumped && s.Snapshot.Running && s.connection.Live() {
		// Its refusal brings a fresh snapshot, and so the relay's own clocks.
		s.connection.Send(s.opening)
	}
}

// Settle stores what a reload needs, and asks to be woken when a wait ends. It
// must come after all else that an event does.
func (s *Session) Settle() {
	s.store()
	s.connection.SetTimer()
	s.departures.connection.SetTimer()
}

// Lost reports whether a seated connection is lost, until a fresh snapshot.
func (s *Session) Lost() bool { return s.Seated && s.connection.Lost }

// Check tests a connection that seems live, or tries a lost one again at once.
func (s *Session) Check() { s.connection.Check() }

// Until returns when one of the snapshot's durations runs out.
func (s *Session) Until(d protocol.Duration) ui.Duration { return s.ReceivedAt + ui.Duration(d) }

// Secret returns a new key or ticket.
func (s *Session) Secret() string {
	random := make([]byte, protocol.KeyLength)
	s.page.Random(random)
	return protocol.Spell(random)
}

// Seat returns the room and the key of the seat that the page holds, or empty texts.
func (s *Session) Seat() (code, key string) {
	if s.opening.Verb != protocol.Resume {
		return "", ""
	}
	return s.opening.Code, s.key
}

// Code returns the room that this page sits in or is asking for, if any.
func (s *Session) Code() string { return ui.Either(s.connection.phase == idle, "", s.opening.Code) }

// Resume returns to a seat whose key is known.
func (s *Session) Resume(code, key string) {
	s.unpark(code)
	s.key, s.Seated = key, true
	s.setResume(code, 0)
	s.connection.Dial()
}

func (s *Session) setResume(code string, claim int64) {
	s.opening = protocol.Command{Verb: protocol.Resume, Version: protocol.Version, Key: s.key, Code: code, Claim: claim, Can: Features}
}

// Reset forgets the seat, without leaving its room.
func (s *Session) Reset() {
	s.Abandon()
	s.seat = seat{}
}

// Reclaim takes the seat back from a newer tab, which only a person may decide.
func (s *Session) Reclaim() {
	s.opening.Claim = 0
	s.connection.Dial()
}

func (s *Session) disconnected(cause ui.Cause) {
	switch {
	case s.Seated:
		s.scheduleReconnect()
	case s.connection.Live():
		s.connection.Redial() // a request for a seat outlives its connection
	default:
		s.failEntry(string(cause), true)
	}
}

func (s *Session) scheduleReconnect() {
	if !s.connection.Lost {
		s.page.Announce(s.page.Text("link.lost"))
	}
	s.connection.Redial()
}

// end keeps the last snapshot. A seat that a newer tab has taken stays stored, so
// that a reload takes it back.
func (s *Session) end(keepSeat bool) {
	s.connection.Close()
	if square := s.UnconfirmedMove(); square != "" && !keepSeat {
		s.page.Say(s.page.Text("refused.move", square))
	}
	if s.commands = nil; !keepSeat {
		s.opening = protocol.Command{}
	}
}
