package server

import (
	"reversi/relay/internal/event"
	"reversi/relay/internal/host"
	"reversi/relay/protocol"
)

// handleEvent carries out a command about an event, whatever else the connection is doing.
func (c *client) handleEvent(cmd *protocol.Command) (err error) {
	if cmd.Verb == protocol.CreateEvent {
		cmd.Code = event.CodeFor(cmd.Key)
	}
	switch {
	case cmd.Verb == protocol.Unfollow:
		c.unfollow(cmd.Code)
	case c.allowed.Guessing():
		return protocol.TooFast // which does not tell whether the event exists
	case cmd.Verb == protocol.Follow:
		err = c.follow(cmd)
	case cmd.Verb == protocol.FetchGames || cmd.Verb == protocol.FetchElo:
		err = c.fetch(cmd)
	default:
		err = c.changeEvent(cmd)
	}
	if isWrongSecret(err) {
		c.countWrongCode()
	}
	return err
}

func (c *client) withEvent(code string, job func(*eventHub) error) error {
	return c.server.host.Events.ForClient(code, func(h *host.Hub[*event.Event]) error { return job(h.Audience.(*eventHub)) })
}

func (c *client) changeEvent(cmd *protocol.Command) error {
	err := c.withEvent(cmd.Code, func(h *eventHub) error { return h.apply(c, cmd) })
	if err != nil {
		return err
	}
	if f := c.following[cmd.Code]; f != nil {
		f.catchUp()
	}
	c.send(eventReply(protocol.EventDone, cmd.Code, cmd.ID))
	return nil
}

func (h *eventHub) apply(c *client, cmd *protocol.Command) error {
	var refusal error
	capacity, reserved := h.server.capacity, reservation{server: h.server}
	defer reserved.end()
	err := h.Update(func(at host.Moment) (next *event.Event, err error) {
		// A refusal can come with a change that must be stored, such as the count of wrong PINs.
		next, refusal = h.State.Apply(cmd, host.EventMoment(at.Now))
		switch {
		case next == h.State:
		case cmd.Verb == protocol.CreateEvent:
			err = reserved.take(func() (func(), error) { return capacity.ReserveEvent(c.allowed.Address) })
		case cmd.Verb == protocol.StartRound:
			rooms := next.Running()
			err = reserved.take(func() (func(), error) { return capacity.ReserveRound(rooms, c.allowed.Address) })
		}
		return next, err
	})
	if err != nil {
		return err
	}
	return refusal
}

// fetch answers outside the hub's lock, since a large file takes a while to write.
func (c *client) fetch(cmd *protocol.Command) error {
	var state *event.Event
	err := c.withEvent(cmd.Code, func(h *eventHub) error {
		err := h.Update(nil)
		state = h.State
		return err
	})
	if err != nil {
		return err
	}
	reply, err := state.Answer(cmd)
	if err == nil && c.awaitReader() {
		c.writeLarge(reply.Append(nil))
	}
	return err
}

func eventReply(verb protocol.Verb, code string, id int64) *protocol.Reply {
	reply := &protocol.Reply{Verb: verb, ID: id, Event: new(protocol.EventReply)}
	reply.Event.Code = code
	return reply
}

func eventRefusal(code string, id int64, reason protocol.Refusal) *protocol.Reply {
	reply := eventReply(protocol.EventRefused, code, id)
	reply.Reason = reason
	return reply
}
