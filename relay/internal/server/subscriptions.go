package server

import (
	"strings"

	"reversi/relay/internal/event"
	"reversi/relay/internal/host"
	"reversi/relay/internal/letter"
	"reversi/relay/internal/room"
	"reversi/relay/protocol"
)

// handlePush carries out a command about notifications, whatever else the connection is doing.
func (c *client) handlePush(cmd *protocol.Command) (err error) {
	done := protocol.Reply{Verb: protocol.PushDone, ID: cmd.ID}
	switch {
	case cmd.Verb == protocol.PushKey:
		done.PublicKey = c.server.push.PublicKey()
	case c.allowed.Guessing() || !c.allowed.AllowSubscription():
		return protocol.TooFast
	case cmd.Verb == protocol.PushOn:
		err = c.subscribe(cmd)
	default:
		err = c.unsubscribe(cmd)
	}
	if isWrongSecret(err) {
		c.countWrongCode()
	}
	if err == nil {
		c.send(&done)
	}
	return err
}

func (c *client) subscribe(cmd *protocol.Command) error {
	// The words are part of a message, which holds a key.
	s := cmd.Push
	device := letter.Device{
		Endpoint: s.Endpoint, P256dh: strings.Clone(s.P256dh), Auth: strings.Clone(s.Auth), Language: strings.Clone(s.Language), Site: c.site,
	}
	if err := c.server.push.Check(&device); err != nil {
		return err
	}
	return c.changeDevices(cmd,
		func(r *room.Room, at room.Moment) (room.Room, error) { return r.Subscribe(cmd.Key, device, at) },
		func(e *event.Event) (*event.Event, error) { return e.Subscribe(cmd.Key, device) })
}

func (c *client) unsubscribe(cmd *protocol.Command) error {
	return c.changeDevices(cmd,
		func(r *room.Room, at room.Moment) (room.Room, error) {
			return r.Unsubscribe(cmd.Key, cmd.Push.Endpoint, at), nil
		},
		func(e *event.Event) (*event.Event, error) { return e.Unsubscribe(cmd.Key, cmd.Push.Endpoint), nil })
}

func (c *client) changeDevices(cmd *protocol.Command, ofRoom func(*room.Room, room.Moment) (room.Room, error), ofEvent func(*event.Event) (*event.Event, error)) error {
	if cmd.Push.OfEvent {
		return c.withEvent(cmd.Code, func(h *eventHub) error {
			return h.Update(func(host.Moment) (*event.Event, error) { return ofEvent(h.State) })
		})
	}
	return c.withRoom(cmd.Code, func(h *roomHub) error {
		return h.change(func(at room.Moment) (room.Room, error) { return ofRoom(h.State, at) })
	})
}

// seen notes that a seated player is looking. If it fails, they get a notification too many.
func (c *client) seen(revision int64) {
	if h := c.hub; h != nil {
		h.Lock()
		defer h.Unlock()
		if h.players[c.seat] == c {
			_ = h.change(func(room.Moment) (room.Room, error) { return h.State.Seen(c.seat, revision), nil })
		}
	}
}
