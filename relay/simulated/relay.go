// Package simulated is a relay inside a test: the real rooms, events, queue and codec, on a
// clock that the caller moves, with no goroutine, socket or store. The same calls
// always give the same replies. Letters arrive and watchers are told at once, and
// it has none of the limits that an operator sets.
//
// Only tests may use it. It is outside relay/internal so that the page's tests can,
// and it is no promise to other programs.
package simulated

import (
	"crypto/sha256"
	"slices"
	"time"

	"reversi/relay/internal/letter"
	"reversi/relay/internal/queue"
	"reversi/relay/internal/room"
	"reversi/relay/protocol"
)

// Relay holds rooms, events and connections.
type Relay struct {
	// Applied, if set, is told of each command of a player that takes effect.
	Applied func(code string, who protocol.Seat, cmd protocol.Command)
	// NoQueue is the operator's flag.
	NoQueue bool
	// Notifications are all that it would have sent, oldest first.
	Notifications []Notification

	at    room.Moment
	queue *queue.Queue
	// Slices, since the order of a map would differ from run to run.
	hubs        []*hub
	events      []*eventHub
	connections []*Conn
	connected   int64
	// letters wait only until the change that wrote them has been told.
	letters []letter.Letter
}

// New returns a relay without rooms, with the delays of one without flags.
func New() *Relay {
	delays := room.DefaultDelays()
	return &Relay{at: room.Moment{Now: time.Second, Delays: &delays}, queue: new(queue.Queue)}
}

// Replica returns another relay with this one's events as they stand, and nothing else.
func (r *Relay) Replica() *Relay {
	replica := New()
	replica.at = r.at
	for _, h := range r.events {
		replica.eventHub(h.code).event = h.event
	}
	return replica
}

// Advance lets time pass, at a cost that does not grow with it. No client can answer
// meanwhile, so to keep connections alive advance by [protocol.PingInterval] at most.
func (r *Relay) Advance(d time.Duration) {
	end := r.at.Now + d
	open := slices.Clone(r.connections)
	slices.SortStableFunc(open, func(a, b *Conn) int { return int(a.heard - b.heard) })
	for _, c := range open {
		if silent := c.heard + protocol.SilenceLimit; silent <= end {
			r.runUntil(silent)
			c.Close()
		}
	}
	r.runUntil(end)
	for _, c := range r.connections {
		if end-max(min(c.heard, c.wrote), c.pinged) >= protocol.PingInterval {
			c.pinged = end
			c.reply(protocol.Reply{Verb: protocol.Ping})
		}
	}
}

// runUntil stops at each deadline of an event or its rooms on the way, since a
// result starts the break before a round, and a round starts the next games' clocks.
func (r *Relay) runUntil(end room.Time) {
	for {
		r.at.Now = max(r.at.Now, r.nextStop(end))
		for _, h := range r.hubs {
			h.advance()
		}
		r.deliverLetters()
		for _, h := range r.events {
			h.become(h.event.Advance(r.eventMoment()))
		}
		r.changeQueue(r.queue.Advance(r.at.Now))
		if r.deliverLetters(); r.at.Now >= end {
			return
		}
	}
}

func (r *Relay) nextStop(end room.Time) room.Time {
	for _, h := range r.hubs {
		if h.room.OfEvent() {
			end = min(end, h.room.Deadline())
		}
	}
	for _, h := range r.events {
		if h.event.Revision() != 0 {
			end = min(end, h.event.Deadline())
		}
	}
	return end
}

func (r *Relay) deliverLetters() {
	for len(r.letters) > 0 {
		l := r.letters[0]
		r.letters = r.letters[1:]
		switch {
		case l.Push != nil:
			r.notify(l.Push)
		case l.Order != nil:
			h := r.hub(l.To)
			h.become(h.room.Obey(l.To, l.Order, r.at))
		case l.Report.Strangers:
			r.changeQueue(r.queue.Receive(l.Report, r.at.Now))
		default:
			h := r.eventHub(l.To)
			h.become(h.event.Receive(l.Report, r.eventMoment()))
		}
	}
}

// Seat returns a room's true state, as a keyed peek would, and the refusal if the
// key has no seat there.
func (r *Relay) Seat(code, key string) (protocol.Snapshot, error) {
	return r.hub(code).room.Preview(key, r.at.Now)
}

// Room returns a room's true state as a seat sees it. Its revision is zero if there
// is no such room.
func (r *Relay) Room(code string, who protocol.Seat) protocol.Snapshot {
	if h := r.hub(code); h.room.Revision() != 0 {
		return h.room.Snapshot(who, r.at.Now)
	}
	return protocol.Snapshot{}
}

func (r *Relay) hub(code string) *hub {
	for _, h := range r.hubs {
		if h.code == code {
			return h
		}
	}
	h := &hub{relay: r, code: code, token: tokenOf(code)}
	r.hubs = append(r.hubs, h)
	return h
}

func tokenOf(code string) string {
	sum := sha256.Sum256([]byte(code))
	return protocol.Spell(sum[:protocol.KeyLength])
}
