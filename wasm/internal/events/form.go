package events

import (
	"strconv"
	"strings"

	"reversi/engine"
	"reversi/engine/clock"
	"reversi/relay/protocol"
	"reversi/wasm/internal/job"
	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/roomview"
	"reversi/wasm/internal/session"
	"reversi/wasm/internal/ui"
)

// formLink opens the form.
const formLink = "organise"

// The values of the choices that are not paces themselves.
const (
	overTheBoard  = "board"
	typedPace     = "typed"
	standardStart = "standard"
	balancedStart = "balanced"
	positionStart = "position"
)

var paces = [...]string{"1+0", "3+2", "5+3", "10+5", "25+0", "1d", "3d", "7d"}

// form is the place "Organise an event".
type form struct {
	desk  *Desk
	place mode.Place
	// These hold what the fields and choices do.
	name, system, rounds, pace, typedPace, start string
	size                                         engine.Size
	unticked                                     bool
	// position is the one on the board when the form was opened.
	position engine.State
	// openings are the balanced ones drawn so far, and seed is that of the first.
	openings []protocol.Start
	seed     int
	// drawing is set while "Create event" waits for them.
	drawing bool
	// unanswered is the last command, if it may have made an event. Sent again, it finds that one.
	unanswered protocol.Command
}

func (f *form) open() {
	if f.system == "" {
		f.system, f.rounds, f.pace, f.start, f.size = string(protocol.Swiss), "5", "5+3", standardStart, engine.Size8
		f.place = mode.Place{Title: "organise.open", Link: formLink, Body: f.draw}
	}
	f.drawing = false
	f.desk.Page.Visit(&f.place)
}

// bookmark keeps the form in the tab's history, since someone who has yet to create an event stores nothing.
// The name leaves it as the event is created, or Back would offer to create that one again.
func (f *form) bookmark() mode.Bookmark {
	name := ui.Either(f.desk.Relay.Sending(protocol.CreateEvent), "", f.name)
	return mode.NewBookmark(f.system, f.rounds, f.pace, f.typedPace, f.start, mode.Flag(f.size == engine.Size6), mode.Flag(f.unticked), name)
}

func (f *form) resume(at mode.Bookmark) {
	var system, small, unticked, name string
	if at = at.Read(&system); !f.desk.Page.Has("event.system." + system) {
		return
	}
	at.Read(&f.rounds, &f.pace, &f.typedPace, &f.start, &small, &unticked, &name)
	f.name = ui.Either(name == "", f.name, name)
	if f.system, f.unticked = system, unticked != ""; small != "" {
		f.size = engine.Size6
	}
}

// recover asks again for the event that the tab was creating before a reload.
func (f *form) recover() {
	tab := &f.desk.Page.Keep.Tab
	if command, err := protocol.ParseCommand(tab.Creating); err == nil && command.Event != nil {
		f.name, f.unticked = command.Event.Settings.Name, tab.Hold == keep.ForTab
		f.send(command)
	}
}

func (f *form) frame(frame *mode.Frame) {
	p := f.desk.Page
	visiting := p.Visiting(&f.place)
	frame.Offer(mode.Entry{Group: mode.Play, Label: "organise.open", Icon: "organise", Action: f.open, Current: visiting})
	f.position, f.drawing = frame.Screen.Game.State(), f.drawing && visiting
	if f.drawing {
		frame.Want(job.Request{Kind: job.Balanced, Size: f.size, Seed: f.seed + len(f.openings)}, "opening.failed", func(reply *job.Reply) {
			f.openings = append(f.openings, protocol.StartAfter(reply.Text))
			f.create()
		})
	}
}

// hasPosition reports whether the board shows something else than a standard start, from which one can play.
func (f *form) hasPosition() bool {
	return f.position.Size().Valid() && !f.position.Over() && f.position.Position() != mode.Start(f.position.Size()).State().Position()
}

// settings returns what the form says, or the key of a field that is wrong and the problem with it.
func (f *form) settings() (s protocol.Settings, field, problem string) {
	s = protocol.Settings{System: protocol.System(f.system), Size: f.size}
	var ok bool
	if s.Name, ok = protocol.CleanTitle(f.name); !ok || s.Name == "" {
		return s, "organise.name", ui.Either(ok, "title-missing", "title-too-long")
	}
	if s.System == protocol.Class {
		return s, "", ""
	}
	if s.System == protocol.Swiss {
		if s.Rounds = ui.Number(strings.Trim(f.rounds, " ")); s.Rounds < 1 || s.Rounds > protocol.MaxRounds {
			return s, "organise.rounds", string(protocol.BadRounds)
		}
	}
	if s.OverTheBoard = f.pace == overTheBoard; s.OverTheBoard {
		return s, "", ""
	}
	if s.Pace, ok = clock.ParseControl(ui.Either(f.pace == typedPace, f.typedPace, f.pace)); !ok || s.Pace.Casual() {
		return s, "organise.typed-pace", string(protocol.BadPace)
	}
	if f.start == positionStart {
		if !f.hasPosition() {
			return s, "", "no-position"
		}
		s.Size, s.Starts = f.position.Size(), []protocol.Start{protocol.StartAt(f.position)}
	}
	return s, "", ""
}

func (f *form) create() {
	p := f.desk.Page
	settings, field, problem := f.settings()
	if f.drawing = false; problem != "" {
		f.complain(problem)
		p.Do(ui.Focus{ID: field})
		return
	}
	if f.start == balancedStart && !settings.Pace.Casual() {
		// A round robin's rounds are not known yet.
		needed := protocol.MaxRounds
		if settings.Rounds > 0 {
			needed = settings.Rounds
		}
		if f.drawing = len(f.openings) < needed; f.drawing {
			if len(f.openings) == 0 {
				f.seed = p.RandomInt() / 2
				p.StartWorker()
			}
			return
		}
		settings.Starts = f.openings[:needed]
	}
	command := protocol.Command{Verb: protocol.CreateEvent, Version: protocol.Version, Key: f.unanswered.Key, Event: &protocol.EventCommand{Settings: settings}}
	if string(command.Append(nil)) != string(f.unanswered.Append(nil)) {
		command.Key = session.NewSecret(p.Context)
	}
	f.send(command)
}

func (f *form) complain(problem string) { newEvent(f.desk, "").SayProblem(problem) }

// send keeps the command in the tab until the answer brings the code, under which its key is kept.
func (f *form) send(command protocol.Command) {
	d, store := f.desk, f.desk.Page.Keep
	if d.Relay.Sending(protocol.CreateEvent) {
		return
	}
	details := *command.Event
	f.unanswered, store.Tab.Creating, store.Tab.Hold = command, string(command.Append(nil)), holdOf(f.unticked)
	command.Event = &details
	d.Relay.Send(session.Errand{
		Command: command,
		Done: func(reply *protocol.EventReply) {
			id := keep.NewSeatID(reply.Code, command.Key)
			store.AddPass(id, keep.Pass{Hold: holdOf(f.unticked), Organiser: true, Own: true})
			store.EventNotes.Add(string(id), keep.EventNote{Revision: 1, Title: details.Settings.Name, Class: details.Settings.System == protocol.Class})
			store.Tab.Creating, f.unanswered, f.name, f.openings = "", protocol.Command{}, "", nil
			if d.Page.Visiting(&f.place) {
				d.Show(reply.Code, "")
			}
			d.Page.Announce(d.Page.Text("organise.done", details.Settings.Name))
		},
		Failed: func(problem string) {
			store.Tab.Creating = ""
			f.complain(problem)
		},
	})
}

func (f *form) draw() []*ui.Node {
	p, relay := f.desk.Page, f.desk.Relay
	f.place.Bookmark = f.bookmark()
	systems := []string{string(protocol.Swiss), string(protocol.RoundRobin), string(protocol.DoubleRoundRobin)}
	if f.desk.Class != nil {
		systems = append(systems, string(protocol.Class))
	}
	var options []ui.Option
	for _, system := range systems {
		options = append(options, ui.Option{Value: system, Label: p.Text("event.system." + system), Detail: p.Text("organise.for." + system)})
	}
	card := ui.Box("div", "card organise",
		p.Labelled("organise.name", f.submits(NameInput(f.name, set(&f.name))).Set("placeholder", p.Text("organise.example"))),
		p.ChoiceOf("organise.system", options, f.system, set(&f.system)).Add(p.Paragraph("hint", "organise.hint."+f.system)),
		ui.If(f.system == string(protocol.Swiss), p.Labelled("organise.rounds", f.submits(NumberInput(f.rounds, set(&f.rounds)))).Add(p.Paragraph("hint", "organise.rounds-hint"))))
	if f.system != string(protocol.Class) {
		card.Add(f.gameChoices()...)
	}
	waiting := f.drawing || relay.Sending(protocol.CreateEvent)
	return []*ui.Node{p.Paragraph("lede", "organise.text"), card.Add(
		p.Checkbox("event.keep", !f.unticked, func(on bool) { f.unticked = !on }),
		p.Button("organise.create", f.create).Lead(true).Idle(waiting),
		ui.If(waiting, ui.Line("p", "hint", ui.Either(relay.Cause == "", p.Text("online.waiting"), p.Reason("problem", string(relay.Cause))))))}
}

func set(field *string) func(string) { return func(value string) { *field = value } }

// submits makes Enter in a field create the event.
func (f *form) submits(field *ui.Node) *ui.Node {
	field.Press = f.create
	return field
}

func (f *form) gameChoices() []*ui.Node {
	p, hint := f.desk.Page, "timed"
	var options []ui.Option
	for _, pace := range paces {
		control, _ := clock.ParseControl(pace)
		if options = append(options, mode.PaceOption(pace, roomview.Pace(p, control))); pace == f.pace && control.Slow() {
			hint = "slow"
		}
	}
	online := f.pace != overTheBoard
	options = append(options, ui.Option{Value: typedPace, Label: p.Text("pace.typed")}, ui.Option{Value: overTheBoard, Label: p.Text("event.over-the-board")})
	start := p.ChoiceOf("organise.start", p.Options("room.start", []string{standardStart, balancedStart, positionStart}), f.start, set(&f.start))
	fromPosition := online && f.start == positionStart && f.hasPosition()
	switch {
	case fromPosition:
		start.Add(ui.Box("div", "preview", ui.SmallBoard(f.position), p.Paragraph("hint", "organise.hint.position", strconv.Itoa(int(f.position.Size())))))
	case f.start != standardStart:
		start.Add(p.Paragraph("hint", ui.Either(f.start == balancedStart, "organise.hint.balanced", "event.problem.no-position")))
	}
	return []*ui.Node{
		p.ChoiceOf("organise.pace", options, f.pace, set(&f.pace)).Add(p.Paragraph("hint", "organise.hint."+ui.Either(online, hint, overTheBoard))),
		ui.If(f.pace == typedPace, p.Labelled("organise.typed-pace", f.submits(ui.Input(f.typedPace, set(&f.typedPace))).Set("maxlength", "20").Set("placeholder", "15+10"))),
		ui.Box("div", "pair",
			ui.If(!fromPosition, p.Sizes("event-size", f.size, func(size engine.Size) { f.size, f.openings, f.drawing = size, nil, false })),
			ui.If(online, start)),
	}
}
