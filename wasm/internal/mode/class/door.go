package class

import (
	"slices"
	"strings"

	"reversi/relay/protocol"
	"reversi/wasm/internal/events"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

// topic lets news of a class replace the last, and that of the desk.
const topic = "event"

// door is where a pupil picks or types their name.
type door struct {
	name  string
	pager events.Pager
}

func (d *door) draw(m *Mode, e *events.Event) []*ui.Node {
	p, names := m.page, ui.Box("div", "names")
	for _, entrant := range e.Roster[:d.pager.Shown(len(e.Roster))] {
		names.Add(p.Button("event.as-is", func() { m.askPIN(e, entrant) }, entrant.Label()).Set("dir", "auto").Keyed(events.IDKey(entrant.ID)))
	}
	field := events.NameInput(d.name, func(text string) { d.name = text })
	field.Press = func() { d.submit(m, e) }
	listed := len(e.Roster) > 0
	waiting := slices.ContainsFunc(m.records.unsent(), func(mark unsentMark) bool { return mark.id.Code == e.Code && mark.Key != "" })
	return []*ui.Node{
		ui.Box("section", "card door", ui.Line("h3", "", p.Text("class.who")),
			ui.If(listed, names), d.pager.More(p, len(e.Roster)),
			ui.If(e.TakesEntries(), p.Labelled(ui.Either(listed, "class.not-listed", "event.your-name"), field, p.Button("class.join", field.Press).Lead(!listed))),
			ui.If(!e.TakesEntries(), p.Paragraph("hint", "event.problem.entries-closed.class"))),
		ui.If(waiting, p.Paragraph("hint", "class.work-waits")),
	}
}

// submit takes a typed name that is on the list for that pupil, and not for a second one.
func (d *door) submit(m *Mode, e *events.Event) {
	name, fits := protocol.CleanName(d.name)
	listed := slices.IndexFunc(e.Roster, func(entrant protocol.Entrant) bool { return ui.Lowercase(entrant.Label()) == ui.Lowercase(name) })
	switch {
	case !fits:
		e.SayProblem(string(protocol.NameTooLong))
	case name == "":
		e.SayProblem(string(protocol.NameMissing))
	case listed >= 0:
		m.askPIN(e, e.Roster[listed])
	default:
		m.askPIN(e, protocol.Entrant{Name: name})
	}
}

// askPIN signs in a pupil, who has no ID if they are new. The number lives in this dialog alone.
func (m *Mode) askPIN(e *events.Event, entrant protocol.Entrant) {
	p, digits, sent, signedIn := m.page, "", false, false
	dialog := &mode.Dialog{Title: ui.Either(entrant.Claimed, "pin.type", "pin.choose")}
	// A pupil who gives up must not be signed in later, behind their back.
	dialog.Dismissed = func() {
		if sent && !signedIn {
			m.records.signOut(e.Code)
		}
	}
	submit := func() {
		pin := strings.Trim(digits, " ")
		if e.Sending(protocol.Enter) {
			return
		}
		if p.Do(ui.Focus{ID: "pin.field"}); len(pin) != protocol.PINLength || strings.Trim(pin, "0123456789") != "" {
			p.Tell(topic, p.Text("pin.malformed"))
			return
		}
		// After a lost answer, the new pupil may be on the list already.
		if at := slices.IndexFunc(e.Roster, func(other protocol.Entrant) bool { return other.Name == entrant.Name }); entrant.ID == 0 && at >= 0 {
			entrant = e.Roster[at]
		}
		m.records.signOut(e.Code)
		digits, sent = "", true
		e.Join(ui.Either(entrant.ID == 0, entrant.Name, ""), entrant.ID, pin, func() {
			if p.IsOpen(dialog) {
				signedIn, m.door = true, door{}
				p.Dismiss()
				p.Announce(p.Text("class.signed-in"))
				p.Do(ui.Focus{ID: ui.PlaceTitle})
			}
		})
	}
	dialog.Body = func() []*ui.Node {
		// It is no password field, which a browser would offer to save for the next pupil.
		field := events.NumberInput(digits, func(text string) { digits = text }).Set("class", "pin").Flag("data-masked", entrant.Claimed)
		field.Press = submit
		return []*ui.Node{
			p.Paragraph("", dialog.Title+"-text", entrant.Label()), p.Labelled("pin.field", field), p.Paragraph("hint", "pin.stays"),
			ui.Buttons(p.Button("cancel", p.Dismiss), p.Button("pin.submit", submit).Lead(true).Idle(e.Sending(protocol.Enter))),
		}
	}
	p.Open(dialog)
	p.Do(ui.Focus{ID: "pin.field"})
}
