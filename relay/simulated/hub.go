package simulated

import (
	"errors"

	"reversi/relay/internal/room"
	"reversi/relay/protocol"
)

// hub is a room and those who are connected to it. Package room decides everything
// but who is told, and a test holds that part to what the server does.
type hub struct {
	relay       *Relay
	code, token string
	room        room.Room
	players     [2]*Conn
	// visitor waits for the answer to the request for a seat with that number.
	visitor *Conn
	request int64

	watchers []*Conn
	// counted is when the room was last told how many watch.
	counted room.Time
}

// become takes the room's next state, and reports whether it was news to tell.
func (h *hub) become(next room.Room) bool {
	if next.Revision() == h.room.Revision() {
		return false
	}
	h.relay.letters = append(h.relay.letters, next.Letters(&h.room)...)
	h.room = next
	for _, c := range h.players {
		if c != nil {
			h.sendSnapshot(c)
		}
	}
	h.notifyVisitor()
	h.notifyWatchers()
	return true
}

func (h *hub) advance() {
	if h.relay.at.Now-h.counted >= room.RecountInterval {
		h.countWatchers()
	}
	h.become(h.room.Advance(h.relay.at))
}

func (h *hub) sendSnapshot(c *Conn) {
	dismiss := func(code int) {
		h.players[c.seat] = nil
		c.end(code)
	}
	switch reason := h.room.Dismissal(c.seat, c.claim); {
	case reason != "":
		c.reply(protocol.Reply{Verb: protocol.Refused, Reason: reason})
		dismiss(closeNormal)
	case h.room.Holder(c.seat) != c.id && !h.room.Closed():
		dismiss(closeComeBack)
	default:
		if c.reply(protocol.Reply{Verb: protocol.Room, Snapshot: c.snapshot()}); h.room.Closed() {
			dismiss(closeNormal)
		}
	}
}

func (h *hub) sendPreview(c *Conn, key string, cmd *protocol.Command) error {
	preview, err := h.room.Preview(key, h.relay.at.Now)
	if err != nil {
		return err
	}
	if preview.Claim > 0 && cmd.Can&protocol.CanWatch != 0 {
		preview.Token = h.token
	}
	c.reply(protocol.Reply{Verb: protocol.Preview, ID: cmd.ID, Snapshot: preview})
	return nil
}

func (h *hub) open(c *Conn, cmd *protocol.Command) error {
	next, who, err := h.room.Open(*cmd, c.id, h.relay.at)
	asks := cmd.Verb == protocol.RequestSeat && errors.Is(err, protocol.WrongKey)
	if asks {
		next, err = h.room.RequestSeat(*cmd, h.relay.at)
	}
	if err != nil {
		return err
	}
	h.become(next)
	for _, visited := range h.relay.hubs {
		if visited.visitor == c {
			visited.visitor = nil
		}
	}
	if asks {
		h.visitor, h.request = c, h.room.LatestSeatRequest()
		h.notifyVisitor()
		return nil
	}
	c.hub, c.seat, c.claim, c.can = h, who, h.room.Snapshot(who, h.relay.at.Now).Claim, cmd.Can
	h.players[who] = c
	h.sendSnapshot(c)
	return nil
}

func (h *hub) notifyVisitor() {
	if h.visitor == nil {
		return
	}
	preview := h.room.VisitorPreview(h.request, h.relay.at.Now)
	if h.visitor.reply(protocol.Reply{Verb: protocol.Preview, Snapshot: preview}); preview.SeatRequest.Outcome != protocol.Open {
		h.visitor = nil
	}
}

func (h *hub) apply(c *Conn, cmd *protocol.Command) error {
	next, err := h.room.Apply(c.seat, *cmd, h.relay.at)
	switch {
	case err != nil:
	case h.become(next):
		h.applied(c.seat, cmd)
	default:
		h.sendSnapshot(c)
	}
	return err
}

func (h *hub) say(c *Conn, phrase protocol.Phrase) error {
	err := h.room.CanSay(c.seat, phrase)
	if err == nil {
		for _, player := range h.players {
			player.reply(protocol.Reply{Verb: protocol.Said, Phrase: phrase, By: c.seat})
		}
	}
	return err
}

func (h *hub) applyKeyed(c *Conn, cmd *protocol.Command) error {
	before, _ := h.room.Preview(cmd.Key, h.relay.at.Now) // a key without a seat changes nothing
	next, key, err := h.room.ApplyKeyed(*cmd, h.relay.at)
	if err != nil {
		return err
	}
	if h.become(next) {
		h.applied(before.You, cmd)
	}
	return h.sendPreview(c, key, cmd)
}

func (h *hub) quit(c *Conn, cmd *protocol.Command) error {
	before, _ := h.room.Preview(cmd.Key, h.relay.at.Now) // without a room, it is the host who cancels
	next, err := h.room.Quit(*cmd, h.relay.at)
	if err != nil {
		return err
	}
	if h.become(next) && next.Closed() {
		h.applied(before.You, cmd)
	}
	c.reply(protocol.Reply{Verb: protocol.Left, ID: cmd.ID})
	return nil
}

func (h *hub) applied(who protocol.Seat, cmd *protocol.Command) {
	if h.relay.Applied != nil {
		h.relay.Applied(h.code, who, *cmd)
	}
}
