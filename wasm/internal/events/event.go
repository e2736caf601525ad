package events

import (
	"strconv"

	"reversi/relay/protocol"
	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/session"
	"reversi/wasm/internal/ui"
)

// Event is one event as this tab knows it. There is one for each code, so a view may keep its
// own state by this pointer.
type Event struct {
	// Event is the relay's last word. Its Revision is zero until there is one, and its lists are
	// empty until the event has been on screen.
	protocol.Event
	// ReceivedAt is when it came.
	ReceivedAt ui.Duration
	// Screen is the last part of the page's link. See [Desk.Show].
	Screen string
	// Opened is the room that [Event.OpenGame] last asked for.
	Opened string

	desk  *Desk
	page  *mode.Page
	place mode.Place
	// answered is the question that the relay's last word was the answer to.
	answered session.Interest
	// listed is set while the lists are of the same revision as the rest. byID holds the roster.
	listed  bool
	byID    map[int]protocol.Entrant
	refusal protocol.Refusal
	entry   entry
	roster  roster
	// settled is set once the tab has a role.
	settled bool
	// configured holds the settings that were last sent.
	configured protocol.Settings
	draft      draft
	// recovered is the stored draft that [Event.Draft] has returned.
	recovered string
}

func newEvent(d *Desk, code string) *Event {
	e := &Event{desk: d, page: d.Page}
	e.Code = code
	e.place = mode.Place{Title: "event.title", Body: e.draw, DuringGame: true}
	e.roster.event, e.roster.list.event = e, e
	return e
}

// OnScreen reports whether the event's page is open.
func (e *Event) OnScreen() bool { return e.page.Visiting(&e.place) }

// Bookmark is where a view keeps the place within its page, which a reload finds again.
func (e *Event) Bookmark() *mode.Bookmark { return &e.place.Bookmark }

// IsClass reports whether the event has homework in place of rounds.
func (e *Event) IsClass() bool { return e.Settings.System == protocol.Class }

// Entrant returns the entrant with an ID, or the zero one.
func (e *Event) Entrant(id int) protocol.Entrant { return e.byID[id] }

// NameOf returns an entrant's name, told apart from any namesake's.
func (e *Event) NameOf(id int) string { return e.byID[id].Label() }

// Key returns key.class in a class that has such a text, and otherwise key. So a class words any
// shared piece in its own way by adding a text.
func (e *Event) Key(key string) string {
	return ui.Either(e.IsClass() && e.page.Has(key+".class"), key+".class", key)
}

// Text is the text of [Event.Key].
func (e *Event) Text(key string, values ...string) string { return e.page.Text(e.Key(key), values...) }

func (e *Event) wantedInFull() bool { return e.OnScreen() || e.IsClass() && e.Place() != "" }

func (e *Event) interest() session.Interest {
	return session.Interest{Code: e.Code, Place: e.Place().Key(), Organiser: e.OrganiserPass().Key(), Brief: !e.entry.unnoted && (e != e.desk.Open || !e.wantedInFull())}
}

func (e *Event) arrive(asked session.Interest, state *protocol.Event) {
	if e.answered, e.refusal, e.ReceivedAt = asked, "", e.page.Now; asked.Brief {
		e.listed = e.listed && state.Revision == e.Revision
		e.Summary, e.You = state.Summary, state.You
	} else {
		e.entry.unnoted = false
		e.Event, e.listed, e.byID = *state, true, make(map[int]protocol.Entrant, len(state.Roster))
		for _, entrant := range e.Roster {
			e.byID[entrant.ID] = entrant
		}
	}
	e.place.Heading = e.Settings.Name
	e.checkPass(asked.Organiser, e.You.Organiser, "")
	e.checkPass(asked.Place, e.You.Player != 0, e.NameOf(e.You.Player))
	e.page.Send(Changed{e})
}

func (e *Event) refuse(reason protocol.Refusal) {
	isNews := reason != e.refusal
	if e.refusal = reason; isNews && e.OnScreen() {
		e.page.Announce(e.Problem(e.trouble()))
	}
	if session.IsEventGone(reason) {
		// An open dialog still reads the settings.
		e.Event, e.listed = protocol.Event{Summary: protocol.Summary{Code: e.Code, Settings: e.Settings}}, false
		e.page.Send(Changed{e})
	}
}

func (e *Event) askAgain() {
	e.refusal = ""
	e.desk.Relay.AskAgain(e.Code)
}

// missing is the problem of an event that the relay does not know, and to which the device has a key.
const missing = "missing"

// trouble is the relay's refusal, as a problem for [Event.Problem].
func (e *Event) trouble() string {
	return ui.Either(e.refusal == protocol.NoEvent && len(e.page.Keep.HeldPasses(e.Code)) > 0, missing, string(e.refusal))
}

func (e *Event) draw() []*ui.Node {
	p, d := e.page, e.desk
	refusal := e.trouble()
	if session.IsEventGone(protocol.Refusal(refusal)) {
		return []*ui.Node{p.Empty("trophy", "event.problem."+refusal, p.Button("organise.open", ui.When(p.Allows(mode.Study), d.form.open)))}
	}
	var trouble *ui.Node
	if cause := ui.Either(d.Relay.Cause == "", refusal, string(d.Relay.Cause)); cause != "" {
		text := ui.Either(e.listed && d.Relay.Cause != "", p.Text("event.cut-off"), e.Problem(cause))
		retry := func() {
			e.askAgain()
			d.Relay.Retry()
		}
		trouble = ui.Box("div", "caution offer", ui.Line("p", "", text), ui.If(d.Relay.Cause != "" || cause == missing, p.Button("retry", retry)))
	}
	if !e.listed {
		if d.Unheard != nil {
			if kept := d.Unheard(e); kept != nil {
				return append([]*ui.Node{trouble}, kept...)
			}
		}
		return []*ui.Node{trouble, ui.If(trouble == nil, p.Paragraph("hint", "online.waiting"))}
	}
	// You is still that of the keys that the tab had before it changed them.
	now := e.interest()
	if now.Place != e.answered.Place {
		e.You.Player, e.You.Room = 0, ""
	}
	e.You.Organiser = e.You.Organiser && now.Organiser != ""
	view := d.Tournament
	if e.IsClass() {
		view = d.Class
	}
	if view == nil {
		return []*ui.Node{p.Paragraph("caution", "event.problem.wrong-system")}
	}
	return append([]*ui.Node{trouble}, view(e)...)
}

// Manage sends a command with the organiser's key, and Act one with the key of the tab's place.
// They add the event's code. done, which may be nil, follows the relay's confirmation, when the
// event shows the effect. A failure is said in the status. A second press while the first waits does nothing.
func (e *Event) Manage(verb protocol.Verb, details protocol.EventCommand, done func()) {
	e.Send(protocol.Command{Verb: verb, Key: e.OrganiserPass().Key(), Event: &details}, done)
}

// Act is [Event.Manage] for a player. The relay refuses it if it would replace something that they have not seen.
func (e *Event) Act(verb protocol.Verb, details protocol.EventCommand, done func()) {
	e.Send(protocol.Command{Verb: verb, Key: e.Place().Key(), Revision: e.Revision, Event: &details}, done)
}

// Send is [Event.Manage] for a command that has its key.
func (e *Event) Send(command protocol.Command, done func()) {
	command.Code = e.Code
	e.desk.Relay.Send(session.Errand{Command: command, Kept: true, Seen: e.Revision, Failed: e.SayProblem, Done: func(*protocol.EventReply) {
		if done != nil {
			done()
		}
	}})
	e.noteSent(&command)
}

// Sending reports whether a command with this verb has yet to be answered, for [ui.Node.Idle].
func (e *Event) Sending(verb protocol.Verb) bool { return e.desk.Relay.Sending(verb) }

// Configure changes the settings. Only the name, the number of rounds and the three switches can be changed.
func (e *Event) Configure(change func(*protocol.Settings), done func()) {
	// A command holds every setting, so it must not undo one that is still on its way.
	if !e.Sending(protocol.Configure) || e.configured.Name == "" {
		e.configured = e.Settings
	}
	change(&e.configured)
	e.Manage(protocol.Configure, protocol.EventCommand{Settings: e.configured}, done)
}

// Tell returns a function that shows and speaks the text of [Event.Key], for when a command is done.
func (e *Event) Tell(key string, values ...string) func() {
	return func() { e.page.Tell(topic, e.Text(key, values...)) }
}

// topic lets news of an event replace the last.
const topic = "event"

// SayProblem shows and speaks [Event.Problem].
func (e *Event) SayProblem(problem string) { e.page.Tell(topic, e.Problem(problem)) }

// Problem words a [protocol.Refusal], a [ui.Cause] or [session.Unanswered].
func (e *Event) Problem(problem string) string {
	key := e.Key("event.problem." + problem)
	if !e.page.Has(key) {
		return e.page.Reason("problem", problem, strconv.Itoa(protocol.MaxNameLength))
	}
	limit := 0
	switch protocol.Refusal(problem) {
	case protocol.EventFull:
		limit = e.Capacity()
	case protocol.BadRounds:
		limit = protocol.MaxRounds
	case protocol.BadScore:
		limit = e.Settings.Size.Cells()
	case protocol.TooManyTasks:
		limit = protocol.MaxTasks
	}
	return e.page.Text(key, strconv.Itoa(limit))
}

// Capacity is the most entrants that the event's system takes.
func (e *Event) Capacity() int {
	switch e.Settings.System {
	case protocol.RoundRobin:
		return protocol.MaxInRoundRobin
	case protocol.DoubleRoundRobin:
		return protocol.MaxInDoubleRoundRobin
	}
	return protocol.MaxEntrants
}

// note changes the note of a pass that the device holds.
func (e *Event) note(id keep.SeatID, change func(*keep.EventNote)) {
	store := e.page.Keep
	_, was := store.Pass(id)
	note := was
	// The revision alone is no news, or each result of a round would be a write.
	if change(&note); store.Passes.Has(string(id)) && (note != was || was.Revision == 0) {
		note.Revision = int(e.Revision)
		store.EventNotes.Set(string(id), note)
	}
}
