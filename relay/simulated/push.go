package simulated

import (
	"reversi/relay/internal/letter"
	"reversi/relay/protocol"
)

// PublicKey is the answer to [protocol.PushKey].
const PublicKey = "BSimulatedKey"

// Notification is one that the relay would have sent.
type Notification struct {
	Endpoint, Language    string
	News                  protocol.News
	Room, Event, Opponent string
}

func (r *Relay) notify(p *letter.Push) {
	r.Notifications = append(r.Notifications, Notification{p.Device.Endpoint, p.Device.Language, p.News, p.Room, p.Event, p.Opponent})
}

// handlePush takes any address and keys.
func (c *Conn) handlePush(cmd *protocol.Command) (err error) {
	r, done := c.relay, protocol.Reply{Verb: protocol.PushDone, ID: cmd.ID}
	device := letter.Device{Endpoint: cmd.Push.Endpoint, P256dh: cmd.Push.P256dh, Auth: cmd.Push.Auth, Language: cmd.Push.Language}
	switch on := cmd.Verb == protocol.PushOn; {
	case cmd.Verb == protocol.PushKey:
		done.PublicKey = PublicKey
	case cmd.Push.OfEvent:
		h := r.eventHub(cmd.Code)
		next := h.event.Unsubscribe(cmd.Key, device.Endpoint)
		if on {
			next, err = h.event.Subscribe(cmd.Key, device)
		}
		h.become(next)
	default:
		h := r.hub(cmd.Code)
		next := h.room.Unsubscribe(cmd.Key, device.Endpoint, r.at)
		if on {
			next, err = h.room.Subscribe(cmd.Key, device, r.at)
		}
		h.become(next)
	}
	if err == nil {
		c.reply(done)
	}
	return err
}
