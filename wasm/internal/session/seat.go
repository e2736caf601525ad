package session

import (
	"slices"

	"reversi/relay/protocol"
	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/ui"
)

// SeatListener hears what a [Seat] cannot deal with alone.
type SeatListener interface {
	// SnapshotArrived tells that [Seat.Snapshot] is new. Before the first, before has a zero Revision.
	SnapshotArrived(before *protocol.Snapshot)
	// SeatEnded tells that this page no longer has the seat.
	SeatEnded(protocol.Refusal)
	// PhraseArrived hands over what either player has said, or the refusal of [Seat.Say].
	PhraseArrived(*protocol.Reply)
}

// Forgotten ends a seat that another tab has removed. It never comes from the relay.
const Forgotten protocol.Refusal = "forgotten"

// Seat is the one that this tab has open: its connection, which comes back by itself, and
// the sending of its promises, one at a time.
type Seat struct {
	ID keep.SeatID
	// Snapshot is the relay's latest word. Its Revision is zero before the first.
	Snapshot protocol.Snapshot
	// Restored is set while the Snapshot comes from the store, and not from the connection.
	Restored bool
	// ReceivedAt is when it came.
	ReceivedAt ui.Duration

	page       *ui.Context
	store      *keep.Store
	listener   SeatListener
	connection *Connection
	claim      int64
	// reported is the last snapshot that the listener heard of. A later one may have come from the store.
	reported protocol.Snapshot
	// sending is the id of the promise that this connection has sent, and lastID its number.
	sending string
	lastID  int64
	// delayed is set when the first promise has waited through a lost connection.
	delayed bool
	// concluded is set once the room is [Concluded]. The connection then serves only phrases, and its troubles go untold.
	concluded bool
	// saying counts the phrases that await their answer.
	saying int
	// acknowledged is set once the notifications about the Snapshot are dealt with.
	acknowledged bool
	// earlyRefusal is one of the seat's key, which came before the storage had answered.
	earlyRefusal protocol.Refusal
	// unsent is the store's list, as of a version.
	unsent        []keep.KeptPromise
	unsentVersion int
}

// NewSeat returns a seat with what is known of its room, and no connection yet.
func NewSeat(page *ui.Context, store *keep.Store, id keep.SeatID, listener SeatListener) *Seat {
	s := &Seat{ID: id, page: page, store: store, listener: listener, Snapshot: store.RoomOf(id).Latest, unsentVersion: -1}
	s.Restored = s.Snapshot.Revision > 0
	s.use(&Connection{Page: page})
	return s
}

func (s *Seat) use(c *Connection) {
	c.Opened, c.Replied, c.Failed = s.sendResume, s.receive, func(ui.Cause) { s.reconnect() }
	s.connection = c
}

// Adopt goes on with the connection that has just taken the seat.
func (s *Seat) Adopt(c *Connection, first *protocol.Snapshot) {
	s.use(c)
	s.receiveSnapshot(first, true)
}

// Claim connects, and takes the seat from any other page, which only a person may decide.
func (s *Seat) Claim() {
	s.claim = 0
	s.connection.Dial()
}

func (s *Seat) sendResume() {
	s.connection.Send(protocol.Command{Verb: protocol.Resume, Version: protocol.Version, Key: s.ID.Key(), Code: s.ID.Code(), Claim: s.claim, Can: Features})
}

// Close ends the connection. The seat stays the player's, and a [Courier] takes over its promises.
func (s *Seat) Close() { s.connection.Close() }

// Active reports whether the seat has a connection, or is waiting for one.
func (s *Seat) Active() bool { return s.connection.phase != idle }

// Lost reports whether the connection is lost, until a fresh snapshot.
func (s *Seat) Lost() bool { return s.connection.Lost && !s.concluded }

// Check tests a connection that seems live, or tries a lost one again at once.
func (s *Seat) Check() { s.connection.Check() }

// Until returns when one of the snapshot's durations runs out.
func (s *Seat) Until(d protocol.Duration) ui.Duration { return s.ReceivedAt + ui.Duration(d) }

// Update takes the socket's events, the passing of time, and what other tabs have done.
func (s *Seat) Update(event ui.Event) {
	if s.connection.Update(event); s.earlyRefusal != "" {
		s.end(s.earlyRefusal)
		return
	}
	if _, woke := event.(ui.Woke); woke {
		s.acknowledged = false // a reminder of the deadline comes with no snapshot
	}
	if _, jumped := event.(ui.TimeJumped); jumped && s.Snapshot.Running && s.connection.Live() {
		s.sendResume() // its refusal brings a fresh snapshot, and so the relay's own clocks
	}
	if _, changed := event.(keep.Changed); changed && !s.connection.Live() {
		s.CatchUp()
	} else if changed && s.Snapshot.Revision > s.store.RoomOf(s.ID).Latest.Revision {
		noteSnapshot(s.page, s.store, s.ID, &s.Snapshot) // after a reload, the relay can answer before the storage does
	}
	s.sendNext()
	if s.Active() && !s.concluded && !s.store.HasSeat(s.ID) && !s.store.Reading() {
		s.Close()
		s.listener.SeatEnded(Forgotten)
	}
}

// CatchUp takes a later snapshot that another tab, or the [Courier], has stored. It is for a seat with no live connection.
func (s *Seat) CatchUp() {
	if latest := s.store.RoomOf(s.ID).Latest; latest.Revision > s.Snapshot.Revision {
		s.Snapshot, s.Restored = latest, true
	}
}

// SetTimer must come after all else that an event does.
func (s *Seat) SetTimer() { s.connection.SetTimer() }

// MarkSeen notes that the player has the snapshot before their eyes.
func (s *Seat) MarkSeen() {
	s.acknowledge()
	room := s.store.RoomOf(s.ID)
	if !s.store.HasSeat(s.ID) || room.Latest.Revision != s.Snapshot.Revision || room.Seen.Revision == room.Latest.Revision {
		return
	}
	room.Seen, room.Order = room.Latest, s.store.NextOrder()
	s.store.Rooms.Set(string(s.ID), room)
}

func (s *Seat) reconnect() {
	if !s.connection.Lost && !s.concluded {
		s.page.Announce(s.page.Text("link.lost"))
	}
	s.connection.Redial()
}

func (s *Seat) receive(reply *protocol.Reply) {
	switch reply.Verb {
	case protocol.Room:
		s.receiveSnapshot(&reply.Snapshot, !s.connection.Live())
	case protocol.Said, protocol.Unsaid:
		s.receivePhrase(reply)
	case protocol.Refused:
		if reply.Reason == protocol.UnknownCommand && s.saying > 0 { // an older relay has no phrases
			s.receivePhrase(reply)
		} else {
			s.receiveRefusal(reply)
		}
	}
}

// Say sends a phrase, and reports whether there was a connection to take it. It is never sent again.
func (s *Seat) Say(phrase protocol.Phrase) bool {
	if s.connection.Live() {
		s.saying++
		s.connection.Send(protocol.Command{Verb: protocol.Say, Phrase: phrase})
	}
	return s.connection.Live()
}

func (s *Seat) receivePhrase(reply *protocol.Reply) {
	said := reply.Verb == protocol.Said
	if said || s.saying > 0 {
		s.listener.PhraseArrived(reply)
	}
	if !said || reply.By == s.Snapshot.You {
		s.saying = max(0, s.saying-1)
	}
}

// receiveSnapshot takes one that is arriving, the first of its connection, whatever its revision.
func (s *Seat) receiveSnapshot(snapshot *protocol.Snapshot, arriving bool) {
	if !arriving && snapshot.Revision < s.Snapshot.Revision {
		return
	}
	before := s.reported
	s.acknowledged = false
	s.Snapshot, s.reported, s.ReceivedAt, s.Restored = *snapshot, *snapshot, s.page.Now, false
	if arriving {
		if s.Lost() {
			s.page.Announce(s.page.Text("link.back"))
		}
		s.claim, s.sending, s.delayed = snapshot.Claim, "", len(s.Unsent()) > 0
		s.connection.Establish()
	}
	if arriving || snapshot.Revision > s.store.RoomOf(s.ID).Latest.Revision {
		noteSnapshot(s.page, s.store, s.ID, snapshot)
	}
	s.concluded = Concluded(snapshot)
	if s.sendNext(); snapshot.Closed != "" {
		s.Close()
	}
	s.listener.SnapshotArrived(&before)
}

func (s *Seat) receiveRefusal(reply *protocol.Reply) {
	waiting := s.sending != ""
	switch reason := reply.Reason; {
	case reply.Snapshot.Closed != "":
	case voidsKey(reason), reason == protocol.Replaced, reason == protocol.UnsupportedVersion, reason == protocol.UnsupportedRoom:
		s.end(reason)
		return
	case !s.connection.Live() && reply.Snapshot.Revision == 0:
		s.reconnect()
		return
	case waiting && (isPassing(reason) || reply.ID == 0 && reason != protocol.AlreadySeated):
		// The relay may have left our message unread, or stored it unawares. A new connection tells which.
		s.reconnect()
		return
	case waiting && reply.ID == s.lastID:
		if promise, found := s.store.Promises.Get(s.sending); found && !tookEffect(&promise, &reply.Snapshot) {
			markFailed(s.store, s.sending, reason)
		}
	}
	if reply.Snapshot.Revision > 0 {
		s.receiveSnapshot(&reply.Snapshot, !s.connection.Live())
	}
}

func (s *Seat) end(reason protocol.Refusal) {
	if s.Close(); s.concluded {
		return
	}
	// What becomes of a void key depends on what is stored with it, such as the request for a new one.
	if s.earlyRefusal = ""; voidsKey(reason) && !s.store.Started() {
		s.earlyRefusal = reason
		return
	}
	if voidsKey(reason) {
		dropSeat(s.page, s.store, s.ID, reason)
	}
	if isRoomGone(reason) {
		s.Snapshot.Closed = protocol.Closure(reason)
	}
	s.listener.SeatEnded(reason)
}

// Promise asks the relay for a change, which the page may show at once.
func (s *Seat) Promise(command protocol.Command) {
	room := &s.Snapshot
	promise := keep.Promise{Game: room.Game, Request: room.Request.ID, Moves: room.Moves, Opponent: room.Names[room.You.Other()]}
	command.ID, command.Revision = max(room.Ack, s.lastID)+1, room.Revision
	for _, earlier := range s.Unsent() {
		command.ID, command.Revision = max(command.ID, earlier.Command.ID+1), 0
		promise.Moves += earlier.Command.Square
	}
	promise.Command = command
	s.store.AddPromise(s.ID, promise)
	s.sendNext()
}

// Leave closes the room for both, now or when the relay can be reached. The claim spares
// a game that a newer page has taken up meanwhile. Nobody closes an [Arranged] room, so there it resigns.
func (s *Seat) Leave() {
	if Arranged(&s.Snapshot) {
		s.Promise(protocol.Command{Verb: protocol.Resign})
		return
	}
	s.Promise(protocol.Command{Verb: protocol.Quit, Version: protocol.Version, Key: s.ID.Key(), Code: s.ID.Code(), Claim: s.claim})
}

// sendNext waits while another tab knows a later snapshot, which is then on its way here too.
func (s *Seat) sendNext() {
	if !s.connection.Live() || len(s.Unsent()) == 0 || s.store.RoomOf(s.ID).Latest.Revision > s.Snapshot.Revision {
		return
	}
	kept, next := reconcile(s.store, s.ID, &s.Snapshot)
	for _, p := range kept {
		if s.delayed && p.Command.Verb == protocol.Move {
			s.page.Tell("delivery", s.page.Text("link.move-arrived", p.Command.Square))
		}
		s.delayed = false
	}
	switch {
	case next == nil:
		s.sending, s.delayed = "", false
	case next.ID == s.sending && s.Snapshot.Ack < s.lastID:
	case maySend(s.store, next):
		command := numbered(&next.Promise, &s.Snapshot)
		command.Claim = 0 // this page holds the seat
		s.sending, s.lastID = next.ID, command.ID
		s.connection.Send(command)
	}
}

// Unsent returns the promises that the relay has yet to confirm, in order.
func (s *Seat) Unsent() []keep.KeptPromise {
	if version := s.store.Promises.Version(); version != s.unsentVersion {
		s.unsent, s.unsentVersion = s.store.Unsent(s.ID), version
	}
	return s.unsent
}

// Sending reports whether one of them has one of these verbs.
func (s *Seat) Sending(verbs ...protocol.Verb) bool {
	return slices.ContainsFunc(s.Unsent(), func(p keep.KeptPromise) bool { return slices.Contains(verbs, p.Command.Verb) })
}

// UnsentMove returns the square of the first move among them, or "".
func (s *Seat) UnsentMove() string {
	for _, p := range s.Unsent() {
		if p.Command.Verb == protocol.Move {
			return p.Command.Square
		}
	}
	return ""
}
