package events

import (
	"slices"

	"reversi/relay/protocol"
	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/session"
	"reversi/wasm/internal/ui"
)

// entry is the state of the form by which a player joins.
type entry struct {
	name string
	// typed is set once the name is this form's own, and no longer the one that the device remembers.
	typed, unticked bool
	listed          Pager
	// unnoted is set from an entry that is confirmed off the event's page until the event has told whose place that is.
	unnoted bool
}

// KeepCheckbox is "Keep this seat on this device", which [Event.Join] obeys.
func (e *Event) KeepCheckbox() *ui.Node {
	return e.page.Checkbox("event.keep", !e.entry.unticked, func(on bool) { e.entry.unticked = !on })
}

func holdOf(unticked bool) keep.Hold {
	if unticked {
		return keep.ForTab
	}
	return keep.ForGood
}

// Join asks for a place under a name, or for that of a listed player, and makes it this tab's.
// Only a class has a PIN. The key is stored before it is sent, and serves again after a lost answer.
func (e *Event) Join(name string, player int, pin string, done func()) {
	p := e.page
	name, fits := protocol.CleanName(name)
	switch {
	case e.Sending(protocol.Enter):
		return
	case !fits:
		e.SayProblem(string(protocol.NameTooLong))
		return
	case name == "" && player == 0:
		e.SayProblem(string(protocol.NameMissing))
		return
	}
	place := e.Place()
	if pass, note := p.Keep.Pass(place); !pass.Own || note.Revision > 0 {
		place = keep.NewSeatID(e.Code, session.NewSecret(p.Context))
	}
	p.Keep.AddPass(place, keep.Pass{Hold: holdOf(e.entry.unticked), Own: true})
	e.Become(place)
	e.desk.Relay.Send(session.Errand{
		Command: protocol.Command{Verb: protocol.Enter, Code: e.Code, Key: place.Key(), Name: name, Event: &protocol.EventCommand{Player: player, PIN: pin}},
		Kept:    pin == "", // a PIN is never stored
		Done: func(*protocol.EventReply) {
			e.settleEntry(place, "")
			done()
		},
		Failed: func(problem string) {
			e.settleEntry(place, problem)
			e.SayProblem(problem)
		},
	})
}

// settleEntry follows the answer to an Enter, whose problem is empty if it got the place.
func (e *Event) settleEntry(place keep.SeatID, problem string) {
	switch _, note := e.page.Keep.Pass(place); {
	case note.Revision > 0: // an earlier try got the place, and only its answer was lost
	case problem == "":
		e.entry.unnoted = true
	case !session.Inconclusive(problem):
		e.page.Keep.ForgetPass(place)
	}
}

// JoinForm is the field "Your name" with "Join event", the listed names that are free, and the
// device's other places. leads makes its button the screen's leading action.
func (e *Event) JoinForm(leads bool, joined func()) []*ui.Node {
	p, form := e.page, &e.entry
	if !form.typed && len(e.Places()) == 0 {
		form.name = p.Keep.Choices.Value(keep.PlayerName)
	}
	free := slices.DeleteFunc(slices.Clone(e.Roster), func(entrant protocol.Entrant) bool { return entrant.Claimed })
	join := func(name string, player int) {
		e.Join(name, player, "", func() {
			if form.name, form.typed = "", true; p.Keep.Choices.Value(keep.PlayerName) == "" {
				p.Keep.Choices.Choose(keep.PlayerName, e.Entrant(e.You.Player).Name)
			}
			joined()
		})
	}
	field := NameInput(form.name, func(text string) { form.name, form.typed = text, true })
	field.Press = func() {
		// Whoever types a listed name means that place, and not a second one beside it.
		name, _ := protocol.CleanName(form.name)
		if at := slices.IndexFunc(free, func(entrant protocol.Entrant) bool { return ui.Lowercase(entrant.Name) == ui.Lowercase(name) }); at >= 0 {
			join("", free[at].ID)
		} else {
			join(name, 0)
		}
	}
	waiting, open := e.Sending(protocol.Enter), e.TakesEntries()
	var names, others []*ui.Node
	listed := Matching(free, form.name, form.typed && len(free) > pageStep)
	// The organiser also has a button with each name, which edits it.
	claim := ui.Either(e.You.Organiser, "event.claim", "event.as-is")
	for _, entrant := range listed[:form.listed.Shown(len(listed))] {
		names = append(names, p.Button(claim, func() { join("", entrant.ID) }, entrant.Label()).Idle(waiting).Keyed(IDKey(entrant.ID)))
	}
	for _, place := range e.Places() {
		_, note := p.Keep.Pass(place)
		others = append(others, ui.If(place != e.Place(), p.Button("event.continue-as", func() { e.Become(place) }, note.Player).Keyed(string(place))))
	}
	asks := open || len(free) > 0
	return []*ui.Node{
		ui.Buttons(others...),
		ui.If(!open, ui.Line("p", "hint", e.Text("event.entries-closed"))),
		ui.If(asks, p.Labelled("event.your-name", field, p.Button("event.join", field.Press).Lead(leads).Idle(waiting))),
		ui.If(len(names) > 0, ui.Box("div", "listed", ui.Line("p", "hint", e.Text("event.pick-name")), ui.Box("div", "names", names...), form.listed.More(p, len(listed)))),
		ui.If(asks, e.KeepCheckbox()),
	}
}

// TakesEntries reports whether someone who is not listed can still join.
func (e *Event) TakesEntries() bool {
	scheduled := e.Round > 0 && e.Settings.System != protocol.Swiss
	return !e.Settings.EntriesClosed && !e.Over && !scheduled
}

// NameInput is a field for a name. It takes more than a name may hold, so that a long one is refused and not cut.
func NameInput(name string, change func(string)) *ui.Node {
	return ui.Input(name, change).Set("maxlength", "200").Set("dir", "auto").Set("autocapitalize", "words")
}

// NumberInput is a field for which a phone shows its digits.
func NumberInput(number string, change func(string)) *ui.Node {
	return ui.Input(number, change).Set("maxlength", "12").Set("inputmode", "numeric")
}
