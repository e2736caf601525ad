package simulation

import (
	"slices"

	"reversi/relay/protocol"
	"reversi/wasm/internal/ui"
)

// patience is long enough for a page to give up a dead connection and make another.
const patience = 8 * ui.Duration(protocol.PingInterval)

// recover mends every fault, and gives the pages time. All that they promised is then due.
func (w *world) recover() {
	for _, d := range w.devices {
		d.setNetwork(online, false)
		d.slowStorage, d.browser.Full = false, false
		if slices.ContainsFunc(d.promises, func(p *promise) bool { return !p.done && !p.reported }) && len(d.awakeTabs()) == 0 {
			w.use(d.name, 0)
		}
	}
	for end := w.elapsed + patience; ; w.wait(ui.Duration(protocol.PingInterval)) {
		w.settle()
		w.check()
		tabs := slices.DeleteFunc(w.awakeTabs(), func(t *tab) bool {
			// A failure's card hides the next until the player has noted it.
			for t.owed() != nil && t.Try("Got it") {
				t.listen()
			}
			return t.owed() == nil || t.device.erasing != nil || !t.upToDate()
		})
		if len(tabs) == 0 {
			return
		}
		if w.elapsed >= end {
			fail("a promise is neither kept nor reported", "%s, with %s open", tabs[0].owed().thing, tabs[0].name)
		}
	}
}

// conclude ends a run: every tab must list what it has, and the end of each game in its rooms.
func (w *world) conclude() {
	for _, d := range w.devices {
		for slot, t := range d.tabs {
			if t != nil {
				w.use(d.name, slot)
			}
		}
	}
	w.recover()
	for _, t := range w.awakeTabs() {
		if len(t.unheardEndings()) > 0 {
			w.wait(patience) // for a connection that is waiting to try again
		}
		for _, room := range t.unheardEndings() {
			game, _ := endOf(&room)
			t.learnsOf(game, &room)
		}
		t.look()
	}
	w.checkMarks()
	w.check()
}

// unheardEndings returns the tab's rooms whose game has ended without the device's knowing.
func (t *tab) unheardEndings() (ended []protocol.Snapshot) {
	d := t.device
	for _, what := range d.ledger.things {
		if what.kind != seat || t.fateOf(what) != owned && !d.leaving(t, heldSeat(what.name).code()) || heldSeat(t.OpenSeat()) == heldSeat(what.name) {
			continue
		}
		room, works := d.world.trueSeat(heldSeat(what.name))
		if game, over := endOf(&room); works && over && len(d.ledger.deeds[game]) == 0 {
			ended = append(ended, room)
		}
	}
	return ended
}
