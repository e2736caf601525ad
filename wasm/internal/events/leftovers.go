package events

import (
	"strconv"

	"reversi/relay/protocol"
	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/session"
	"reversi/wasm/internal/ui"
)

// This file carries across a reload the commands that had no answer.

// resendLimit is the age beyond which a command is only reported. It could undo what someone has done since.
const resendLimit = 60 * ui.Second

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
				e.noteDone(&command)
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
