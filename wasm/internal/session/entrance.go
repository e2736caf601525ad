package session

import (
	"reversi/relay/protocol"
	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/ui"
)

// EntranceListener hears how the way into a room goes.
type EntranceListener interface {
	// EntryFailed tells that the relay is out of reach or gave no seat. The problem is a
	// [ui.Cause], a [protocol.Refusal], or "seat-" and the outcome of a request for a
	// seat. If it is passing, a second try may work.
	EntryFailed(problem string, passing bool)
	// PreviewArrived tells that [Entrance.Preview] or [Entrance.Queue] is new.
	PreviewArrived()
	// Seated hands over a new seat's connection and its first snapshot, for [Seat.Adopt].
	Seated(keep.SeatID, *Connection, *protocol.Snapshot)
}

// Entrance is the way into a room: a look at it, and a request for a seat.
type Entrance struct {
	// Preview is the room behind the code that was last probed. Its Revision is zero until known.
	Preview protocol.Snapshot
	// ReceivedAt is when it came.
	ReceivedAt ui.Duration
	// Queue tells how many wait for an opponent, once a probe with no code has found out.
	Queue *protocol.QueueReply
	// LacksQueue is set if it found that the relay pairs no strangers.
	LacksQueue bool

	page       *ui.Context
	store      *keep.Store
	listener   EntranceListener
	connection *Connection
	probed     string
	// opening is the request under way.
	opening protocol.Command
	// key outlives a failed attempt: if only the reply was lost, the next attempt finds the same seat.
	key string
	// unanswered is a command that may have made a room or a request that nobody wants.
	unanswered protocol.Command
	// seatRequest is the number of this page's request for an absent player's seat.
	seatRequest int64
}

// peekID tells the answer to a probe from that to an opening command.
const peekID = 1

// countID marks the question of how many wait, which an older relay refuses as it would a seat.
const countID = 2

// NewEntrance returns one that has asked for nothing.
func NewEntrance(page *ui.Context, store *keep.Store, listener EntranceListener) *Entrance {
	e := &Entrance{page: page, store: store, listener: listener}
	e.reset()
	return e
}

func (e *Entrance) reset() {
	*e = Entrance{page: e.page, store: e.store, listener: e.listener}
	e.connection = &Connection{Page: e.page, Opened: e.connected, Replied: e.receive, Failed: e.disconnected}
}

// Update takes the socket's events and the passing of time.
func (e *Entrance) Update(event ui.Event) { e.connection.Update(event) }

// SetTimer must come after all else that an event does.
func (e *Entrance) SetTimer() { e.connection.SetTimer() }

// Probe tries the relay, to say at once if there is none, and looks at the room of a code, or else at the queue.
func (e *Entrance) Probe(code string) {
	if code != e.probed {
		e.Preview, e.Queue = protocol.Snapshot{}, nil
	}
	e.probed = code
	e.connection.Dial()
}

// Requesting reports whether the answer to [Entrance.Request] is awaited.
func (e *Entrance) Requesting() bool { return e.opening.Verb != "" }

// AwaitsConsent reports whether a player has been asked for the seat, and has yet to answer.
func (e *Entrance) AwaitsConsent() bool { return e.Requesting() && e.seatRequest != 0 }

// AwaitedSeat returns the seat of a slow room that the relay has been asked for, or "". Such a
// request is kept with the player's seats, and outlasts the entrance.
func (e *Entrance) AwaitedSeat() keep.SeatID {
	if seat := keep.NewSeatID(e.unanswered.Code, e.unanswered.Key); e.store.AwaitsSeat(seat) {
		return seat
	}
	return ""
}

// Key returns the key that this page is asking a seat for, if any.
func (e *Entrance) Key() string { return e.key }

// Request sends an opening command, to which it adds the version and the key. The key is stored
// before it is sent, so a lost reply costs no seat. The hold applies if the room is a slow one.
func (e *Entrance) Request(opening protocol.Command, hold keep.Hold) {
	opening.Version, opening.Key, opening.Can = protocol.Version, e.key, Features
	if opening != e.unanswered {
		e.cancelUnanswered()
	}
	if e.key == "" {
		e.key = NewSecret(e.page)
	}
	opening.Key = e.key
	e.opening, e.store.Tab.Opening, e.store.Tab.Hold = opening, opening, hold
	// A guest whose tab closes before the reply may have started the clock of a slow game.
	if opening.Verb == protocol.Join && e.Preview.Code == opening.Code && e.Preview.Pace.Slow() && hold == keep.ForGood {
		e.store.AddSeat(keep.NewSeatID(opening.Code, e.key), hold, true)
	}
	if c := e.connection; c.phase != dialing {
		c.Dial()
	} else if c.deadline = e.page.Now + dialLimit; c.open { // the probe's socket carries it
		e.connected()
	}
}

// Recover asks again for the seat that the tab was asking for before a reload.
func (e *Entrance) Recover() {
	e.opening, e.key = e.store.Tab.Opening, e.store.Tab.Opening.Key
	e.opening.Can = Features
	e.noteSent()
	e.connection.Dial()
}

func (e *Entrance) connected() {
	switch {
	case e.Requesting():
		e.noteSent()
		e.connection.Send(e.opening)
	case e.probed != "":
		e.connection.Send(protocol.Command{Verb: protocol.Peek, Version: protocol.Version, Code: e.probed, ID: peekID})
	default:
		e.connection.Send(protocol.Command{Verb: protocol.CountWaiters, Version: protocol.Version, ID: countID})
	}
}

// noteSent leaves out a Join, whose key must find its seat again at the next try.
func (e *Entrance) noteSent() {
	if e.opening.Verb == protocol.Create || e.opening.Verb == protocol.RequestSeat {
		e.unanswered = e.opening
	}
}

func (e *Entrance) cancelUnanswered() {
	if e.unanswered.Verb == "" {
		return
	}
	if e.AwaitedSeat() == "" {
		cancel(e.store, keep.NewSeatID(e.unanswered.Code, e.unanswered.Key))
	}
	e.unanswered, e.key = protocol.Command{}, ""
}

// cancel takes back a request for a seat, or for a room.
func cancel(store *keep.Store, seat keep.SeatID) {
	quit := protocol.Command{Verb: protocol.Quit, Version: protocol.Version, Key: seat.Key(), Code: seat.Code()}
	store.AddPromise(seat, keep.Promise{Command: quit})
}

// Abandon gives up a probe or a request for a seat, and leaves no room behind.
func (e *Entrance) Abandon() {
	e.connection.Close()
	e.cancelUnanswered()
	e.store.Tab.Opening = protocol.Command{}
	e.reset()
}

func (e *Entrance) disconnected(cause ui.Cause) {
	if e.connection.Live() {
		e.connection.Redial() // a request for a seat outlives its connection
	} else {
		e.fail(string(cause), true)
	}
}

func (e *Entrance) receive(reply *protocol.Reply) {
	switch probing := reply.ID == peekID; {
	case reply.Verb == protocol.Room:
		e.takeSeat(&reply.Snapshot)
	case reply.Queue != nil || reply.ID == countID:
		if e.LacksQueue = LacksQueue(reply.Reason); reply.Verb == protocol.QueueWaiting {
			e.Queue = reply.Queue
			e.listener.PreviewArrived()
		}
		if !e.Requesting() {
			e.connection.Close()
		}
	case probing && e.Requesting() && reply.Verb == protocol.Refused:
	case reply.Verb == protocol.Refused:
		e.fail(string(reply.Reason), isPassing(reply.Reason))
	case reply.Verb == protocol.Preview && probing:
		if e.Preview = reply.Snapshot; !e.Requesting() {
			e.connection.Close()
		}
		e.listener.PreviewArrived()
	case reply.Verb == protocol.Preview:
		e.Preview, e.ReceivedAt = reply.Snapshot, e.page.Now
		e.followSeatRequest()
	}
}

func (e *Entrance) takeSeat(first *protocol.Snapshot) {
	seat, connection, hold := keep.NewSeatID(first.Code, e.key), e.connection, keep.IfRemembering
	if first.Pace.Slow() {
		hold = e.store.Tab.Hold
	}
	e.store.AddSeat(seat, hold, true)
	e.store.Tab.Opening = protocol.Command{}
	e.reset()
	e.listener.Seated(seat, connection, first)
}

func (e *Entrance) followSeatRequest() {
	request := &e.Preview.SeatRequest
	switch {
	case e.Preview.Closed != "":
		e.fail(string(protocol.RoomClosed), false)
	case e.connection.Live() && request.ID != e.seatRequest: // a later visitor's took its place
		e.fail("seat-"+string(protocol.Lapsed), false)
	case request.Outcome == protocol.Open:
		if slow := e.Preview.Pace.Slow(); e.seatRequest == 0 {
			e.page.Announce(e.page.Text(ui.Either(slow, "seat.asked-slow", "seat.asked")))
			if slow {
				e.store.AddAskedSeat(keep.NewSeatID(e.opening.Code, e.key), e.store.Tab.Hold)
			}
		}
		e.seatRequest = request.ID
		e.connection.Establish()
	case request.Outcome == protocol.Accepted:
		e.connection.Send(e.opening)
	default:
		e.fail("seat-"+string(request.Outcome), false)
	}
}

// fail leaves a request that may yet work in the tab's storage, for a reload to try again.
func (e *Entrance) fail(problem string, passing bool) {
	e.connection.Close()
	if e.Requesting() && !passing {
		e.store.ForgetSeat(keep.NewSeatID(e.opening.Code, e.key))
		e.key, e.unanswered, e.store.Tab.Opening = "", protocol.Command{}, protocol.Command{}
	}
	e.opening, e.seatRequest, e.Queue = protocol.Command{}, 0, nil
	e.listener.EntryFailed(problem, passing)
}
