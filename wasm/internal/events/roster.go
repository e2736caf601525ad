package events

import (
	"strconv"
	"strings"

	"reversi/relay/protocol"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/session"
	"reversi/wasm/internal/ui"
)

// roster is the organiser's list of entrants.
type roster struct {
	event  *Event
	search string
	pager  Pager
	list   pastedList
}

// EntrantActions returns a view's own controls for the dialog about an entrant.
type EntrantActions func(protocol.Entrant) []*ui.Node

// RosterCard is the organiser's list of entrants, with the way to paste more. A row opens a dialog that
// renames, gives the place back and removes, and also holds the controls of actions, which may be nil.
func (e *Event) RosterCard(actions EntrantActions) *ui.Node {
	p, r := e.page, &e.roster
	long := len(e.Roster) > pageStep/4
	found, rows := Matching(e.Roster, r.search, long), ui.Box("ul", "roster")
	for _, entrant := range found[:r.pager.Shown(len(found))] {
		state := ui.Join(" · ", e.StatusOf(entrant), ui.Either(entrant.Claimed || e.Settings.OverTheBoard, "", e.Text("roster.unclaimed")), numberText(entrant.Number))
		row := &ui.Node{Tag: "button", Press: func() { e.openEntrant(entrant.ID, "", actions) }}
		row.Set("type", "button").Icon("edit").Add(ui.Box("span", "words", ui.Line("strong", "", entrant.Label()+" ").Set("dir", "auto"), ui.Line("span", "hint", state)))
		rows.Add(ui.Box("li", "", row).Keyed(IDKey(entrant.ID)))
	}
	return ui.Box("section", "card entrants",
		ui.Box("div", "card-head", ui.Line("h3", "", e.Text("roster.title", strconv.Itoa(len(e.Roster)))),
			ui.If(e.Round == 0 || e.Settings.System == protocol.Swiss && !e.Over, p.Button(e.Key("roster.add"), r.list.open).Icon("new"))),
		ui.If(long, p.Labelled("roster.search", ui.Input(r.search, set(&r.search)))),
		ui.If(len(found) > 0, rows), r.pager.More(p, len(found)),
		ui.If(len(found) == 0, ui.Line("p", "hint", e.Text(ui.Either(long, "event.no-match", "roster.none")))))
}

// StatusOf words the status of an entrant who is not simply playing.
func (e *Event) StatusOf(entrant protocol.Entrant) string {
	key := "event.status." + string(entrant.Status)
	return ui.Either(e.page.Has(key), e.Text(key), "")
}

func numberText(number int) string { return ui.Either(number == 0, "", strconv.Itoa(number)) }

func (e *Event) openEntrant(id int, typed mode.Bookmark, actions EntrantActions) {
	p := e.page
	var name, number edit
	typed.Read(&name.typed, &number.typed)
	save := func() {
		now := e.Entrant(id)
		clean, fits := protocol.CleanName(name.or(now.Name))
		digits := strings.Trim(number.or(numberText(now.Number)), " ")
		switch n := ui.Number(digits); {
		case !fits:
			e.SayProblem(string(protocol.NameTooLong))
		case n == 0 && digits != "" || n > protocol.MaxFederationNumber:
			e.SayProblem(string(protocol.BadNumber))
		default:
			details := &protocol.EventCommand{Player: id, Number: n}
			e.Send(protocol.Command{Verb: protocol.Rename, Key: e.OrganiserPass().Key(), Name: clean, Event: details}, e.Finish("event.saved"))
		}
	}
	dialog := &mode.Dialog{Title: e.Key("entrant.title"), Body: func() []*ui.Node {
		now := e.Entrant(id)
		nameField, numberField := NameInput(name.or(now.Name), name.set), NumberInput(number.or(numberText(now.Number)), number.set)
		nameField.Press, numberField.Press = save, save
		body := []*ui.Node{p.Labelled("entrant.name", nameField), ui.If(!e.IsClass(), p.Labelled("entrant.number", numberField))}
		if actions != nil {
			body = append(body, actions(now)...)
		}
		remove := func() {
			e.Confirm("entrant.remove", now.Label(), func() {
				e.Manage(protocol.Remove, protocol.EventCommand{Player: id}, e.Tell("entrant.removed", now.Label()))
			})
		}
		return append(body,
			ui.Buttons(p.Button(e.Key("entrant.give-back"), func() { e.openGiveBack(now) }), p.Button(e.Key("entrant.remove"), remove)),
			ui.Buttons(p.Button("close", p.Dismiss), p.Button("event.save", save).Lead(true).Idle(e.Sending(protocol.Rename))))
	}}
	e.OpenDraft(dialog, protocol.Rename, protocol.EventCommand{Player: id}, func() mode.Bookmark { return mode.NewBookmark(name.typed, number.typed) })
}

// Finish is [Event.Tell] for a command that the open dialog sends. It closes the dialog if that is still open.
func (e *Event) Finish(key string, values ...string) func() {
	dialog := e.page.OpenDialog()
	return func() {
		if e.page.IsOpen(dialog) {
			e.page.Dismiss()
		}
		e.Tell(key, values...)()
	}
}

// Confirm asks before it acts. The text of key is the title and the button, and that of key-text
// the question, in which {1} is the subject.
func (e *Event) Confirm(key, subject string, act ui.Action) {
	p := e.page
	p.Open(&mode.Dialog{Title: e.Key(key), Body: func() []*ui.Node {
		return []*ui.Node{ui.Line("p", "", e.Text(key+"-text", subject)), p.Confirmation(e.Key(key), act)}
	}})
}

// openGiveBack shows a new link only once the relay has moved the place to its key.
func (e *Event) openGiveBack(entrant protocol.Entrant) {
	p, ticket, moved := e.page, session.NewSecret(e.page.Context), false
	giveBack := func(ticket string, done func()) {
		e.Send(protocol.Command{Verb: protocol.GiveBack, Key: e.OrganiserPass().Key(), Ticket: ticket, Event: &protocol.EventCommand{Player: entrant.ID}}, done)
	}
	p.Open(&mode.Dialog{Title: e.Key("entrant.give-back"), Body: func() []*ui.Node {
		if link := e.linkWith(placeField, ticket); moved {
			return []*ui.Node{e.desk.QRCode(link), e.linkField("entrant.link", link), p.CloseButton("close")}
		}
		waiting := e.Sending(protocol.GiveBack)
		return []*ui.Node{
			ui.Line("p", "", e.Text("entrant.give-back-text", entrant.Label())),
			// A pupil's link would open their place without the PIN.
			ui.If(!e.IsClass(), p.Button("entrant.make-link", func() { giveBack(ticket, func() { moved = true }) }).Lead(true).Idle(waiting)),
			p.Button(e.Key("entrant.free"), func() { giveBack("", e.Finish("entrant.freed", entrant.Label())) }).Lead(e.IsClass()).Idle(waiting),
			p.CloseButton("cancel"),
		}
	}})
}

// Management is the organiser's card of settings: the name, a view's own controls, closing the
// entries, and deleting the event.
func (e *Event) Management(controls ...*ui.Node) *ui.Node {
	p := e.page
	remove := func() {
		e.Confirm("event.delete", e.Settings.Name, func() { e.Manage(protocol.DeleteEvent, protocol.EventCommand{}, e.Tell("event.deleted")) })
	}
	return ui.Box("section", "card management", ui.Line("h3", "", p.Text("event.settings")),
		e.Switch("event.close-entries", func(s *protocol.Settings) *bool { return &s.EntriesClosed })).
		Add(controls...).
		Add(ui.Buttons(p.Button(e.Key("event.edit"), func() { e.openSettings("") }).Icon("edit"), p.Button(e.Key("event.delete"), remove).Icon("delete")))
}

// Switch is a checkbox for one of the settings. It shows what the relay holds.
func (e *Event) Switch(key string, setting func(*protocol.Settings) *bool) *ui.Node {
	return e.page.Checkbox(e.Key(key), *setting(&e.Settings), func(on bool) {
		e.Configure(func(s *protocol.Settings) { *setting(s) = on }, func() { e.page.Announce(e.Text("event.saved")) })
	})
}

func (e *Event) openSettings(typed mode.Bookmark) {
	p := e.page
	var name, rounds edit
	typed.Read(&name.typed, &rounds.typed)
	save := func() {
		title, fits := protocol.CleanTitle(name.or(e.Settings.Name))
		if !fits || title == "" {
			e.SayProblem(ui.Either(fits, "title-missing", "title-too-long"))
			return
		}
		e.Configure(func(s *protocol.Settings) {
			s.Name, s.Rounds = title, min(ui.Number(strings.Trim(rounds.or(strconv.Itoa(s.Rounds)), " ")), protocol.MaxRounds+1)
		}, e.Finish("event.saved"))
	}
	dialog := &mode.Dialog{Title: e.Key("event.edit"), Body: func() []*ui.Node {
		nameField, roundsField := NameInput(name.or(e.Settings.Name), name.set), NumberInput(rounds.or(strconv.Itoa(e.Settings.Rounds)), rounds.set)
		nameField.Press, roundsField.Press = save, save
		return []*ui.Node{
			p.Labelled("organise.name", nameField), ui.If(e.Settings.System == protocol.Swiss, p.Labelled("organise.rounds", roundsField)),
			ui.Buttons(p.Button("cancel", p.Dismiss), p.Button("event.save", save).Lead(true).Idle(e.Sending(protocol.Configure))),
		}
	}}
	e.OpenDraft(dialog, protocol.Configure, protocol.EventCommand{}, func() mode.Bookmark { return mode.NewBookmark(name.typed, rounds.typed) })
}
