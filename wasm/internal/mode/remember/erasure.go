package remember

import (
	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

// erasingPatience is how long erasing may take before the page says what holds it up.
const erasingPatience = 3 * ui.Second

// erasure asks before remembering is turned off, and tells how the erasing goes.
type erasure struct {
	page     *mode.Page
	gathered *mode.MyGames
	dialog   *mode.Dialog
	// heldUpAt is when to say that the erasing is held up, and heldUp is set from then on.
	heldUpAt ui.Duration
	heldUp   bool
}

func (e *erasure) isAsking() bool { return e.page.IsOpen(e.dialog) }

func (e *erasure) ask() {
	p := e.page
	e.dialog = &mode.Dialog{Title: "erase.title", Body: func() []*ui.Node {
		return []*ui.Node{
			p.Paragraph("", "erase.text"),
			e.losses("erase.online", e.gathered.Rows),
			e.losses("erase.events", e.gathered.Events),
			e.losses("erase.homework", e.gathered.Unsent),
			p.Confirmation("erase.confirm", p.Keep.Erase),
		}
	}}
	p.Open(e.dialog)
}

// losses names what would be lost of some rows, or is nil.
func (e *erasure) losses(key string, rows []mode.GameRow) *ui.Node {
	lost := ui.Box("ul", "")
	for _, row := range rows {
		lost.Add(ui.If(row.Online && (!row.Over || row.Missing), ui.Line("li", "", row.Title+" – "+row.Standing).Keyed(row.Key)))
	}
	return ui.If(len(lost.Children) > 0, ui.Box("div", "caution losses", ui.Line("p", "", e.page.Count(key, len(lost.Children))), lost).Keyed(key))
}

func (e *erasure) update(event ui.Event) {
	p := e.page
	switch event := event.(type) {
	case keep.Erased:
		if e.heldUpAt = p.Now + erasingPatience; !event.Here {
			p.Say(p.Text("erase.elsewhere"))
		}
	case keep.ErasingDone:
		p.Say(p.Text("erase.done"))
	}
	if p.Keep.Erasing() && !e.heldUp && p.Now >= e.heldUpAt {
		e.heldUp = true
		p.Announce(p.Text("erase.held-up"))
	}
}

func (e *erasure) card() *ui.Node {
	p := e.page
	if !p.Keep.Erasing() {
		return nil
	}
	if !e.heldUp {
		p.WakeAt(e.heldUpAt)
	}
	return ui.Box("div", "card warning", p.Paragraph("", ui.Either(e.heldUp, "erase.held-up", "erase.under-way"))).Keyed("erasing")
}
