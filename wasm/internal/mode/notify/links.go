package notify

import (
	"strings"

	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

const (
	// newsLink is #news=ROOM&EVENT, as the service worker writes it. Either code may be empty.
	newsLink = "news"
	// installLink is #install= followed by the fragment of a player's own link.
	installLink = "install"
)

// openNews goes to the game that a notification was about, or else to its event.
func (n *Part) openNews(codes string) {
	store := n.page.Keep
	room, event, _ := strings.Cut(codes, "&")
	var found keep.SeatID
	// A device may hold both seats of a room, or several places. The one that asked is meant.
	for _, id := range append(store.HeldSeats(), store.HeldPasses("")...) {
		matches := id.Code() != "" && (id.Code() == room || id.Code() == event)
		if pass, _ := store.Pass(id); matches && !pass.Organiser && (found == "" || !n.asked(found) && n.asked(id)) {
			found = id
		}
	}
	if found == "" {
		n.page.Say(n.page.Text("notify.no-seat"))
	} else {
		n.open(found)
	}
}

func (n *Part) asked(id keep.SeatID) bool { return n.page.Keep.Notifies(n.subjectOf(id)) }

// open leaves the player in a room that binds them.
func (n *Part) open(id keep.SeatID) {
	switch p := n.page; {
	case !n.isPlace(id):
		p.Send(mode.SeatWanted{Seat: id})
	case p.Allows(mode.Remote):
		p.Keep.Tab.SetRole(id.Code(), keep.Role{Place: id})
		p.Send(mode.EventWanted{Code: id.Code()})
	default:
		p.Say(p.Text("import.in-room"))
	}
}

// explainInstalling has the key in the address for as long as it is open. An installed page does
// not share the tab's storage, but starts on the address from which it was installed.
func (n *Part) explainInstalling(id keep.SeatID) {
	p := n.page
	own := ui.Either(n.isPlace(id), "event="+id.Code()+"&place="+id.Key(), "play="+string(id))
	p.Open(&mode.Dialog{Title: "notify.install", Link: installLink + "=" + own, Installable: true, Body: func() []*ui.Node {
		steps := ui.Box("ol", "install-steps")
		for _, step := range [...]string{"share", "add", "again"} {
			steps.Add(ui.Line("li", "", p.Text("notify.install-"+step)).Keyed(step))
		}
		link := p.Labelled("notify.link", ui.Input(p.Site.Link(own), nil), p.CopyButton("invitation.copy", "notify.link"))
		return []*ui.Node{p.Paragraph("", "notify.install-text"), steps, link.Add(p.Paragraph("hint", "notify.install-fallback")), p.CloseButton("close")}
	}})
}

// parseOwnLink reads the fragment of a player's link to a seat or a place.
func parseOwnLink(fragment string) (id keep.SeatID, ofEvent, ok bool) {
	name, value, _ := strings.Cut(fragment, "=")
	code, key, ofEvent := strings.Cut(value, "&place=")
	id = keep.NewSeatID(code, key)
	return id, ofEvent, id.Valid() && name == ui.Either(ofEvent, "event", "play")
}

// start takes the seat that an installed page was made with, at its first start only.
func (n *Part) start(fragment string) {
	switch id, ofEvent, ok := parseOwnLink(fragment); {
	case !ok:
		n.page.Say(n.page.Text("damaged.play"))
	case !n.page.Keep.StartLinks.Has(id.Code()):
		n.page.Keep.StartLinks.Add(id.Code(), keep.StartLink{})
		n.keepForGood(id, ofEvent)
		n.open(id)
	}
}

// askForLink stands in for the address bar, which an installed page lacks.
func (n *Part) askForLink() {
	p, typed, wrong := n.page, "", false
	open := func() {
		_, fragment, _ := strings.Cut(strings.Trim(typed, " "), "#")
		id, ofEvent, ok := parseOwnLink(fragment)
		if wrong = !ok; wrong {
			p.Announce(p.Text("notify.not-own-link"))
			return
		}
		p.Dismiss()
		n.keepForGood(id, ofEvent)
		n.open(id)
	}
	p.Open(&mode.Dialog{Title: "notify.paste", Body: func() []*ui.Node {
		field := ui.Input(typed, func(text string) { typed, wrong = text, false })
		field.Press = open
		return []*ui.Node{
			p.Labelled("notify.link", field).Add(p.Paragraph("hint", "notify.paste-text")),
			ui.If(wrong, p.Paragraph("caution", "notify.not-own-link")),
			ui.Buttons(p.Button("cancel", p.Dismiss), p.Button("notify.open", open).Lead(true)),
		}
	}})
}
