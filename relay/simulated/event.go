package simulated

import (
	"slices"
	"time"

	"reversi/relay/internal/event"
	"reversi/relay/protocol"
)

// firstDay is the calendar's time when a relay starts, in seconds since 1970: 1 January 2026.
const firstDay = 1767225600

// eventHub is an event and those who follow it.
type eventHub struct {
	relay   *Relay
	code    string
	event   *event.Event
	follows []*follow
}

type follow struct {
	event.Follower
	conn *Conn
	// id is that of the command, which comes back with the refusal that ends the follow.
	id int64
}

func (r *Relay) eventHub(code string) *eventHub {
	for _, h := range r.events {
		if h.code == code {
			return h
		}
	}
	h := &eventHub{relay: r, code: code, event: new(event.Event)}
	r.events = append(r.events, h)
	return h
}

func (r *Relay) eventMoment() event.Moment {
	return event.Moment{Now: r.at.Now, Unix: firstDay + int64(r.at.Now/time.Second)}
}

func eventCode(cmd *protocol.Command) string {
	if cmd.Verb == protocol.CreateEvent {
		return event.CodeFor(cmd.Key)
	}
	return cmd.Code
}

func eventReply(verb protocol.Verb, reason protocol.Refusal, id int64, code string) protocol.Reply {
	reply := protocol.Reply{Verb: verb, Reason: reason, ID: id, Event: new(protocol.EventReply)}
	reply.Event.Code = code
	return reply
}

func (h *eventHub) handle(c *Conn, cmd *protocol.Command) error {
	switch cmd.Verb {
	case protocol.Follow:
		return h.follow(c, cmd)
	case protocol.Unfollow:
		h.unfollow(c)
		return nil
	case protocol.FetchGames, protocol.FetchElo:
		reply, err := h.event.Answer(cmd)
		if err == nil {
			c.reply(reply)
		}
		return err
	}
	next, err := h.event.Apply(cmd, h.relay.eventMoment())
	if h.become(next); err == nil {
		c.reply(eventReply(protocol.EventDone, "", cmd.ID, h.code))
	}
	return err
}

func (h *eventHub) follow(c *Conn, cmd *protocol.Command) error {
	h.unfollow(c)
	others := 0
	for _, other := range h.relay.events {
		if slices.ContainsFunc(other.follows, c.owns) {
			others++
		}
	}
	if others >= protocol.MaxFollowed {
		return protocol.TooManyFollowed
	}
	follower := event.Follower{Key: cmd.Key, Organiser: cmd.Event.Organiser, Brief: cmd.Event.Brief}
	h.follows = append(h.follows, &follow{follower, c, cmd.ID})
	h.notifyFollowers()
	return nil
}

func (c *Conn) owns(f *follow) bool { return f.conn == c }

func (h *eventHub) unfollow(c *Conn) { h.follows = slices.DeleteFunc(h.follows, c.owns) }

func (h *eventHub) become(next *event.Event) {
	if next != h.event {
		h.relay.letters = append(h.relay.letters, next.Letters(h.event)...)
		h.event = next
		h.notifyFollowers()
	}
}

func (h *eventHub) notifyFollowers() {
	if absence := h.event.Absence(); absence != "" {
		for _, f := range h.follows {
			f.conn.reply(eventReply(protocol.EventRefused, absence, f.id, h.code))
		}
		h.follows = nil
		return
	}
	bulletin := h.event.Bulletin(tokenOf)
	for _, f := range h.follows {
		for _, message := range f.Update(bulletin, h.relay.at.Now) {
			f.conn.write(message)
		}
	}
}
