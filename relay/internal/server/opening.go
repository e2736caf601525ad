package server

import (
	"errors"

	"reversi/relay/internal/room"
	"reversi/relay/protocol"
)

// open seats a client, within the allowance of its address.
func (c *client) open(cmd *protocol.Command) error {
	code := cmd.Code
	if cmd.Verb == protocol.Create {
		code = room.CodeFor(cmd.Key)
	}
	// A key or ticket cannot be guessed, so a neighbour's wrong codes hold up only those
	// who come with nothing but a code.
	if cmd.Verb == protocol.Join && c.allowance.wrongCodes.Tokens() < 1 {
		return protocol.TooFast
	}
	t := c.server.acquire(code)
	err := t.open(c, cmd)
	if err == nil {
		return nil
	}
	c.server.release(t)
	wrong := errors.Is(err, protocol.NoRoom) || errors.Is(err, protocol.WrongKey) || errors.Is(err, protocol.BadTicket)
	if wrong && !c.allowance.wrongCodes.Allow() {
		return protocol.TooFast // which does not tell whether the room exists
	}
	return err
}

func (t *table) open(c *client, cmd *protocol.Command) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.doubt() // the player may come from a relay that is ahead of us
	var who protocol.Seat
	var reserved bool
	err := t.update(func(at room.Moment) (next room.Room, err error) {
		next, who, err = t.room.Open(*cmd, c.link, at)
		if err == nil && t.room.Revision() == 0 && !reserved {
			reserved = true
			err = t.server.reserveRoom(c.allowance)
		}
		return next, err
	})
	if reserved {
		t.server.creating.Add(-1)
	}
	if err != nil {
		return err
	}
	now := t.server.now()
	c.table, c.seat, c.claim = t, who, t.room.Snapshot(who, now).Claim
	t.players[who] = c
	t.tell(c, now)
	return nil
}

// reserveRoom counts one more room as being created, even if it refuses it.
func (s *Server) reserveRoom(a *allowance) error {
	creating := int(s.creating.Add(1))
	if a.newRooms.Tokens() < 1 {
		return protocol.TooFast // before the store is troubled
	}
	open, err := s.config.Store.Count(false)
	switch {
	case err != nil:
		s.storeFailed(err)
		return err
	case open+creating > s.config.Limits.Rooms:
		return protocol.RelayFull
	case !a.newRooms.Allow():
		return protocol.TooFast
	}
	return nil
}
