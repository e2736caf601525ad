package events

import (
	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

// What may follow the code in a link.
const (
	organiserField = "organiser"
	placeField     = "place"
)

// Link returns the event's link, which gives no right.
func (e *Event) Link() string { return e.page.Site.Link("event=" + e.Code) }

func (e *Event) linkWith(field, key string) string { return e.Link() + "&" + field + "=" + key }

// Links is a card with the field "Event link" and, for the organiser, "Organiser link".
func (e *Event) Links() *ui.Node {
	p := e.page
	card := ui.Box("div", "card links", e.linkField("event.link", e.Link()))
	if id := e.OrganiserPass(); e.You.Organiser {
		card.Add(e.linkField("event.organiser-link", e.linkWith(organiserField, id.Key())), e.keepOffer(id))
	}
	return card.Add(ui.If(p.Site.Loopback(), p.Paragraph("caution", "handover.loopback")))
}

// OwnLink is the field "Your link", which opens this tab's place on another device.
func (e *Event) OwnLink() []*ui.Node {
	return []*ui.Node{e.linkField("event.own-link", e.linkWith(placeField, e.Place().Key())), e.keepOffer(e.Place())}
}

// keepOffer is nil unless a pass would go with the tab.
func (e *Event) keepOffer(id keep.SeatID) *ui.Node {
	store := e.page.Keep
	pass, _ := store.Pass(id)
	pass.Hold = keep.ForGood
	return ui.If(!store.PassLasts(id), e.page.Button(ui.Either(pass.Organiser, "event.keep-key", "event.keep-place"), func() { store.AddPass(id, pass) }).Quiet())
}

// linkField has the text key-text under it. Its buttons call it key-name, so that only the field answers to its label.
func (e *Event) linkField(key, link string) *ui.Node {
	p, label := e.page, e.Text(key+"-name")
	button := func(name, icon string, action ui.Action) *ui.Node {
		return p.Button(name, action, label).IconOnly(icon)
	}
	return p.Labelled(e.Key(key), ui.Input(link, nil),
		button("event.copy", "copy", func() { p.Do(ui.Copy{FieldID: e.Key(key)}) }),
		ui.If(p.CanShare, button("event.share", "export", func() { p.Do(ui.Share{Text: e.Settings.Name, Link: link}) })),
		button("event.qr", "qr", func() {
			p.StartWorker()
			p.Open(&mode.Dialog{Title: e.Key(key), Body: func() []*ui.Node {
				return []*ui.Node{e.desk.QRCode(link), ui.Line("p", "hint", e.Text(key+"-text")), p.CloseButton("close")}
			}})
		}),
	).Add(ui.Line("p", "hint", e.Text(key+"-text")))
}
