package simulation

import (
	"slices"
	"strings"
)

// check follows every step.
func (w *world) check() {
	for _, d := range w.devices {
		for _, t := range d.awakeTabs() {
			t.listen()
		}
		d.followErasure()
		d.share()
		d.checkNothingUnasked()
		d.checkFilesAreWhole()
		if d.erasing == nil {
			d.stored = d.compare("a new tab of "+d.name, d.listStored(), d.stored)
			d.checkPlaces()
		}
		for _, t := range d.awakeTabs() {
			t.checkWarning()
			t.checkBoard()
			t.checkAnswerTold()
		}
	}
}

// compare holds a listing to what must be known there. Whatever else it shows must
// stay from now on, so compare returns the knowledge with that added.
func (d *device) compare(where string, l *listing, known knowledge) knowledge {
	for _, t := range d.ledger.things {
		switch d.ledger.verdict(t, known).fate {
		case owned:
			if !l.has(t) && !d.mayBeGone(t, l) {
				fail("a "+string(t.kind)+" is gone", "%s lacks %s, and has %v", where, t, l.things)
			}
		case removed:
			if l.has(t) {
				fail("a removed "+string(t.kind)+" is back", "%s has %s", where, t)
			}
		}
	}
	d.checkRows(where, l, known)
	for _, t := range l.things {
		lasts := t.kind == progress || t.kind == finished && len(t.name) >= openingLength
		if lasts && !l.passing && d.erasing == nil && !d.ledger.disputed(t) && d.ledger.verdict(t, known).fate != owned {
			known = known.with(d.ledger.record(t, deed{fate: owned, after: known}))
		}
	}
	return known
}

func (d *device) mayBeGone(t thing, l *listing) bool {
	switch t.kind {
	case playing:
		return l.carriesOn(t.name)
	case seat:
		room, works := d.world.trueSeat(heldSeat(t.name))
		// Until the relay confirms a new key, it is kept as a promise of the old one's.
		return !works || !isOpen(room) || slices.ContainsFunc(l.things, func(old thing) bool {
			return slices.Contains(d.successors[heldSeat(old.name)], heldSeat(t.name))
		})
	}
	return t.kind == promised || t.kind == news
}

// checkRows finds a game that is listed twice.
func (d *device) checkRows(where string, l *listing, known knowledge) {
	for i, a := range l.rows {
		for j, b := range l.rows {
			if i != j && len(a.name) >= openingLength && (a.playing || a.kind != seat) && d.sameGame(a.thing, b.thing, known) {
				fail("a game is listed twice", "%s has %s and %s", where, a.thing, b.thing)
			}
		}
	}
}

// sameGame reports whether a is b, or b as it once stood. After an undo, a game may
// rightly stand at the beginning of what it was.
func (d *device) sameGame(a, b thing, known knowledge) bool {
	w := d.world
	switch {
	case a == b:
		return true
	case b.kind == seat || len(b.name) < openingLength || w.undone[b.name[:openingLength]]:
		return false
	case a.kind == seat:
		room, _ := w.trueSeat(heldSeat(a.name))
		game, over := endOf(&room)
		// Until the relay has told this very seat, the game may have been taken back for all it knows.
		// One that is taken again knows nothing at first.
		return over && game == b && !d.retaken[room.Code] && d.ledger.verdict(endTold(&room), known).fate == owned
	}
	return a.kind == playing && strings.HasPrefix(b.name, a.name)
}

// checkNothingUnasked allows a player who has not turned remembering on nothing but seats,
// passes and marks: in their tabs, and in the database only if they asked for that.
func (d *device) checkNothingUnasked() {
	if d.remembered {
		return
	}
	ofSeat := func(key string) bool {
		kind, _, _ := strings.Cut(key, "/")
		return slices.Contains([]string{"seat", "room", "promise", "pass", "event", "errand", "worksheet", "try", "mark"}, kind)
	}
	if d.browser.Rows != nil && !d.keptSeat {
		fail("something is stored unasked", "%s has %v", d.name, d.browser.Rows)
	}
	for key := range d.browser.Rows {
		if key != "format" && !ofSeat(key) {
			fail("something is stored unasked", "%s has %s", d.name, key)
		}
	}
	for _, t := range d.awakeTabs() {
		// The heading and the tab's place come first, and then rows.
		for i, line := range strings.Split(t.TabStorage(), "\n") {
			if line != "" && !d.soughtSeat || i == 1 && strings.Contains(line, "line=") || i > 1 && !ofSeat(line) {
				fail("something is stored unasked", "%s has %q", t.name, t.TabStorage())
			}
		}
	}
}

// checkWarning finds a write that failed in silence.
func (t *tab) checkWarning() {
	if t.Refused() && !t.Waiting() && !t.warned {
		fail("a full disk is not told", "%s said only %q", t.name, t.said)
	}
}

// checkBoard finds a board that stays behind the game, which another tab has played on.
func (t *tab) checkBoard() {
	if !t.device.on(t) || !t.showsOwnBoard() {
		return
	}
	moves := t.moves()
	if len(moves) < openingLength || t.device.world.undone[moves[:openingLength]] {
		return
	}
	if slices.ContainsFunc(t.device.ledger.things, func(further thing) bool {
		return further.kind == playing && len(further.name) > len(moves) && strings.HasPrefix(further.name, moves) && t.fateOf(further) == owned
	}) {
		fail("a board is out of date", "%s shows %s", t.name, moves)
	}
}
