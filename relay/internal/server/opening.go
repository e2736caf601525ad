package server

import (
	"cmp"
	"errors"
	"time"

	"reversi/relay/internal/room"
	"reversi/relay/protocol"
)

// enter carries out a command that names a room by its code, key or token.
func (c *client) enter(cmd *protocol.Command) (err error) {
	switch {
	case c.guessing() && cmd.Verb != protocol.Watch:
		return protocol.TooFast // which does not tell whether the room exists
	case cmd.Verb == protocol.Peek:
		err = c.peek(cmd)
	case cmd.Verb == protocol.Quit:
		err = c.quit(cmd)
	case c.table != nil:
		err = protocol.AlreadySeated
	case cmd.Verb == protocol.Watch:
		c.visitOnly(nil)
		err = c.watch(cmd.Token)
	default:
		err = c.open(cmd)
	}
	if errors.Is(err, protocol.NoRoom) || errors.Is(err, protocol.WrongKey) || errors.Is(err, protocol.BadTicket) {
		c.countWrongCode()
	}
	return err
}

// countWrongCode holds back the answer once the address has sent too many, which
// slows a guesser who comes on a new connection each time.
func (c *client) countWrongCode() {
	c.wrongCodes++
	if !c.allowance.wrongCodes.Allow() {
		select {
		case <-time.After(guessPause):
		case <-c.server.stopping:
		}
	}
}

// guessing singles out a connection, so that one guesser cannot lock out a school.
func (c *client) guessing() bool {
	return c.wrongCodes >= typingMistakes && c.allowance.wrongCodes.Tokens() < 1
}

// withTable runs a job for a client, who may come from a relay that is ahead of this one.
func (s *Server) withTable(code string, job func(*table) error) error {
	err := error(protocol.Unavailable)
	s.inHand(code, func(t *table) {
		t.doubt()
		err = job(t)
	})
	return err
}

// open seats a client, or opens its request for a seat.
func (c *client) open(cmd *protocol.Command) error {
	code := cmd.Code
	if cmd.Verb == protocol.Create {
		code = room.CodeFor(cmd.Key)
	}
	t := c.server.acquire(code)
	t.mu.Lock()
	t.doubt()
	err := t.seat(c, cmd)
	if cmd.Verb == protocol.RequestSeat && errors.Is(err, protocol.WrongKey) {
		err = t.requestSeat(c, cmd)
	}
	t.mu.Unlock()
	switch {
	case err != nil:
		c.server.release(t)
	case c.table == nil:
		c.visitOnly(t)
	default:
		c.visitOnly(nil)
	}
	return err
}

func (t *table) seat(c *client, cmd *protocol.Command) error {
	var who protocol.Seat
	var reserved func()
	err := t.update(func(at room.Moment) (next room.Room, err error) {
		next, who, err = t.room.Open(*cmd, c.link, at)
		if err == nil && t.room.Revision() == 0 && reserved == nil {
			reserved, err = t.server.reserveRoom(t.code, next.Slow(), c.allowance)
		}
		return next, err
	})
	if reserved != nil {
		reserved()
		if err != nil {
			t.server.dischargeRoom(t.code)
		}
	}
	if err != nil {
		return err
	}
	now := t.server.now()
	c.table, c.seat, c.claim, c.can = t, who, t.room.Snapshot(who, now).Claim, cmd.Can
	t.players[who] = c
	t.tell(c, now)
	return nil
}

func (c *client) quit(cmd *protocol.Command) error {
	return c.server.withTable(cmp.Or(cmd.Code, room.CodeFor(cmd.Key)), func(t *table) error {
		err := t.update(func(at room.Moment) (room.Room, error) {
			next, err := t.room.Quit(*cmd, at)
			// A create that is cancelled before it arrives takes a place in the store too.
			if t.room.Revision() == 0 && next.Revision() != 0 && !c.allowance.newRooms.Allow() {
				return t.room, protocol.TooFast
			}
			return next, err
		})
		if err == nil {
			c.send(&protocol.Reply{Verb: protocol.Left, ID: cmd.ID})
		}
		return err
	})
}
