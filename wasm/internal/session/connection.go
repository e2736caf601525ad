package session

import (
	"reversi/relay/protocol"
	"reversi/wasm/internal/ui"
)

// phase is how far a connection has come.
type phase int

const (
	idle phase = iota
	waitingToRedial
	dialing
	live
)

const (
	dialLimit = 8 * ui.Second
	// wakeLimit is how long a page that wakes up waits for proof of life.
	wakeLimit    = 2500 * ui.Millisecond
	silenceLimit = ui.Duration(protocol.SilenceLimit)
	firstBackoff = 400 * ui.Millisecond
	// longestBackoff bounds how long a returned relay goes unnoticed.
	longestBackoff = 5 * ui.Second
)

// Connection is a socket to the relay, with its heartbeat and its time limits. Its
// owner hands it every event, and calls SetTimer last.
type Connection struct {
	Page *ui.Context
	// Opened sends the first command. Its answer is due within the dial's limit,
	// which Establish lifts.
	Opened func()
	// Replied gets every message but the heartbeat.
	Replied func(*protocol.Reply)
	// Failed must call Close or Redial.
	Failed func(ui.Cause)
	// Lost is set from Redial until Establish or Close.
	Lost bool

	socket   ui.Socket
	open     bool
	phase    phase
	failures int
	// deadline is when to dial again, or else when to give the socket up.
	deadline ui.Duration
}

// Dial opens the socket, in place of any earlier one.
func (c *Connection) Dial() {
	if c.socket == 0 {
		c.socket = c.Page.NewSocket()
	}
	c.phase, c.open, c.deadline = dialing, false, c.Page.Now+dialLimit
	c.Page.Do(ui.Dial{Socket: c.socket})
}

// Establish tells that the relay has taken the first command.
func (c *Connection) Establish() {
	c.phase, c.failures, c.deadline, c.Lost = live, 0, c.Page.Now+silenceLimit, false
}

// Live reports whether the connection is established.
func (c *Connection) Live() bool { return c.phase == live }

// Close ends the connection, and any wait to dial again.
func (c *Connection) Close() {
	if c.phase != idle {
		c.Page.Do(ui.Disconnect{Socket: c.socket})
	}
	c.phase, c.failures, c.Lost = idle, 0, false
}

// Send writes a command to the socket.
func (c *Connection) Send(command protocol.Command) {
	c.Page.Do(ui.Send{Socket: c.socket, Message: string(command.Append(nil))})
}

// Redial waits longer after each failure, and by chance, so that the pages of a
// restarted relay do not all come back at once.
func (c *Connection) Redial() {
	half := min(firstBackoff<<min(c.failures, 8), longestBackoff) / 2
	backoff := half + ui.Duration(c.Page.RandomInt())*ui.Millisecond%half
	c.phase, c.failures, c.deadline, c.Lost = waitingToRedial, c.failures+1, c.Page.Now+backoff, true
	c.Page.Do(ui.Disconnect{Socket: c.socket})
}

// Check tests a connection that seems live, or tries a lost one again at once.
func (c *Connection) Check() {
	switch {
	case c.phase == live && c.Page.Now < c.deadline:
		c.deadline = min(c.deadline, c.Page.Now+wakeLimit)
		c.Send(protocol.Command{Verb: protocol.Ping})
		return
	case c.phase == live:
		c.Failed(ui.Unreachable)
	}
	if c.Lost {
		c.failures = 0
		c.Dial()
	}
}

// Update takes this socket's events and the passing of time.
func (c *Connection) Update(event ui.Event) {
	if c.phase == idle {
		return
	}
	switch e := event.(type) {
	case ui.Connected:
		if e.Socket == c.socket {
			c.open = true
			c.Opened()
		}
	case ui.Received:
		if e.Socket == c.socket {
			c.receive(e.Message)
		}
	case ui.Disconnected:
		if e.Socket == c.socket {
			c.Failed(e.Cause)
		}
	case ui.Woke, ui.TimeJumped:
		c.Check()
	case ui.Ticked:
		c.tick()
	}
}

func (c *Connection) tick() {
	switch {
	case c.Page.Now < c.deadline:
	case c.phase == waitingToRedial:
		c.Dial()
	default:
		c.Failed(ui.Unreachable)
	}
}

func (c *Connection) receive(message string) {
	if c.phase == live {
		c.deadline = c.Page.Now + silenceLimit
	}
	switch reply, err := protocol.ParseReply(message); {
	case err != nil || reply.Verb == protocol.Pong:
	case reply.Verb == protocol.Ping:
		c.Send(protocol.Command{Verb: protocol.Pong})
	default:
		c.Replied(&reply)
	}
}

// SetTimer asks to be woken when the connection's wait ends. It must come after
// all else that an event does, any of which can start a wait.
func (c *Connection) SetTimer() {
	if c.phase != idle {
		c.Page.WakeAt(c.deadline)
	}
}
