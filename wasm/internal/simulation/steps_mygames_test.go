package simulation

import (
	"slices"
	"strings"

	"reversi/wasm/internal/ui"
)

// look holds the tab's own list to the model.
func (t *tab) look() *listing {
	l := t.list()
	if l == nil {
		return nil
	}
	t.device.share()
	t.known = t.device.compare(t.name, l, t.known)
	return l
}

func (t *tab) resume(number string) {
	l := t.look()
	if l == nil {
		return
	}
	rows := slices.DeleteFunc(l.rows, func(r row) bool { return r.kind == finished })
	if len(rows) > 0 {
		if r := rows[(ui.Number(number)-1)%len(rows)]; r.open != nil {
			t.Send(r.open)
		}
	}
}

func (t *tab) save(string) {
	if l := t.look(); l != nil {
		t.device.files = append(t.device.files, l)
	}
}

// carry saves a file, loads it on a device, and takes up a game there.
func (t *tab) carry(to string) {
	t.save("")
	there := t.device.world.use(to, 0)
	there.loadFile(t.device.name)
	there.resume("1")
}

func (t *tab) loadFile(which string) {
	d := t.device
	name, older := strings.CutSuffix(which, "-older")
	saved := d.world.devices[slices.Index(deviceNames, name)].files
	if len(saved) == 0 || d.erasing != nil || t.look() == nil {
		return
	}
	file := saved[either(older, 0, len(saved)-1)]
	d.remembered = true
	t.LoadFile(file.file)
	for _, what := range file.saved {
		switch {
		case what.kind == choice:
			t.mayChoose(what)
		case what.kind == seat:
			d.retaken[heldSeat(what.name).code()] = true
			t.doesToSeat(what, owned, ifRemembering)
		case len(what.name) >= openingLength:
			t.does(what, owned)
		}
	}
}

// mayChoose follows a file's choice, which never takes the place of the player's own.
func (t *tab) mayChoose(theirs thing) {
	name, _, _ := strings.Cut(theirs.name, " ")
	rivals := slices.DeleteFunc(slices.Clone(t.device.ledger.things), func(ours thing) bool { return ours.kind != choice || !strings.HasPrefix(ours.name, name) })
	if !slices.ContainsFunc(rivals, func(ours thing) bool { return t.fateOf(ours) == owned }) {
		for _, what := range append(rivals, theirs) {
			t.does(what, unsure)
		}
	}
}

// remove removes a game from "My games", or forgets a seat there.
func (t *tab) remove(number string) {
	l := t.look()
	if l == nil || len(l.rows) == 0 {
		return
	}
	r := l.rows[(ui.Number(number)-1)%len(l.rows)]
	t.Send(r.remove)
	if r.kind == seat {
		t.press("Forget this seat")
		t.forgets(heldSeat(r.name))
		return
	}
	t.press("Remove")
	for end := openingLength; end <= len(r.name); end += square {
		if earlier := (thing{playing, r.name[:end]}); earlier == r.thing || !l.has(earlier) {
			t.does(earlier, removed)
		}
	}
	if r.kind == finished && len(r.name) >= openingLength {
		t.does(r.thing, removed)
	}
}
