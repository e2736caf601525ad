package server

import (
	"cmp"
	"errors"
	"slices"

	"reversi/relay/internal/room"
	"reversi/relay/protocol"
)

// enter carries out a command that names a room by its code, key or token.
func (c *client) enter(cmd *protocol.Command) (err error) {
	switch {
	case c.allowed.Guessing() && cmd.Verb != protocol.Watch:
		return protocol.TooFast // which does not tell whether the room exists
	case cmd.Verb == protocol.Peek:
		err = c.peek(cmd)
	case cmd.Verb == protocol.Quit:
		err = c.quit(cmd)
	case cmd.Keyed():
		err = c.applyKeyed(cmd)
	case c.hub != nil:
		err = protocol.AlreadySeated
	case cmd.Verb == protocol.Watch:
		c.visitOnly(nil)
		err = c.watch(cmd.Token)
	default:
		err = c.open(cmd)
	}
	if err != nil && c.server.wasGuess(cmd, err) {
		c.countWrongCode()
	}
	return err
}

func (c *client) countWrongCode() {
	if wait := c.allowed.CountWrongCode(); wait > 0 {
		c.server.pause(wait)
	}
}

// wasGuess reports whether a command was refused for a secret that may have been made up.
// A token that this store has issued is none, even if its room has been removed since.
func (s *Server) wasGuess(cmd *protocol.Command, err error) bool {
	if cmd.Verb == protocol.Watch {
		_, issued := s.tokens.code(cmd.Token)
		return !issued
	}
	return isWrongSecret(err)
}

func isWrongSecret(err error) bool {
	refusal, _ := errors.AsType[protocol.Refusal](err)
	return slices.Contains([]protocol.Refusal{protocol.NoRoom, protocol.NoEvent, protocol.WrongKey, protocol.BadTicket, protocol.OrganiserOnly}, refusal)
}

// open seats a client, or opens its request for a seat.
func (c *client) open(cmd *protocol.Command) error {
	code := cmd.Code
	if cmd.Verb == protocol.Create {
		code = room.CodeFor(cmd.Key)
	}
	h := clientsOf(c.server.host.Rooms.Acquire(code))
	h.Lock()
	h.Revalidate()
	err := h.seat(c, cmd)
	if cmd.Verb == protocol.RequestSeat && errors.Is(err, protocol.WrongKey) {
		err = h.requestSeat(c, cmd)
	}
	h.Unlock()
	switch {
	case err != nil:
		h.Release()
	case c.hub == nil:
		c.visitOnly(h)
	default:
		c.visitOnly(nil)
	}
	return err
}

func (h *roomHub) seat(c *client, cmd *protocol.Command) error {
	var who protocol.Seat
	reserved := reservation{server: h.server}
	err := h.change(func(at room.Moment) (next room.Room, err error) {
		next, who, err = h.State.Open(*cmd, c.id, at)
		if err == nil && h.State.Revision() == 0 {
			slow := next.Slow()
			err = reserved.take(func() (func(), error) { return h.server.capacity.ReserveRoom(h.Code, slow, c.allowed.Address) })
		}
		return next, err
	})
	if reserved.end() && err != nil {
		h.server.capacity.Refund(h.Code)
	}
	if err != nil {
		return err
	}
	now := h.server.host.Now()
	c.hub, c.seat, c.claim, c.can = h, who, h.State.Snapshot(who, now).Claim, cmd.Can
	if h.players[who] = c; h.State.Timed() {
		c.measureRoundTrip()
	}
	h.sendSnapshot(c, now)
	return nil
}

func (c *client) quit(cmd *protocol.Command) error {
	return c.withRoom(cmp.Or(cmd.Code, room.CodeFor(cmd.Key)), func(h *roomHub) error {
		err := h.change(func(at room.Moment) (room.Room, error) {
			next, err := h.State.Quit(*cmd, at)
			// A create that is cancelled before it arrives takes a place in the store too.
			if h.State.Revision() == 0 && next.Revision() != 0 && !c.allowed.Address.AllowClosedRoom() {
				return *h.State, protocol.TooFast
			}
			return next, err
		})
		if err == nil {
			c.send(&protocol.Reply{Verb: protocol.Left, ID: cmd.ID})
		}
		return err
	})
}

// applyKeyed carries out a player's command for the seat of its key.
func (c *client) applyKeyed(cmd *protocol.Command) error {
	return c.withRoom(cmd.Code, func(h *roomHub) error {
		var key string
		err := h.change(func(at room.Moment) (next room.Room, err error) {
			next, key, err = h.State.ApplyKeyed(*cmd, at)
			return next, err
		})
		if err != nil {
			return err
		}
		return h.sendPreview(c, key, cmd)
	})
}
