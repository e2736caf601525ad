package events

import (
	"slices"
	"strconv"

	"reversi/relay/protocol"
	"reversi/wasm/internal/job"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/session"
	"reversi/wasm/internal/ui"
)

// pastedList is the dialog that adds entrants from a text, which the worker reads.
type pastedList struct {
	event  *Event
	dialog *mode.Dialog
	// text is what the field holds, and read the text that the results below are for.
	text, read string
	entrants   []protocol.Entrant
	// remarks tell what was left out. If there are no entrants, they tell why.
	remarks []job.Sentence
	// adding is set if "Add" was pressed before the text was read.
	adding bool
	// once lets the relay know this list again, if it is added a second time after a lost answer or a reload.
	once string
}

func (l *pastedList) open() {
	p := l.event.page
	l.dialog, l.adding = &mode.Dialog{Title: l.event.Key("roster.add"), Body: l.draw}, false
	l.event.OpenDraft(l.dialog, protocol.Enlist, protocol.EventCommand{}, func() mode.Bookmark { return mode.NewBookmark(l.once, l.text) })
	p.StartWorker()
}

// recover opens the list that a reload has cut short.
func (l *pastedList) recover() {
	if _, typed, found := l.event.Draft(protocol.Enlist); found {
		l.text = string(typed.Read(&l.once))
		l.open()
	}
}

func (l *pastedList) frame(f *mode.Frame) {
	p := l.event.page
	if text := l.text; p.IsOpen(l.dialog) && text != l.read {
		f.Want(job.Request{Kind: job.ReadPlayers, Text: text}, "list.failed", func(reply *job.Reply) {
			l.read, l.entrants, l.remarks = text, nil, reply.Refusals
			if roster, err := protocol.ParseReply(reply.Text); err == nil {
				l.entrants = roster.Event.Roster
			}
			if l.adding {
				l.add()
			}
		})
	}
}

func (l *pastedList) add() {
	e := l.event
	switch l.adding = l.text != l.read; {
	case l.adding:
	case len(l.entrants) == 0:
		e.page.Announce(ui.Either(len(l.remarks) == 0, e.Text("list.empty"), ui.Join(" ", l.remarkTexts()...)))
	case len(l.entrants)+len(e.Roster) > e.Capacity():
		e.SayProblem(string(protocol.EventFull))
	default:
		if l.once == "" {
			l.once = session.NewOnce(e.page.Context)
		}
		finish := e.Finish("list.added", strconv.Itoa(len(l.entrants)))
		e.Manage(protocol.Enlist, protocol.EventCommand{Entrants: l.entrants, Once: l.once}, func() {
			l.text, l.read, l.once, l.entrants, l.remarks = "", "", "", nil, nil
			finish()
		})
	}
}

func (l *pastedList) remarkTexts() (texts []string) {
	for _, remark := range l.remarks {
		texts = append(texts, l.event.page.Text(remark.Key, remark.Blanks...))
	}
	return texts
}

func (l *pastedList) draw() []*ui.Node {
	e, p := l.event, l.event.page
	preview, remarks, namesakes := ui.Box("ol", "pasted"), l.remarkTexts(), ""
	for _, entrant := range l.entrants {
		preview.Add(ui.Box("li", "", ui.Line("span", "", entrant.Name+" "), ui.Line("span", "hint", numberText(entrant.Number))))
		if slices.ContainsFunc(e.Roster, func(known protocol.Entrant) bool { return known.Name == entrant.Name }) {
			namesakes = ui.Join(", ", namesakes, entrant.Name)
		}
	}
	if namesakes != "" {
		const longest = 200
		remarks = append(remarks, p.Text("list.known", ui.Shorten(namesakes, longest)))
	}
	// The preview scrolls by itself, so the keyboard must be able to reach it.
	preview.Set("tabindex", "0").Set("aria-label", p.Text("list.preview"))
	return []*ui.Node{
		p.Labelled("list.field", ui.TextArea(l.text, func(text string) { l.text, l.once, l.adding = text, "", false }).Set("dir", "auto")).Add(ui.Line("p", "hint", e.Text("list.hint"))),
		ui.If(len(remarks) > 0, ui.Paragraphs("caution", remarks)),
		ui.If(len(l.entrants) > 0, ui.Box("div", "entry", ui.Line("strong", "", p.Count("list.found", len(l.entrants))), preview)),
		ui.Buttons(p.Button("cancel", p.Dismiss), p.Button("list.add", l.add).Lead(true).Idle(l.adding || e.Sending(protocol.Enlist))),
	}
}
