package online

import (
	"strconv"

	"reversi/relay/protocol"
	"reversi/wasm/internal/board"
	"reversi/wasm/internal/job"
	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/roomview"
	"reversi/wasm/internal/session"
	"reversi/wasm/internal/ui"
)

// sharing is the links that a room gives out.
type sharing struct {
	room *room
	// The latest dialogs with a QR code.
	invitationCode, handover *mode.Dialog
	// ticket is the secret of the latest seat link.
	ticket string
	qr     qrCode
	// linkSeen is set once the player has had their own link before their eyes.
	linkSeen bool
	// renewed is set while the dialog that shows a new link is open for the first time.
	renewed bool
}

// qrCode is the code of a link, as an SVG path on a square grid.
type qrCode struct {
	link, path string
	width      int
}

func (s *sharing) invitationLink() string {
	return s.room.page.Site.Link("room=" + s.room.snapshot().Code)
}

// seatLink moves this player's seat to another device, while the relay honours it.
func (s *sharing) seatLink() string {
	r := s.room
	if s.ticket == "" || r.seat.Sending(protocol.Handover) || r.left(r.snapshot().Handover) == 0 {
		return ""
	}
	return r.page.Site.Link("seat=" + r.snapshot().Code + s.ticket)
}

func (s *sharing) dialogIsOutdated() bool {
	return s.room.page.IsOpen(s.invitationCode) && !s.room.inviting()
}

func (s *sharing) frame(f *mode.Frame) {
	r, link := s.room, ""
	if r.page.IsOpen(s.invitationCode) {
		link = s.invitationLink()
	} else if r.page.IsOpen(s.handover) {
		link = s.seatLink()
	}
	if link != "" && link != s.qr.link {
		f.Want(job.Request{Kind: job.QRCode, Text: link}, "qr.failed", func(reply *job.Reply) { s.qr = qrCode{link, reply.Text, reply.Width} })
	}
}

// invitation returns the link, which stays in view with the board, and the other ways to pass it on.
func (s *sharing) invitation() (main, others *ui.Node) {
	r := s.room
	p, link, code := r.page, s.invitationLink(), groupCode(r.snapshot().Code)
	share := p.Button("invitation.share", func() { p.Do(ui.Share{Text: p.Text("invitation.message"), Link: link}) })
	main = ui.Box("div", "card",
		p.Labelled("invitation.link", ui.Input(link, nil), p.CopyButton("invitation.copy", "invitation.link").Lead(true).Set("id", "copy-link")))
	return main, ui.Box("div", "card",
		ui.If(p.Site.Loopback(), p.Paragraph("caution", "invitation.loopback")),
		ui.Buttons(ui.If(p.CanShare, share), p.Button("qr.open", s.openInvitationCode)),
		p.Labelled("code", ui.Input(code, nil).Set("class", "code")),
		ui.If(r.fresh(), p.Paragraph("hint", "invitation.left", roomview.Remaining(p, r.seat.Until(r.snapshot().Hold)))))
}

// groupCode makes a code easy to read out.
func groupCode(code string) string {
	if len(code) != protocol.CodeLength {
		return code
	}
	return code[:4] + "-" + code[4:8] + "-" + code[8:]
}

func (s *sharing) share() ui.Action {
	r := s.room
	return ui.When(r.usable() && (s.hasOwnLink() || r.snapshot().Token != ""), s.openShare)
}

// hasOwnLink reports whether the player comes back by a link to the seat. In an event, the link is to their place.
func (s *sharing) hasOwnLink() bool { return s.room.slow() && !s.room.ofEvent() }

func (s *sharing) openShare() {
	s.linkSeen, s.renewed = true, false
	s.room.open(&mode.Dialog{Title: "share.title", Body: s.shareDialog})
}

func (s *sharing) shareDialog() []*ui.Node {
	r := s.room
	p, token := r.page, r.snapshot().Token
	field := func(key, link string, leads bool) *ui.Node {
		button := p.CopyButton("invitation.copy", key).Lead(leads).Set("aria-label", p.Text(key+"-copy"))
		return p.Labelled(key, ui.Input(link, nil), button).Add(p.Paragraph("hint", key+"-text"))
	}
	// A link that is about to be void must not be copied.
	own := p.Paragraph("hint", "share.renewing")
	if !r.seat.Sending(protocol.Rekey) {
		renew := p.Button("share.renew", ui.When(r.fresh() && !r.seat.Lost() && len(r.seat.Unsent()) == 0, s.confirmNewLink)).Quiet()
		own = field("share.own", p.Site.Link("play="+string(r.seat.ID)), true).Add(renew)
	}
	return []*ui.Node{
		ui.If(s.renewed, p.Paragraph("caution", "renew.done")),
		ui.If(s.hasOwnLink(), own),
		ui.If(token != "", field("share.watch", p.Site.Link("watch="+token), !s.hasOwnLink())),
		ui.If(p.Site.Loopback(), p.Paragraph("caution", "handover.loopback")),
		p.CloseButton("close"),
	}
}

func (s *sharing) confirmNewLink() {
	r, p := s.room, s.room.page
	r.open(&mode.Dialog{Title: "renew.title", Body: func() []*ui.Node {
		return []*ui.Node{p.Paragraph("", "renew.text"), p.Confirmation("renew.confirm", func() {
			r.seat.Promise(protocol.Command{Verb: protocol.Rekey, Ticket: session.NewSecret(p.Context)})
			s.openShare()
		})}
	}})
}

// tellOfNewLink follows the relay's taking of the new key.
func (s *sharing) tellOfNewLink() {
	s.openShare()
	s.renewed = true
	s.room.page.Announce(s.room.page.Text("renew.done"))
}

// tellFriend passes on this player's move, once the relay has it.
func (s *sharing) tellFriend() *ui.Node {
	r := s.room
	p, position := r.page, r.confirmed().State()
	moved := board.Mover(position) == r.colour() && r.snapshot().Moves != "" && !r.seat.Sending(protocol.Move)
	if !r.slow() || !r.known() || !moved || r.canMove() || r.requestOpen() || r.outcome().Forfeit() {
		return nil
	}
	link := s.invitationLink()
	var effect ui.Effect = ui.Copy{FieldID: "slow.link"}
	if p.CanShare {
		effect = ui.Share{Text: p.Text(ui.Either(position.Over(), "slow.message-over", "slow.message"), position.Size().Square(position.Last())), Link: link}
	}
	return ui.Box("div", "field tell",
		ui.Input(link, nil).Set("id", "slow.link").Set("aria-label", p.Text("slow.link")),
		p.Button("slow.tell", func() { p.Do(effect) }).Lead(!position.Over()))
}

// keepLinkAdvice has a button until the player has seen the link. It then offers to keep a
// seat that would go with the tab.
func (s *sharing) keepLinkAdvice() *ui.Node {
	r, p := s.room, s.room.page
	switch {
	case !r.slow() || !r.known():
		return nil
	case r.requestOpen() || r.seatRequested() || r.seat.Lost() || r.outcome().Over():
		return nil
	case s.linkSeen:
		keepSeat := p.Button("seat.keep", func() { p.Keep.AddSeat(r.seat.ID, keep.ForGood, true) }).Quiet()
		return ui.Box("div", "reminder", p.Paragraph("hint", "slow.reminder"), ui.If(!p.Keep.SeatLasts(r.seat.ID), keepSeat))
	default:
		return ui.Box("div", "card warning advice", p.Paragraph("", "slow.advice"), p.Button("slow.keep", s.openShare))
	}
}

func (s *sharing) openInvitationCode() {
	p := s.room.page
	s.invitationCode = s.room.open(&mode.Dialog{Title: "qr.title", Body: func() []*ui.Node {
		return []*ui.Node{s.drawCode(s.invitationLink()), p.CloseButton("close")}
	}})
	p.StartWorker()
}

func (s *sharing) openHandover() {
	s.handover = s.room.open(&mode.Dialog{Title: "handover.title", Body: s.handoverDialog})
	s.room.page.StartWorker()
	// A new ticket would void the link that may have been sent already.
	if s.seatLink() == "" && !s.room.seat.Sending(protocol.Handover) {
		s.offerSeat()
	}
}

func (s *sharing) offerSeat() {
	s.ticket = session.NewSecret(s.room.page.Context)
	s.room.seat.Promise(protocol.Command{Verb: protocol.Handover, Ticket: s.ticket})
}

func (s *sharing) handoverDialog() []*ui.Node {
	r, p := s.room, s.room.page
	nodes := []*ui.Node{p.Paragraph("", "handover.text")}
	switch link := s.seatLink(); {
	case link != "":
		nodes = append(nodes,
			s.drawCode(link),
			p.Labelled("handover.link", ui.Input(link, nil), p.CopyButton("invitation.copy", "handover.link").Lead(true)),
			ui.If(p.Site.Loopback(), p.Paragraph("caution", "handover.loopback")),
			p.Paragraph("hint", "handover.left", r.left(r.snapshot().Handover).Clock()))
	case r.seat.Sending(protocol.Handover):
		nodes = append(nodes, p.Paragraph("hint", "online.waiting"))
	default:
		nodes = append(nodes, p.Paragraph("hint", "handover.lapsed"), p.Button("handover.again", s.offerSeat).Lead(true))
	}
	return append(nodes, p.CloseButton("close"))
}

func (s *sharing) drawCode(link string) *ui.Node {
	p := s.room.page
	if s.qr.link != link {
		return p.Paragraph("qr", "qr.wait")
	}
	width := strconv.Itoa(s.qr.width)
	return ui.Box("svg", "qr", ui.Box("path", "").Set("d", s.qr.path)).
		Set("role", "img").Set("aria-label", p.Text("qr.image")).Set("viewBox", "0 0 "+width+" "+width)
}
