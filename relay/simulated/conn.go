package simulated

import (
	"cmp"
	"errors"
	"slices"

	"reversi/relay/internal/queue"
	"reversi/relay/internal/room"
	"reversi/relay/protocol"
)

// The codes with which a connection ends.
const (
	closeNormal   = 1000
	closeCut      = 1006
	closeComeBack = 1012
)

// relayID is how rooms know this relay.
const relayID = 1

// Conn is one connection, seen from the client.
type Conn struct {
	relay *Relay
	id    room.ConnID
	// hub, seat, claim and can are set by the command that takes a seat.
	hub   *hub
	seat  protocol.Seat
	claim int64
	can   protocol.Features
	// watcher is set once the connection has watched a room.
	watcher bool
	seeker  *queue.Seeker
	browser string

	heard, wrote, pinged room.Time
	unread               []string
	closeCode            int
}

// Connect opens a connection.
func (r *Relay) Connect() *Conn {
	r.connected++
	c := &Conn{relay: r, id: room.ConnID{Relay: relayID, Connection: r.connected}, heard: r.at.Now, wrote: r.at.Now}
	r.connections = append(r.connections, c)
	return c
}

// Send delivers a message, which is carried out at once. A connection that has ended takes none.
func (c *Conn) Send(message string) {
	if c.closeCode != 0 {
		return
	}
	c.heard = c.relay.at.Now
	cmd, err := protocol.ParseCommand(message)
	if err == nil {
		err = c.handle(&cmd)
	}
	if reason, refused := errors.AsType[protocol.Refusal](err); refused {
		c.refuse(&cmd, reason)
	}
	c.relay.deliverLetters()
}

func (c *Conn) refuse(cmd *protocol.Command, reason protocol.Refusal) {
	if cmd.Event != nil {
		cmd.Code = eventCode(cmd)
	}
	reply := cmd.Refuse(reason)
	if c.hub != nil && reply.Verb == protocol.Refused {
		reply.Snapshot = c.snapshot()
	}
	c.reply(reply)
}

// Receive returns the oldest message that has not been read.
func (c *Conn) Receive() (message string, ok bool) {
	if len(c.unread) == 0 {
		return "", false
	}
	message, c.unread = c.unread[0], c.unread[1:]
	return message, true
}

// CloseCode returns the WebSocket code with which the connection ended, or zero while
// it is open. Messages from before the end can still be read.
func (c *Conn) CloseCode() int { return c.closeCode }

// Close drops the connection, and the relay notices at once.
func (c *Conn) Close() {
	c.end(closeCut)
	if h := c.hub; h != nil && h.players[c.seat] == c {
		h.players[c.seat] = nil
		h.become(h.room.Disconnect(c.seat, c.relay.at))
	}
	c.relay.deliverLetters()
}

func (c *Conn) end(code int) {
	c.closeCode = cmp.Or(c.closeCode, code)
	c.relay.connections = slices.DeleteFunc(c.relay.connections, func(other *Conn) bool { return other == c })
	for _, h := range c.relay.hubs {
		h.removeWatcher(c)
	}
	for _, h := range c.relay.events {
		h.unfollow(c)
	}
	c.endSearch()
}

func (c *Conn) reply(reply protocol.Reply) { c.write(reply.Append(nil)) }

func (c *Conn) write(message []byte) {
	if c.closeCode == 0 {
		c.unread, c.wrote = append(c.unread, string(message)), c.relay.at.Now
	}
}

func (c *Conn) snapshot() protocol.Snapshot {
	s := c.hub.room.Snapshot(c.seat, c.relay.at.Now)
	if c.can&protocol.CanWatch != 0 {
		s.Token = c.hub.token
	}
	return s
}

func (c *Conn) handle(cmd *protocol.Command) error {
	named := func() *hub { return c.relay.hub(cmd.Code) }
	switch {
	case cmd.Event != nil:
		return c.relay.eventHub(eventCode(cmd)).handle(c, cmd)
	case cmd.Push != nil:
		return c.handlePush(cmd)
	case cmd.Verb.OfQueue():
		return c.handleQueue(cmd)
	case cmd.Verb == protocol.Say && c.hub != nil:
		return c.hub.say(c, cmd.Phrase)
	case cmd.Verb == protocol.Seen:
		if h := c.hub; h != nil {
			h.become(h.room.Seen(c.seat, cmd.Revision))
		}
		return nil
	case cmd.Verb == protocol.Pong:
		return nil
	case cmd.Verb == protocol.Unwatch:
		c.unwatch(cmd.Token)
		return nil
	case cmd.Verb == protocol.Ping:
		c.reply(protocol.Reply{Verb: protocol.Pong})
		return nil
	case c.watcher && cmd.Verb != protocol.Watch:
		return protocol.WatchOnly
	case cmd.Verb == protocol.Peek:
		return named().sendPreview(c, cmd.Key, cmd)
	case cmd.Verb == protocol.Quit:
		return c.relay.hub(cmp.Or(cmd.Code, room.CodeFor(cmd.Key))).quit(c, cmd)
	case cmd.Keyed():
		return named().applyKeyed(c, cmd)
	case c.hub != nil && cmd.Verb.Versioned():
		return protocol.AlreadySeated
	case c.hub != nil:
		return c.hub.apply(c, cmd)
	case cmd.Verb == protocol.Watch:
		return c.watch(cmd.Token)
	case cmd.Verb == protocol.Create:
		return c.relay.hub(room.CodeFor(cmd.Key)).open(c, cmd)
	case cmd.Verb.Opens():
		return named().open(c, cmd)
	}
	return protocol.NotSeated
}
