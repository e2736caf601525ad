// Package events holds what tournaments and classes share: the events that the page follows,
// the keys to them, their links, the form that creates one, and the list of entrants.
//
// The [Desk] is the part that owns the address #event=CODE. It draws the wait for an event, its
// loss and a lost connection, and leaves the rest of the page to a [View]. A mode is given the
// desk in app/parts.go and sets its view there. The view gets an [Event], which tells how things
// stand, sends commands, and draws the shared pieces: [Event.Links], [Event.RosterCard],
// [Event.Management], [Event.JoinForm] and [Event.OwnLink].
package events

import (
	"slices"
	"strings"

	"reversi/relay/protocol"
	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/session"
	"reversi/wasm/internal/ui"
)

// View draws the body of an event's page, under its name. It changes nothing.
type View func(*Event) []*ui.Node

// Changed is sent to every part when the relay has told of an event, whether that is on screen or not.
type Changed struct{ Event *Event }

// Desk follows the event on screen in full, and briefly the tournaments in which the device has a place.
type Desk struct {
	Page *mode.Page
	// Relay sends any command. [Event.Manage] and [Event.Act] do for those whose failure is simply said.
	Relay *session.Events
	// Tournament and Class draw the events of those systems. The form offers a class only if it has a view.
	Tournament, Class View
	// Unheard, if set, draws what the device has kept of an event that the relay has yet to tell of, or returns nil.
	Unheard View
	// Open is the event that was last on screen, or nil.
	Open *Event

	known []*Event
	form  form
	qr    mode.QRCode
	// qrLink is the link whose code was drawn since the last frame, if any.
	qrLink string
	// resent is set once an earlier page's errands are dealt with, and doubtTold is the last that was spoken of.
	resent    bool
	doubtTold string
}

// NewDesk returns one that follows nothing.
func NewDesk(page *mode.Page) *Desk {
	d := &Desk{Page: page, Relay: session.NewEvents(page.Context, page.Keep)}
	d.Relay.Arrived = func(interest session.Interest, state protocol.Event) { d.Event(interest.Code).arrive(interest, &state) }
	d.Relay.Refused = func(interest session.Interest, reason protocol.Refusal) { d.Event(interest.Code).refuse(reason) }
	d.form.desk = d
	return d
}

// Event returns what is known of an event, which is only its code until it has been followed.
func (d *Desk) Event(code string) *Event {
	for _, e := range d.known {
		if e.Code == code {
			return e
		}
	}
	e := newEvent(d, code)
	d.known = append(d.known, e)
	return e
}

// Show opens an event's page. A screen is a word that its view understands, or empty for the main one.
func (d *Desk) Show(code, screen string) {
	e := d.Event(code)
	d.Open, e.Screen = e, screen
	e.place.Link = ui.Join("&", "event="+code, screen)
	if session.IsEventGone(e.refusal) {
		e.askAgain()
	}
	d.Page.Visit(&e.place)
}

// Harmless implements [mode.Harmless]: an event's page opens no review while a room forbids that.
func (d *Desk) Harmless() {}

// Follow opens #organise, and #event=CODE with &organiser=KEY, &place=KEY or &SCREEN. The page's
// own link has no key, so one that came in the address leaves it at once.
func (d *Desk) Follow(name, value string) bool {
	if name == formLink && value == "" {
		d.form.open()
		return true
	}
	if name != "event" {
		return false
	}
	typed, rest, _ := strings.Cut(value, "&")
	code, ok := protocol.ParseCode(typed)
	screen, key, keyed := strings.Cut(rest, "=")
	if !ok {
		d.Page.Say(d.Page.Text("event.damaged-link"))
		return true
	}
	d.Show(code, ui.Either(keyed, "", screen))
	switch id := keep.NewSeatID(code, key); {
	case !keyed:
	case !id.Valid() || screen != organiserField && screen != placeField:
		d.Page.Say(d.Page.Text("event.damaged-key"))
	default:
		d.Open.takeLink(id, screen == organiserField)
	}
	return true
}

// Resume implements [mode.Resumable].
func (d *Desk) Resume(name, value string, at mode.Bookmark) bool {
	fresh := d.form.system == ""
	known := d.Follow(name, value)
	if known && fresh && name == formLink {
		d.form.resume(at)
	}
	if known && d.Open != nil && d.Open.OnScreen() {
		*d.Open.Bookmark() = at
	}
	return known
}

func (d *Desk) Update(event ui.Event) {
	store := d.Page.Keep
	d.Relay.Update(event)
	switch e := event.(type) {
	case ui.Started:
		d.form.recover()
	case ui.SeatFound: // another tab is that player already
		place := keep.SeatID(e.Seat)
		if role, _ := store.Tab.Role(place.Code()); role == (keep.Role{Place: place, Assumed: true}) {
			store.Tab.SetRole(place.Code(), keep.Role{})
		}
	case keep.Changed:
		if store.Started() {
			d.dropOrphans()
		}
	case mode.EventWanted:
		d.Show(e.Code, "")
	case *mode.MyGames:
		e.Events = append(e.Events, d.rows()...)
	}
	if store.Started() && !d.resent {
		d.resent = true
		d.resendErrands()
	}
	if d.Open != nil && store.Started() {
		d.Open.assumePlace()
		if _, note := store.Pass(d.Open.Place()); d.Open.Revision == 0 {
			d.Open.place.Heading = note.Title
		}
	}
}

// Followed returns the events that the page keeps up with, the one that was last opened first.
// That one is followed in full while it is on screen, and a class for as long as the tab is a pupil there.
// A missing one is asked for until it comes back or its keys go.
func (d *Desk) Followed() (followed []*Event) {
	store := d.Page.Keep
	if !store.Started() {
		return nil
	}
	if e := d.Open; e != nil && e.refusal != protocol.EventDeleted && e.wantedInFull() {
		followed = append(followed, e)
	}
	for _, id := range store.HeldPasses("") {
		pass, note := store.Pass(id)
		e := d.Event(id.Code())
		// An event that ended during this visit may yet get another round.
		mayGetGames := !pass.Organiser && note.Revision > 0 && !note.Class && (!note.Over || e.Revision > 0)
		if (mayGetGames && id == e.Place() || note.Missing != 0 || e.entry.unnoted) && !slices.Contains(followed, e) {
			followed = append(followed, e)
		}
	}
	return followed
}

func (d *Desk) Frame(f *mode.Frame) {
	var wanted []session.Interest
	for _, e := range d.Followed() {
		wanted = append(wanted, e.interest())
	}
	d.Relay.Settle(wanted)
	d.form.frame(f)
	d.qr.Want(f, d.qrLink)
	d.qrLink = ""
	if e := d.Open; e != nil {
		e.roster.list.frame(f)
		if e.OnScreen() && e.Revision > 0 {
			f.Title = e.Settings.Name + " – Reversi"
		}
	}
	d.offerOwnEvents(f)
	f.Notify(d.doubtCard())
}

// QRCode draws the code of a link. One is in sight at a time.
func (d *Desk) QRCode(link string) *ui.Node {
	d.qrLink = link
	return d.qr.Draw(d.Page, link)
}
