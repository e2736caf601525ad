package simulation

import (
	"slices"
	"strings"

	"reversi/relay/protocol"
	"reversi/wasm/internal/ui"
)

func (t *tab) seek(slowHold hold, key string) {
	t.seeking, t.device.soughtSeat = &wish{key, slowHold}, true
	t.device.keptSeat = t.device.keptSeat || slowHold == forGood
}

func (t *tab) giveName() {
	if t.Field("Your name") == "" {
		t.Fill("Your name", t.device.name)
		t.chooses("name", t.device.name, deviceNames...)
	}
}

func (t *tab) create(pace string) {
	// A new room takes the size of the board on screen.
	if t.dismiss(); len(t.Element("board").Children) != 6 && !(t.toOwnBoard() && t.press("6 × 6")) || !t.press("Play online") {
		return
	}
	t.giveName()
	t.Fill("Pace", either(pace == "casual", "casual", "3d"))
	if pace == "slow-for-this-tab" {
		t.press("Keep this seat on this device")
	}
	t.seek(either(pace == "slow", forGood, forTab), "")
	t.press("Create room")
}

// pileUp sets many slow games aside.
func (t *tab) pileUp(pace string) {
	for range 14 {
		t.create(pace)
		t.device.world.settle()
	}
}

func (t *tab) join(back string) {
	r := t.device.world.recentRoom(ui.Number(back) - 1)
	if r == nil || !t.toOwnBoard() {
		return
	}
	t.Follow("#room=" + r.code)
	if t.device.world.settle(); t.Offers("Join") {
		t.seek(either(t.device.world.relay.Room(r.code, protocol.Host).Pace.Slow(), forGood, forTab), "")
		t.press("Join")
	}
}

// meet creates a room that the friend joins, or the phone if this is the friend's tab.
func (t *tab) meet(pace string) {
	w, before := t.device.world, len(t.device.world.rooms)
	t.create(pace)
	if w.settle(); len(w.rooms) > before {
		w.use(either(t.device.name == "friend", "phone", "friend"), 0).join("1")
	}
}

// seatOnScreen returns the seat whose room the tab shows, or nothing. It goes back to a
// slow game that was set aside, or taken up elsewhere.
func (t *tab) seatOnScreen() heldSeat {
	if t.dismiss(); t.device.soughtSeat && !t.Offers("Leave room") && (t.Try("Play here instead") || t.Try("Back to your slow game")) {
		t.device.world.settle()
	}
	if t.OpenSeat() != "" && t.Offers("Leave room") {
		return heldSeat(t.OpenSeat())
	}
	return ""
}

func (t *tab) move(way string) {
	w, s := t.device.world, t.seatOnScreen()
	if s == "" || !t.boardHas("data-movable") {
		return
	}
	// A page that is behind may still show an earlier game, whose move is then refused.
	r, game := w.room(s.code()), w.relay.Room(s.code(), protocol.Host).Game
	if r.openings[game] == "" {
		r.openings[game] = w.newOpening()
	}
	before := t.moves()
	if next := w.book.after(r.openings[game], before, slices.Index(ways, way)); next != "" {
		if t.Tap(next); t.moves() == before+next {
			t.promise(s, protocol.Move, next)
		}
	}
}

// playOn has all who show this tab's room move in turn.
func (t *tab) playOn(count string) {
	w, s := t.device.world, t.seatOnScreen()
	for range ui.Number(count) {
		at := slices.IndexFunc(w.awakeTabs(), func(other *tab) bool {
			return s != "" && !other.hidden && other.boardHas("data-movable") && strings.HasPrefix(other.OpenSeat(), s.code())
		})
		if at < 0 {
			return
		}
		w.awakeTabs()[at].move(ways[0])
		w.settle()
	}
}

// command presses controls of the room on screen, which promise a command.
func (t *tab) command(verb protocol.Verb, controls ...string) heldSeat {
	s := t.seatOnScreen()
	if s == "" || !t.press(controls...) {
		return ""
	}
	t.promise(s, verb, "")
	return s
}

func (t *tab) forgetSeat(string) {
	if s := t.seatOnScreen(); s != "" && t.press("Forget this seat", "Forget this seat") {
		t.forgets(s)
	}
}

func (t *tab) resign(string) { t.command(protocol.Resign, "Resign", "Resign") }

func (t *tab) ask(what string) {
	if what == "undo" {
		t.command(protocol.Ask, "Undo last move")
	} else {
		t.command(protocol.Ask, "New game", "Propose new game")
	}
}

func (t *tab) answer(button string) { t.command(protocol.Verb(strings.ToLower(button)), button) }

func (t *tab) leave(string) {
	if s := t.command(protocol.Leave, "Leave room", "Leave"); s != "" {
		t.doesToSeat(s.thing(), unsure, forGood)
	}
}

// openLink opens the "Your link" of a seat in the latest room, or the host's with a wrong letter.
func (t *tab) openLink(whose string) {
	w := t.device.world
	r := w.recentRoom(0)
	if r == nil || !w.relay.Room(r.code, protocol.Host).Pace.Slow() || !t.toOwnBoard() {
		return
	}
	key := r.keys[either(whose == "guest", protocol.Guest, protocol.Host)]
	if key == "" {
		return
	}
	if whose == "mistyped" {
		key = either(key[0] == '0', "1", "0") + key[1:]
	}
	// The page keeps the seat at once, and lets go of it if the relay refuses the key.
	if s := heldSeat(r.code + key); t.fateOf(s.thing()) != owned || !isOpen(w.relay.Room(r.code, protocol.Host)) {
		t.device.soughtSeat, t.device.retaken[r.code] = true, true
		t.doesToSeat(s.thing(), either(t.upToDate(), owned, unsure), t.holdOf(s))
	}
	t.Follow("#play=" + r.code + key)
}
