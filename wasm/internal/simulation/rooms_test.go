package simulation

import (
	"slices"

	"reversi/relay/protocol"
)

// room is one that some page has created.
type room struct {
	code string
	// keys holds the latest of each seat, or nothing.
	keys [2]string
	// openings holds that of each game, by its number.
	openings map[int64]string
}

func (w *world) room(code string) *room {
	at := slices.IndexFunc(w.rooms, func(r *room) bool { return r.code == code })
	if at < 0 {
		at, w.rooms = len(w.rooms), append(w.rooms, &room{code: code, openings: map[int64]string{}})
	}
	return w.rooms[at]
}

// recentRoom counts back from the latest room, and returns nil if there is none.
func (w *world) recentRoom(back int) *room {
	if len(w.rooms) == 0 {
		return nil
	}
	return w.rooms[len(w.rooms)-1-back%len(w.rooms)]
}

func isOpen(s protocol.Snapshot) bool { return s.Revision > 0 && s.Closed == "" }

// endOf returns a room's game if it has ended. One that ends within its opening cannot
// be told from others, and is not followed.
func endOf(s *protocol.Snapshot) (thing, bool) {
	return thing{finished, s.Moves}, len(s.Moves) == wholeLength || s.Ending != "" && len(s.Moves) >= openingLength
}

// heldSeat is a room's code followed by a key.
type heldSeat string

func (s heldSeat) code() string { return string(s[:protocol.CodeLength]) }
func (s heldSeat) thing() thing { return thing{seat, string(s)} }

// trueSeat returns what the relay has for a seat, and whether its key still works.
func (w *world) trueSeat(s heldSeat) (protocol.Snapshot, bool) {
	snapshot, err := w.relay.Seat(s.code(), string(s[protocol.CodeLength:]))
	return snapshot, err == nil
}

// hold is how long a seat must be kept. Each outlasts a reload.
type hold int

const (
	forTab hold = iota
	ifRemembering
	forGood
	holds
)

// seatHistory is what has happened to one device's seats.
type seatHistory struct {
	// held holds the deeds about seats and their promises, by how long those are kept.
	held [holds]knowledge
	// successors holds the new keys that were asked for each seat.
	successors    map[heldSeat][]heldSeat
	heardOfEnding bool
	// forgot holds the codes of the rooms in which a seat was forgotten, and retaken those in
	// which one came by a link or a file. Such a seat brings its game, even one that was removed.
	forgot, retaken map[string]bool
}

func newSeatHistory() seatHistory {
	return seatHistory{[holds]knowledge{nothing, nothing, nothing}, map[heldSeat][]heldSeat{}, false, map[string]bool{}, map[string]bool{}}
}

func (d *device) ofSeats() knowledge {
	return d.held[forTab].plus(d.held[ifRemembering]).plus(d.held[forGood])
}

// doesToSeat records a deed that lasts as long as a seat does.
func (t *tab) doesToSeat(what thing, f fate, h hold) {
	t.device.held[h] = t.device.held[h].with(t.does(what, f))
}

// holdOf returns how long a seat that the tab owns is sure to be kept.
func (t *tab) holdOf(s heldSeat) hold {
	d := t.device
	deeds := d.ledger.deeds[s.thing()]
	switch verdict := d.ledger.verdict(s.thing(), t.known); {
	case verdict.fate == owned && d.held[forGood].has(verdict.number):
		return forGood
	case slices.ContainsFunc(deeds, func(e deed) bool { return d.held[forTab].has(e.number) }):
		return forTab
	}
	return ifRemembering
}

// wish is a player's wish for a seat.
type wish struct {
	// key is known once the page has asked with it.
	key string
	// slowHold is for a seat in a slow room.
	slowHold hold
}

// sends follows a command that leaves the page.
func (t *tab) sends(cmd *protocol.Command) {
	if (cmd.Verb == protocol.Create || cmd.Verb == protocol.Join) && t.seeking != nil && t.seeking.key == "" {
		t.seeking.key = cmd.Key
	}
	if cmd.Verb == protocol.Rekey {
		old := heldSeat(either(cmd.Keyed(), cmd.Code+cmd.Key, t.OpenSeat()))
		renewed := heldSeat(old.code() + cmd.Ticket)
		if len(t.device.ledger.deeds[renewed.thing()]) == 0 {
			t.doesToSeat(renewed.thing(), either(t.fateOf(old.thing()) == owned, owned, unsure), t.holdOf(old))
			t.device.successors[old] = append(t.device.successors[old], renewed)
		}
	}
}

// hears follows a seat's snapshot that reaches the page.
func (t *tab) hears(reply *protocol.Reply, key string) {
	s := &reply.Snapshot
	if reply.Verb == protocol.Room {
		held, r := heldSeat(s.Code+key), t.device.world.room(s.Code)
		if t.heard[held] = *s; r.keys[s.You] == "" {
			r.keys[s.You] = key
		}
		if t.seeking != nil && t.seeking.key == key {
			t.doesToSeat(held.thing(), owned, either(s.Pace.Slow(), t.seeking.slowHold, ifRemembering))
			t.seeking = nil
		}
	}
	if game, over := endOf(s); over {
		t.device.heardOfEnding = true
		t.does(endTold(s), owned)
		t.learnsOf(game, s)
	}
}

// endTold is the news of a game's end, as one seat hears it.
func endTold(s *protocol.Snapshot) thing {
	return thing{news, s.Moves + " has ended, for the " + s.You.String()}
}

// learnsOf follows the news that a room's game has ended. It is no news to a player who has
// removed the game, and may be none to one who has just forgotten a seat there.
func (t *tab) learnsOf(game thing, room *protocol.Snapshot) {
	d, code := t.device, room.Code
	// With remembering off, the first tab to hear that a room has closed has its game.
	filedElsewhere := room.Closed != "" && !t.remembers() && len(d.ledger.deeds[game]) > 0
	seated := slices.ContainsFunc(d.ledger.things, func(s thing) bool {
		return s.kind == seat && heldSeat(s.name).code() == code && t.fateOf(s) == owned
	}) && !d.forgot[code] || d.leaving(t, code)
	switch verdict := d.ledger.verdict(game, t.known); {
	case verdict.fate == owned || verdict.fate == removed && !verdict.erasure && !d.retaken[code]:
	case !seated || filedElsewhere || d.ledger.disputed(game) && !verdict.erasure:
		t.does(game, unsure)
	default:
		t.does(game, owned)
	}
}

// forgets follows the player's forgetting of a seat, which takes its promises with it.
func (t *tab) forgets(s heldSeat) {
	d := t.device
	d.forgot[s.code()] = true
	t.doesToSeat(s.thing(), removed, forGood)
	for _, renewed := range d.successors[s] {
		t.doesToSeat(renewed.thing(), unsure, forGood)
	}
	for _, p := range d.promises {
		if p.seat == s {
			t.doesToSeat(p.thing, unsure, forGood)
		}
	}
}
