package simulation

import (
	"strings"

	"reversi/wasm/internal/scenario"
)

// erase turns remembering off. From then on all that the device had counts as removed.
func (t *tab) erase(string) {
	d := t.device
	t.dismiss()
	d.world.settleWhole()
	if t.listen(); !t.remembers() || d.erasing != nil || !t.press(remember) {
		return
	}
	t.checkLossesNamed()
	t.press("Erase")
	d.erasing, t.said = t, ""
	d.erasures++
	d.entitled = entitlements{}
	for _, what := range d.ledger.things {
		// The address may still hold an appearance, which is a choice again once it is remembered.
		d.ledger.record(what, deed{fate: either(strings.HasPrefix(what.name, "appearance"), unsure, removed), after: d.ledger.all, erasure: true})
	}
	d.erased = d.ledger.all
	for _, open := range d.tabs {
		if open != nil {
			open.known, open.mustBeBlank, open.missedErasure, open.seeking = d.erased, true, open.hidden, nil
		}
	}
	d.world.settleWhole()
	if t.listen(); t.saidErased() {
		if d.browser.Rows != nil {
			fail("an erasure has left something", "%s has %v", d.name, d.browser.Rows)
		}
		d.soughtSeat, d.keptSeat, d.remembered = false, false, false
	}
}

// checkLossesNamed holds the question before erasing to the online games that it would lose.
func (t *tab) checkLossesNamed() {
	for _, what := range t.device.ledger.things {
		if what.kind != seat || t.fateOf(what) != owned {
			continue
		}
		room, works := t.device.world.trueSeat(heldSeat(what.name))
		unfinished := works && isOpen(room) && room.Ending == "" && len(room.Moves) < wholeLength && room.Game == 1
		if question := scenario.Text(t.Element("dialog")); unfinished && !t.device.world.undone[t.device.world.room(room.Code).openings[1]] && !strings.Contains(question, "You will lose your seat") {
			fail("an erasure does not name a seat", "%s holds %s, and asks %q", t.name, what, question)
		}
	}
}

func (t *tab) saidErased() bool { return strings.Contains(t.said, "is erased") }

// followErasure holds the pages to their word.
func (d *device) followErasure() {
	for _, t := range d.awakeTabs() {
		if t.listen(); d.erasures == 0 && (t.saidErased() || strings.Contains(t.said, "has erased") || strings.Contains(t.said, "started afresh")) {
			fail("the page says falsely that it has erased", "%s said %q", t.name, t.said)
		}
		if t == d.erasing && t.saidErased() {
			d.erasing, d.stored = nil, d.stored.plus(d.erased)
		}
	}
	for _, t := range d.awakeTabs() {
		if t.mustBeBlank {
			t.mustBeBlank = false
			t.checkBlank()
		}
	}
}

// abandonErasure follows the end of a page whose erasing was held up. It never said that it was done.
func (d *device) abandonErasure() {
	d.erasing = nil
	for _, what := range d.ledger.things {
		d.ledger.record(what, deed{fate: unsure, after: d.ledger.all})
	}
	for _, t := range d.tabs {
		if t != nil {
			t.mustBeBlank = false
		}
	}
}

func (t *tab) checkBlank() {
	left := func(where, found string) {
		if found != "" {
			fail("an erasure has left something", "%s still has %q %s", t.name, found, where)
		}
	}
	// A tab that woke late may have found remembering on again, and all that was done since.
	if t.remembers() || t.device.browser.Rows != nil && t.device.erasing == nil {
		t.look()
		return
	}
	left("in its own storage", t.TabStorage())
	left("on its board", t.moves())
	if t.dismiss(); t.press("Play online") {
		left("as its name", t.Field("Your name"))
	}
	t.look()
	t.dismiss()
}
