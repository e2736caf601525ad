package session

import (
	"slices"

	"reversi/relay/protocol"
	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/ui"
)

const (
	// otherTabsTurn is how long a promise is left to the tab that made it.
	otherTabsTurn = 2 * ui.Second
	// checkPause is the least time between two rounds of all the seats that nobody asked for.
	checkPause = 60 * ui.Second
)

// Courier looks after the seats that are not open in this tab. It sends their promises and
// asks how their rooms stand, one message at a time, on a connection that takes no seat.
type Courier struct {
	// Delivered follows a promise that was kept late.
	Delivered func(*keep.KeptPromise)
	// Voided comes just before a seat is forgotten because another key has taken its place.
	Voided func(keep.SeatID)
	// Admitted follows the news that a seat which was asked for has been given.
	Admitted func(keep.SeatID)
	// Open is the seat that has a connection of its own in this tab, if any.
	Open keep.SeatID

	page       *ui.Context
	store      *keep.Store
	connection Connection
	// toCheck are the seats to ask about, and checkedAt is when they last all were.
	toCheck   []keep.SeatID
	checkedAt ui.Duration
	// startAt is when to connect for a promise, or zero if none waits.
	startAt ui.Duration
	// overdue is set once a promise has had to wait, until all are sent.
	overdue bool

	// seat is the one that the message under way is about. The message is a promise, by
	// its id, or else a question.
	seat    keep.SeatID
	sending string
	// lastSent is the id of the latest promise that this tab has sent.
	lastSent string
	// refusal is the relay's answer to the promise refused, which the next snapshot may belie.
	refused string
	refusal protocol.Refusal
	// doubted is the revision of an answer that seemed out of date.
	doubted int64
}

// NewCourier returns one with nothing to do.
func NewCourier(page *ui.Context, store *keep.Store) *Courier {
	c := &Courier{page: page, store: store}
	c.connection = Connection{Page: page, Opened: c.sendNext, Replied: c.receive, Failed: c.fail}
	return c
}

// CheckAll asks the relay about every seat.
func (c *Courier) CheckAll() {
	c.toCheck, c.checkedAt = c.store.HeldSeats(), c.page.Now
	c.Hurry()
}

func (c *Courier) checkRoom(code string) {
	for _, seat := range c.store.HeldSeats() {
		if seat.Code() == code && !c.Checking(seat) {
			c.toCheck = append(c.toCheck, seat)
		}
	}
}

// Checking reports whether the relay has yet to be asked about a seat.
func (c *Courier) Checking(seat keep.SeatID) bool { return slices.Contains(c.toCheck, seat) }

// Hurry sends whatever waits without leaving it to another tab first.
func (c *Courier) Hurry() { c.startAt = c.page.Now }

// Retry tries a lost connection again at once.
func (c *Courier) Retry() { c.connection.Check() }

// Waiting returns the promises that are held up by a lost connection.
func (c *Courier) Waiting() (promises []keep.KeptPromise) {
	if !c.overdue {
		return nil
	}
	return slices.DeleteFunc(c.unsent(), func(p keep.KeptPromise) bool { return IsCancellation(&p.Promise) })
}

func (c *Courier) unsent() []keep.KeptPromise {
	return slices.DeleteFunc(c.store.AllPromises(), func(p keep.KeptPromise) bool { return p.Failure != "" || keep.SeatOf(p.ID) == c.Open })
}

// Update takes the socket's events and the passing of time.
func (c *Courier) Update(event ui.Event) {
	c.connection.Update(event)
	switch e := event.(type) {
	case keep.Changed:
		if e.AtStart {
			c.CheckAll()
		}
	case ui.Woke:
		if c.Hurry(); c.page.Now >= c.checkedAt+checkPause {
			c.CheckAll()
		}
	}
}

// Settle connects if there is something to do. It must come after all else that an event does.
func (c *Courier) Settle() {
	c.toCheck = slices.DeleteFunc(c.toCheck, func(seat keep.SeatID) bool { return seat == c.Open || !c.store.HasSeat(seat) })
	hasWork := len(c.toCheck)+len(c.unsent()) > 0
	switch {
	case !hasWork && !c.store.Reading():
		c.startAt, c.overdue = 0, false
		c.connection.Close()
	case !hasWork, c.connection.phase != idle:
	case c.startAt == 0:
		c.startAt = c.page.Now + otherTabsTurn
		c.page.WakeAt(c.startAt)
	case c.page.Now < c.startAt:
		c.page.WakeAt(c.startAt)
	case !c.store.Reading() && !c.store.Busy(): // else another tab may have sent it, or a new key is not yet stored
		c.connection.Dial()
	}
	c.connection.SetTimer()
}

// fail gives up questions, which nobody was promised, and goes on trying for promises.
func (c *Courier) fail(ui.Cause) {
	if c.toCheck = nil; len(c.unsent()) == 0 {
		c.connection.Close()
		return
	}
	c.overdue = true
	c.connection.Redial()
}

// sendNext starts on a seat. It looks at the room first, since a promise may have been kept already.
func (c *Courier) sendNext() {
	c.seat, c.sending = "", ""
	if unsent := c.unsent(); len(unsent) > 0 {
		c.seat = keep.SeatOf(unsent[0].ID)
		if IsCancellation(&unsent[0].Promise) {
			c.send(unsent[0].ID, unsent[0].Command)
			return
		}
	} else if len(c.toCheck) > 0 {
		c.seat = c.toCheck[0]
	} else {
		c.connection.Close()
		return
	}
	c.send("", protocol.Command{Verb: protocol.Peek})
}

func (c *Courier) send(promise string, command protocol.Command) {
	command.Can = Features // or the answer would lack the token, by which a room's games are filed
	command.Version, command.Code, command.Key = protocol.Version, c.seat.Code(), c.seat.Key()
	if c.sending = promise; promise != "" {
		c.lastSent = promise
	}
	c.connection.Send(command)
}

func (c *Courier) receive(reply *protocol.Reply) {
	if isPassing(reply.Reason) || reply.Reason == protocol.UnsupportedVersion {
		c.fail("")
		return
	}
	c.connection.Establish()
	promise, _ := c.store.Promises.Get(c.sending)
	switch {
	case c.sending != "" && IsCancellation(&promise):
		c.store.Promises.Remove(c.sending)
	case c.sending != "":
		// After a preview, another page may have used the command's number, and it is sent again.
		c.refused, c.refusal = ui.Either(reply.Verb == protocol.Preview, "", c.sending), orNotSeated(reply.Reason)
		c.send("", protocol.Command{Verb: protocol.Peek})
		return
	case c.store.AwaitsSeat(c.seat):
		c.receiveAnswer(reply)
	case voidsKey(reply.Reason):
		if !isRoomGone(reply.Reason) && c.store.HasSeat(c.seat) {
			c.Voided(c.seat)
		}
		dropSeat(c.page, c.store, c.seat, reply.Reason)
		c.checkRoom(c.seat.Code()) // the seat may live on under a new key
	case reply.Snapshot.Claim == 0:
		c.failAll(reply.Reason)
	case c.receiveRoom(&reply.Snapshot):
		return
	}
	c.toCheck = slices.DeleteFunc(c.toCheck, func(seat keep.SeatID) bool { return seat == c.seat })
	c.sendNext()
}

// receiveAnswer takes what has become of a request for a seat. One that has failed is kept
// as a failed promise, so that the player is told whenever they next look.
func (c *Courier) receiveAnswer(reply *protocol.Reply) {
	room, failure := &reply.Snapshot, reply.Reason
	switch {
	case room.Claim > 0:
		noteSnapshot(c.page, c.store, c.seat, room)
		c.Admitted(c.seat)
		return
	case room.Closed != "":
		failure = protocol.RoomClosed
	case room.SeatRequest.Outcome == protocol.Open, reply.Verb != protocol.Preview && !voidsKey(failure):
		return
	case failure == protocol.WrongKey: // the room knows only its latest visitor
		failure = "seat-replaced"
	case failure == "":
		failure = protocol.Refusal("seat-" + room.SeatRequest.Outcome)
	}
	request := protocol.Command{Verb: protocol.RequestSeat, Version: protocol.Version, Key: c.seat.Key(), Code: c.seat.Code(), ID: 1}
	c.store.AddPromise(c.seat, keep.Promise{Command: request, Failure: failure})
	c.store.ForgetSeat(c.seat)
}

// failAll follows an answer that shows no seat, though it does not void the key.
func (c *Courier) failAll(reason protocol.Refusal) {
	for _, p := range c.store.Unsent(c.seat) {
		markFailed(c.store, p.ID, orNotSeated(reason))
	}
}

func orNotSeated(reason protocol.Refusal) protocol.Refusal {
	return protocol.Refusal(ui.Either(reason == "", string(protocol.NotSeated), string(reason)))
}

// receiveRoom reports whether it has sent a further message about the same seat.
func (c *Courier) receiveRoom(room *protocol.Snapshot) (sent bool) {
	if c.seat == c.Open {
		return false
	}
	// If another tab has heard of a later revision, ask once more: the answers may have crossed.
	if room.Revision < c.store.RoomOf(c.seat).Latest.Revision && c.doubted != room.Revision {
		c.doubted = room.Revision
		c.send("", protocol.Command{Verb: protocol.Peek})
		return true
	}
	noteSnapshot(c.page, c.store, c.seat, room)
	if promise, found := c.store.Promises.Get(c.refused); found && keep.SeatOf(c.refused) == c.seat && !tookEffect(&promise, room) {
		markFailed(c.store, c.refused, c.refusal)
	}
	c.refused = ""
	kept, next := reconcile(c.store, c.seat, room)
	for i := range kept {
		c.noteKept(&kept[i], room)
	}
	if next != nil {
		c.send(next.ID, numbered(&next.Promise, room))
	}
	return next != nil
}

func (c *Courier) noteKept(p *keep.KeptPromise, room *protocol.Snapshot) {
	if p.Command.Verb == protocol.Quit && c.store.HasSeat(c.seat) {
		c.store.Rooms.Add(string(c.seat), keep.Room{Seen: *room}) // its player knows why the room closed
	}
	if c.overdue || p.ID == c.lastSent && p.Command.Verb != protocol.Quit {
		c.Delivered(p)
	}
}
