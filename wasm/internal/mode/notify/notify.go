// Package notify is "Tell me when it is my turn": its control, the link that a notification
// opens, and the way of a seat into an installed page.
package notify

import (
	"strings"

	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/session"
	"reversi/wasm/internal/ui"
)

// Part has no screen. Rooms and tournaments show its control.
type Part struct {
	page   *mode.Page
	alerts *session.Alerts
	// subject is the seat or place that is being turned on, or else the one that has the problem.
	subject keep.SeatID
	problem string
	// link waits for the storage to tell which seats the device holds.
	link string
}

// New gives the page its [mode.Page.NotifyControl].
func New(page *mode.Page) *Part {
	n := &Part{page: page, alerts: session.NewAlerts(page.Context, page.Keep)}
	n.alerts.Ended, page.NotifyControl = n.ended, n.control
	return n
}

func (n *Part) isPlace(id keep.SeatID) bool { return n.page.Keep.Passes.Has(string(id)) }

// subjectOf returns what the relay notifies for a seat or a place, or "" if nothing.
func (n *Part) subjectOf(id keep.SeatID) keep.SeatID {
	store := n.page.Keep
	if room := store.RoomOf(id).Latest; room.Pace.Slow() && !session.Concluded(&room) {
		if !room.OfEvent() {
			return id
		}
		id = keep.NewSeatID(room.Pairing.Event, id.Key())
	}
	if _, note := store.Pass(id); note.Revision == 0 || note.Over {
		return ""
	}
	return id
}

func (n *Part) control(seat keep.SeatID) *ui.Node {
	p, id := n.page, n.subjectOf(seat)
	if id == "" {
		return nil
	}
	on, kind := p.Keep.Notifies(id), ui.Either(n.isPlace(id), "place", "seat")
	var note *ui.Node
	switch {
	case on:
		note = p.Paragraph("hint", "notify.on-"+kind)
	case id == n.subject && n.problem == "":
		note = p.Paragraph("hint", "notify.waiting")
	case id == n.subject:
		note = ui.Line("p", "caution", p.Reason("notify.problem", n.problem))
	case !p.Keep.SeatLasts(id) && !p.Keep.PassLasts(id):
		note = p.Paragraph("hint", "notify.keeps-"+kind)
	}
	return ui.Box("div", "notify", p.Checkbox("notify", on, func(wanted bool) {
		if n.subject, n.problem = "", ""; wanted {
			n.subject = id
			p.Do(ui.AllowPush{})
		} else {
			n.alerts.TurnOff(id)
		}
	}), note)
}

func (n *Part) ended(id keep.SeatID, problem string) {
	p := n.page
	if n.subject, n.problem = id, problem; problem != "" {
		p.Announce(p.Reason("notify.problem", problem))
		return
	}
	n.subject = ""
	if ofEvent := n.isPlace(id); ofEvent || p.Keep.HasSeat(id) { // unless it was forgotten meanwhile
		n.keepForGood(id, ofEvent)
		p.Announce(p.Text(ui.Either(ofEvent, "notify.on-place", "notify.on-seat")))
	}
}

// takePermission may open a dialog, since it follows the player's own press. A later problem only
// shows under the control: a game may have begun by then.
func (n *Part) takePermission(problem string) {
	p, id := n.page, n.subject
	if problem == "" {
		n.alerts.TurnOn(id, n.isPlace(id))
		return
	}
	if n.subject = ""; problem == ui.PushNeedsInstall {
		n.explainInstalling(id)
		return
	}
	p.Open(&mode.Dialog{Title: "notify.cannot", Body: func() []*ui.Node {
		return []*ui.Node{ui.Line("p", "", p.Reason("notify.problem", problem)), p.CloseButton("close")}
	}})
}

func (n *Part) keepForGood(id keep.SeatID, ofEvent bool) {
	if ofEvent {
		n.page.Keep.AddPass(id, keep.Pass{Hold: keep.ForGood})
	} else {
		n.page.Keep.AddSeat(id, keep.ForGood, false)
	}
}

func (n *Part) Update(event ui.Event) {
	n.alerts.Update(event)
	if answer, ok := event.(ui.PushAllowed); ok && n.subject != "" {
		n.takePermission(answer.Problem)
	}
	n.openLink()
}

// Follow takes a notification's link, and the one that an installed page starts on.
func (n *Part) Follow(name, value string) bool {
	if name != newsLink && name != installLink {
		return false
	}
	n.link = name + "=" + value
	n.openLink()
	return true
}

func (n *Part) openLink() {
	if store := n.page.Keep; n.link == "" || !store.Started() || store.Reading() {
		return
	}
	name, value, _ := strings.Cut(n.link, "=")
	if n.link = ""; name == installLink {
		n.start(value)
	} else {
		n.openNews(value)
	}
}

func (n *Part) Frame(f *mode.Frame) {
	n.alerts.Settle()
	if n.link != "" {
		f.PendingLink = n.link
	}
	if n.page.Site.Installed {
		f.Offer(mode.Entry{Group: mode.Play, Label: "notify.paste", Icon: "copy", Action: n.askForLink})
	}
}
