package class

import (
	"slices"

	"reversi/relay/protocol"
	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/session"
	"reversi/wasm/internal/ui"
)

// refusalPause follows a refusal that says nothing about the key, such as that of a busy relay.
const refusalPause = 15 * ui.Second

// courier keeps the pupils' worksheets up to date and hands in their marks, whatever is on
// screen. It has its own connection, so that marks which wait hold up no other command.
type courier struct {
	page    *mode.Page
	records *records
	relay   *session.Events
	retryAt ui.Duration
	// refusals moves on to another mark after each, so that one class cannot hold up the others.
	refusals int
}

func newCourier(page *mode.Page, r *records) *courier {
	c := &courier{page: page, records: r, relay: session.NewEvents(page.Context, page.Keep)}
	c.relay.Arrived = c.receive
	c.relay.Refused = func(session.Interest, protocol.Refusal) {} // the desk says so
	return c
}

// settle also follows a class of which only marks are left, to hear if their pupil is deleted.
func (c *courier) settle() {
	if !c.page.Keep.Started() {
		return
	}
	var wanted []session.Interest
	for _, u := range c.records.pupils() {
		wanted = append(wanted, session.Interest{Code: u.pass.Code(), Place: u.pass.Key()})
	}
	var ready []unsentMark
	for _, mark := range c.records.unsent() {
		if !slices.ContainsFunc(wanted, func(interest session.Interest) bool { return interest.Code == mark.id.Code }) {
			wanted = append(wanted, session.Interest{Code: mark.id.Code})
		}
		if mark.Key != "" && !c.relay.Missing(mark.id.Code) {
			ready = append(ready, mark)
		}
	}
	switch {
	case len(ready) == 0 || c.relay.Sending(protocol.HandIn):
	case c.page.Now < c.retryAt:
		c.page.WakeAt(c.retryAt)
	default:
		key := ready[c.refusals%len(ready)].Key
		c.handIn(slices.DeleteFunc(ready, func(mark unsentMark) bool { return mark.Key != key }))
	}
	c.relay.Settle(wanted)
}

// handIn sends marks that have one key.
func (c *courier) handIn(marks []unsentMark) {
	store, pass := c.page.Keep, keep.NewSeatID(marks[0].id.Code, marks[0].Key)
	details := &protocol.EventCommand{}
	for _, mark := range marks {
		details.Work = append(details.Work, protocol.Work{Task: mark.id.Task, Mark: mark.Mark})
	}
	c.relay.Send(session.Errand{
		Command: protocol.Command{Verb: protocol.HandIn, Code: pass.Code(), Key: pass.Key(), Event: details},
		Done: func(*protocol.EventReply) {
			for _, sent := range marks {
				if now, _ := store.UnsentMarks.Get(sent.id.String()); now.Mark <= sent.Mark {
					store.UnsentMarks.Remove(sent.id.String())
				}
			}
		},
		Failed: func(problem string) {
			switch {
			case problem == session.Unanswered:
			case problem == string(protocol.WrongKey) && !store.Passes.Has(string(pass)):
				c.void(pass) // a pupil who is signed in waits for the class's revision to tell
			default:
				c.retryAt, c.refusals = c.page.Now+refusalPause, c.refusals+1
			}
		},
	})
}

func (c *courier) receive(asked session.Interest, class protocol.Event) {
	store, pass := c.page.Keep, keep.NewSeatID(asked.Code, asked.Place)
	for _, mark := range c.records.unsent() {
		recognised := mark.Key == asked.Place && class.You.Player != 0
		if mark.id.Code == asked.Code && !recognised && mark.lostPupil(&class) {
			store.UnsentMarks.Remove(mark.id.String())
		}
	}
	known, _ := store.Worksheets.Get(string(pass))
	switch _, note := store.Pass(pass); {
	case !store.Passes.Has(string(pass)):
	case class.You.Player == 0:
		if int(class.Revision) >= note.Revision { // otherwise the relay has yet to hear of the signing in
			c.void(pass)
		}
	// The revision alone is no news, or each mark of a classmate's would be a write.
	case known.Pupil == 0 || !slices.Equal(known.Tasks, class.Tasks) || !slices.Equal(known.Work, class.Work):
		store.Worksheets.Set(string(pass), keep.Worksheet{Revision: int(class.Revision), Pupil: class.You.Player, Tasks: class.Tasks, Work: class.Work})
	}
}

// void forgets a key that the relay no longer takes. Its marks wait for their pupil's next one.
func (c *courier) void(pass keep.SeatID) {
	p := c.page
	if _, note := p.Keep.Pass(pass); note.Class {
		p.Say(p.Text("event.place-lost.class", note.Title))
	}
	p.Keep.ForgetPass(pass)
	for _, mark := range c.records.unsent() {
		if mark.Key == pass.Key() {
			c.records.setKey(mark, "")
		}
	}
}
