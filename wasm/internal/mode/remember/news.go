package remember

import (
	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

// storageNews tells the player what the storage has taken, and what it could not.
type storageNews struct {
	page *mode.Page
	// waiting is the key of the sentence to say once the storage has answered.
	waiting string
	// shown is the trouble on the card, until it passes or the player has noted it.
	shown keep.Trouble
}

func (n *storageNews) update(event ui.Event) {
	p, store := n.page, n.page.Keep
	switch e := event.(type) {
	case mode.Stored:
		n.waiting = e.Key
	case keep.Trouble:
		n.shown = e
		p.Announce(n.text())
	}
	if n.waiting == "" || store.Busy() {
		return
	}
	if trouble := store.Trouble(); trouble.StopsWrites() {
		n.shown = trouble // again, since the player has just asked for something
	} else {
		p.Say(p.Text(n.waiting))
	}
	n.waiting = ""
}

func (n *storageNews) text() string {
	p, unkept := n.page, ""
	if !n.shown.StopsWrites() {
		return p.Text("remember." + string(n.shown))
	}
	named := map[string]bool{}
	for _, kind := range p.Keep.Unkept() {
		if name := p.Reason("unkept", kind); !named[name] {
			named[name], unkept = true, ui.Join(", ", unkept, name)
		}
	}
	return ui.Join(" ", p.Text("remember."+string(n.shown)), ui.Either(unkept == "", "", p.Text("remember.unkept", unkept)))
}

func (n *storageNews) card() *ui.Node {
	p, store := n.page, n.page.Keep
	if n.shown == "" || n.shown != store.Trouble() && n.shown != keep.DamagedEntry {
		return nil
	}
	button := p.Button("remember.noted", func() { n.shown = "" })
	if n.shown == keep.NotErased {
		button = p.Button("retry", store.Erase)
	}
	return ui.Box("div", "card warning", ui.Line("p", "", n.text()), button).Keyed("remember")
}
