package events

import (
	"strconv"
	"strings"

	"reversi/relay/protocol"
	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/session"
	"reversi/wasm/internal/ui"
)

// This file carries across a reload the commands that had no answer, and what a dialog held.

const (
	// resendLimit is the age beyond which a command is only reported. It could undo what someone has done since.
	resendLimit = 60 * ui.Second
	// longestDraft leaves the tab's small storage to the keys.
	longestDraft = 100_000
)

// resendErrands takes over those that an earlier page left. If that page is still open, the relay knows the repeat.
func (d *Desk) resendErrands() {
	p, store := d.Page, d.Page.Keep
	for _, id := range store.Errands.IDs() {
		errand, _ := store.Errands.Get(id)
		if errand.Failure != "" || errand.Command.Event == nil {
			continue
		}
		store.Errands.Remove(id)
		command := errand.Command
		report := func() { store.AddErrand(keep.Promise{Command: command, Failure: session.Unanswered}) }
		// A ticket's link is shown only by the page that made it.
		if command.Ticket != "" || p.Now < errand.At || p.Now > errand.At+resendLimit {
			report()
			continue
		}
		e := d.Event(command.Code)
		settle := func(problem string) {
			if command.Verb == protocol.Enter {
				e.settleEntry(keep.SeatOf(id), problem)
			}
		}
		d.Relay.Send(session.Errand{
			Command: command, Kept: true, Seen: command.Revision,
			Done: func(*protocol.EventReply) {
				settle("")
				if strings.HasPrefix(store.Tab.Draft, e.draftHeading(command.Verb, command.Event.Round, command.Event.Board)) {
					store.Tab.Draft = ""
				}
				p.Tell(topic, d.errandText("errand.done", &command))
			},
			Failed: func(problem string) {
				settle(problem)
				if report(); problem != session.Unanswered && problem != string(protocol.Stale) {
					e.SayProblem(problem)
				}
			},
		})
	}
}

func (d *Desk) errandText(key string, command *protocol.Command) string {
	p := d.Page
	_, note := p.Keep.Pass(keep.NewSeatID(command.Code, command.Key))
	return p.Text(key, ui.Either(note.Title == "", p.Text("event.title"), note.Title), p.Reason("errand.name", string(command.Verb), strconv.Itoa(command.Event.Board)))
}

// doubtCard tells of one command at a time, in every tab, until the player has seen it.
func (d *Desk) doubtCard() *ui.Node {
	p, errands := d.Page, d.Page.Keep.Errands
	for _, id := range errands.IDs() {
		if errand, _ := errands.Get(id); errand.Failure != "" && errand.Command.Event != nil {
			text := d.errandText("errand.doubt", &errand.Command)
			if id != d.doubtTold {
				d.doubtTold = id
				p.Announce(text)
			}
			return ui.Box("div", "card warning", ui.Line("p", "", text), p.Button("remember.noted", func() { errands.Remove(id) })).Keyed("errand")
		}
	}
	return nil
}

func (e *Event) draftHeading(verb protocol.Verb, round, board int) string {
	return string(mode.NewBookmark(e.Code+string(verb), strconv.Itoa(round), strconv.Itoa(board), ""))
}

// OpenDraft opens a dialog in which a command is typed. The tab keeps what typed returns, for [Event.Draft].
// Only the holder of a key has such a dialog, so a visitor still stores nothing.
func (e *Event) OpenDraft(dialog *mode.Dialog, verb protocol.Verb, round, board int, typed func() mode.Bookmark) {
	store, body := e.page.Keep, dialog.Body
	dialog.Body = func() []*ui.Node {
		draft := e.draftHeading(verb, round, board) + string(typed())
		store.Tab.Draft = ui.Either(len(draft) <= longestDraft && len(store.HeldPasses(e.Code)) > 0, draft, "")
		return body()
	}
	dialog.Dismissed = func() { store.Tab.Draft = "" }
	e.page.Open(dialog)
}

// Draft returns, once, what such a dialog held before a reload. It waits until the event is on
// screen, and until it is known whether a command that the dialog had sent went through.
func (e *Event) Draft(verb protocol.Verb) (round, board int, typed mode.Bookmark, found bool) {
	tab := &e.page.Keep.Tab
	var subject, roundText, boardText string
	typed = mode.Bookmark(tab.Draft).Read(&subject, &roundText, &boardText)
	if found = subject == e.Code+string(verb) && e.OnScreen() && e.listed && !e.page.HasDialog() && !e.Sending(verb); found {
		tab.Draft = ""
	}
	return ui.Number(roundText), ui.Number(boardText), typed, found
}

// dropOrphans removes what was written just as a pass was forgotten, in any tab.
func (d *Desk) dropOrphans() {
	store := d.Page.Keep
	for _, id := range store.EventNotes.IDs() {
		if !store.Passes.Has(id) {
			store.EventNotes.Remove(id)
		}
	}
	for _, id := range store.Errands.IDs() {
		if !store.Passes.Has(string(keep.SeatOf(id))) {
			store.Errands.Remove(id)
		}
	}
}
