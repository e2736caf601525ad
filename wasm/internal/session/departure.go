package session

import (
	"reversi/relay/protocol"
	"reversi/wasm/internal/ui"
)

// mostTries is about half an hour of them.
const mostTries = 400

// departures tells the relay of rooms that the page has left or given up creating,
// one at a time, while the player does other things.
type departures struct {
	connection *Connection
	quits      []protocol.Command
}

func (d *departures) use(c *Connection) {
	c.Opened, c.Replied, c.Failed = func() { c.Send(d.quits[0]) }, d.receive, d.retry
	d.connection = c
}

// add takes the command that opened the seat. Its claim spares a newer page's game.
func (d *departures) add(opening protocol.Command) {
	d.quits = append(d.quits, protocol.Command{Verb: protocol.Quit, Version: protocol.Version, Key: opening.Key, Code: opening.Code, Claim: opening.Claim})
	if d.connection.phase == idle {
		d.connection.Dial()
	}
}

func (d *departures) receive(reply *protocol.Reply) {
	switch {
	case isPassing(reply.Reason):
		d.retry("")
	case reply.Verb == protocol.Left, reply.Snapshot.Closed != "":
		d.finish("leave.arrived")
	case reply.Verb == protocol.Refused && reply.Snapshot.Revision == 0:
		d.finish("leave.failed")
	case reply.Verb == protocol.Refused:
		d.retry("")
	}
}

func (d *departures) retry(ui.Cause) {
	c := d.connection
	if c.failures >= mostTries {
		d.finish("leave.failed")
		return
	}
	if !c.Lost && d.ofSeat() {
		c.Page.Announce(c.Page.Text("leave.waits"))
	}
	c.Redial()
}

// ofSeat reports whether somebody waits to be told.
func (d *departures) ofSeat() bool { return len(d.quits) > 0 && d.quits[0].Code != "" }

// finish says how it went only if the player was told that it had to wait.
func (d *departures) finish(key string) {
	c := d.connection
	if c.Lost && d.ofSeat() {
		c.Page.Say(c.Page.Text(key))
	}
	c.Close()
	if d.quits = d.quits[1:]; len(d.quits) > 0 {
		c.Dial()
	}
}

// Leave closes the room for both, now or when the relay can be reached, and forgets the seat.
func (s *Session) Leave() {
	if d := &s.departures; s.connection.Live() && len(d.quits) == 0 {
		s.connection.Send(s.number(protocol.Command{Verb: protocol.Leave}))
		s.connection.deadline = min(s.connection.deadline, s.page.Now+wakeLimit)
		d.use(s.connection)
		s.newConnection()
	}
	s.departures.add(s.opening)
	s.Reset()
}

// LeaveWaits reports whether the relay has yet to hear of a room that was left.
func (s *Session) LeaveWaits() bool { return s.departures.connection.Lost && s.departures.ofSeat() }
