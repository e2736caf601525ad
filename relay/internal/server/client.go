package server

import (
	"bytes"
	"errors"
	"io"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gorilla/websocket"

	"reversi/relay/internal/host"
	"reversi/relay/internal/limit"
	"reversi/relay/internal/room"
	"reversi/relay/protocol"
)

const (
	// closeGrace is how long a peer has to answer a close frame. Closing sooner
	// could reset the connection and lose the last message.
	closeGrace = time.Second
	// A message of up to oversizeFactor times the limit is refused and skipped.
	// A longer one is not worth reading, and ends the connection.
	oversizeFactor = 64
)

// client is one connection.
type client struct {
	server  *Server
	id      room.ConnID
	conn    *queuedConn
	socket  *websocket.Conn
	allowed *limit.Connection
	site    string

	// An opening command sets these once, under the hub's lock.
	hub   *roomHub
	seat  protocol.Seat
	claim int64
	can   protocol.Features

	// These are for a connection without a seat, and only its own commands touch them.
	watchlist *watchlist
	visiting  *roomHub

	// Only the connection's own commands touch these. following is by the event's code.
	following map[string]*follower
	seeking   *seeking

	// On the server's uptime. Only checkLiveness uses pinged.
	heard, wrote atomic.Int64
	pinged       time.Duration
	// busy is set while a command is being handled, when the relay is not reading.
	busy    atomic.Bool
	leaving atomic.Bool

	roundTrip roundTrip

	writing sync.Mutex
}

// scratch holds buffers for one message, so that idle connections hold none.
var scratch = sync.Pool{New: func() any { return new([]byte) }}

func (c *client) attach(socket *websocket.Conn) {
	c.socket = socket
	now := int64(c.server.uptime())
	c.heard.Store(now)
	c.wrote.Store(now)
	socket.SetReadLimit(int64(max(c.server.config.Limits.MessageSize*oversizeFactor, protocol.MaxEventCommandSize)))
	socket.SetPongHandler(func(string) error {
		c.roundTrip.answered(c.server.uptime())
		return nil
	})
	answer := socket.PingHandler()
	socket.SetPingHandler(func(data string) error {
		time.Sleep(c.allowed.DelayPing())
		return answer(data)
	})
}

func (c *client) serve() {
	for {
		kind, reader, err := c.socket.NextReader()
		if err != nil {
			break
		}
		if c.leaving.Load() {
			continue
		}
		text, err := c.read(reader)
		if err != nil {
			break
		}
		c.busy.Store(true)
		time.Sleep(c.allowed.DelayMessage(c.server.uptime() - time.Duration(c.heard.Load())))
		c.server.workers.handle(incoming{c, kind, text})
		c.heard.Store(int64(c.server.uptime()))
		c.busy.Store(false)
	}
	c.conn.drop()
	c.unwatchAll()
	c.visitOnly(nil)
	for code := range c.following {
		c.unfollow(code)
	}
	if c.seeking != nil {
		c.endSearch()
		c.seeking.hub.Release()
	}
	if c.hub != nil {
		c.hub.disconnect(c)
		c.hub.Release()
	}
}

// read returns a message, cut off just past the size limit.
func (c *client) read(reader io.Reader) (string, error) {
	buffer := scratch.Get().(*[]byte)
	defer scratch.Put(buffer)
	size := c.server.config.Limits.MessageSize + 1
	if cap(*buffer) < size {
		*buffer = make([]byte, size)
	}
	// Not io.ReadFull, which would make a whole message look like a cut one.
	for message := (*buffer)[:0]; ; {
		n, err := reader.Read(message[len(message):size])
		message = message[:len(message)+n]
		switch {
		case len(message) == size && err == nil && c.server.sizeLimit(protocol.Verb(message)) >= size:
			rest := io.LimitReader(reader, int64(c.server.sizeLimit(protocol.Verb(message))+1-size))
			whole, err := io.ReadAll(io.MultiReader(bytes.NewReader(message), rest))
			return string(whole), err
		case errors.Is(err, io.EOF) || len(message) == size:
			return string(message), nil
		case err != nil:
			return "", err
		}
	}
}

// sizeLimit is higher for a command about an event, which may hold a list, and for a subscription.
// A message's beginning will do for its verb.
func (s *Server) sizeLimit(verb protocol.Verb) int {
	switch {
	case verb.OfEvent():
		return max(s.config.Limits.MessageSize, protocol.MaxEventCommandSize)
	case verb.OfPush():
		return max(s.config.Limits.MessageSize, protocol.MaxPushCommandSize)
	}
	return s.config.Limits.MessageSize
}

func (c *client) receive(kind int, message string) {
	cmd, err := protocol.ParseCommand(message)
	switch {
	case !c.allowed.AllowMessage():
		c.refuse(&cmd, protocol.TooFast)
		// Not reading for a while makes a flood wait in the sender's own buffers.
		time.Sleep(time.Second / time.Duration(c.server.config.Limits.MessageRate))
		return
	case len(message) > c.server.sizeLimit(cmd.Verb):
		err = protocol.TooLarge
	case kind != websocket.TextMessage:
		err = protocol.Malformed
	case err == nil:
		err = c.handleCommand(&cmd)
	}
	if err != nil {
		c.refuse(&cmd, refusalFor(&cmd, err))
	}
}

func (c *client) handleCommand(cmd *protocol.Command) error {
	c.server.metrics.commands.WithLabelValues(string(cmd.Verb)).Inc()
	switch {
	case cmd.Verb == protocol.Pong:
		return nil
	case cmd.Verb == protocol.Ping:
		c.send(&protocol.Reply{Verb: protocol.Pong})
		return nil
	case cmd.Event != nil:
		return c.handleEvent(cmd)
	case cmd.Push != nil:
		return c.handlePush(cmd)
	case cmd.Verb.OfQueue():
		return c.handleQueue(cmd)
	case cmd.Verb == protocol.Say:
		return c.say(cmd.Phrase)
	case cmd.Verb == protocol.Seen:
		c.seen(cmd.Revision)
		return nil
	case cmd.Verb == protocol.Unwatch:
		c.unwatch(cmd.Token)
		return nil
	case c.watchlist != nil && cmd.Verb != protocol.Watch:
		return protocol.WatchOnly
	case cmd.Verb.Versioned() || cmd.Keyed():
		return c.enter(cmd)
	case c.hub == nil:
		return protocol.NotSeated
	}
	return c.hub.command(c, cmd)
}

// refusalFor hides the store's errors, which are the operator's business.
func refusalFor(cmd *protocol.Command, err error) protocol.Refusal {
	if refusal, ok := errors.AsType[protocol.Refusal](err); ok {
		return refusal
	}
	// A damaged event is only unavailable, so that its players keep their keys until a backup is restored.
	if errors.Is(err, host.ErrUnreadable) && cmd.Verb.Refusal() == protocol.Refused {
		return protocol.RoomClosed
	}
	return protocol.Unavailable
}

func (c *client) refuse(cmd *protocol.Command, reason protocol.Refusal) {
	c.server.metrics.refusals.WithLabelValues(string(reason)).Inc()
	reply := cmd.Refuse(reason)
	if h := c.hub; h != nil && reply.Verb == protocol.Refused {
		// Sent under the lock, so that revisions never go back on a connection.
		h.Lock()
		defer h.Unlock()
		reply.Snapshot = h.snapshot(c, c.server.host.Now())
	}
	c.send(&reply)
}

func (c *client) send(reply *protocol.Reply) {
	buffer := scratch.Get().(*[]byte)
	*buffer = reply.Append((*buffer)[:0])
	c.write(*buffer)
	scratch.Put(buffer)
}

func (c *client) write(message []byte) {
	c.writing.Lock()
	// A failed write means a closed connection, which the reader will notice.
	_ = c.socket.WriteMessage(websocket.TextMessage, message)
	c.writing.Unlock()
	c.wrote.Store(int64(c.server.uptime()))
}

// writeLarge writes a message that may exceed the bound of the queue. The caller has seen
// that the peer is not backlogged, so at most one such message waits.
func (c *client) writeLarge(message []byte) {
	c.conn.expect(len(message))
	c.write(message)
}

// awaitReader waits until the peer is not backlogged. It drops one that takes too long, and reports false.
func (c *client) awaitReader() bool {
	for started := time.Now(); c.conn.backlogged(); c.server.pause(viewDelay) {
		if time.Since(started) > c.server.config.SilenceLimit || c.server.host.Halted() {
			c.conn.drop()
			return false
		}
	}
	return true
}

// startClosing starts the closing handshake. No further command is carried out.
func (c *client) startClosing(code int) {
	if c.leaving.Swap(true) {
		return
	}
	deadline := time.Now().Add(closeGrace)
	_ = c.socket.WriteControl(websocket.CloseMessage, websocket.FormatCloseMessage(code, ""), deadline)
	_ = c.conn.SetReadDeadline(deadline)
}
