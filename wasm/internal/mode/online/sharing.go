package online

import (
	"strconv"

	"reversi/relay/protocol"
	"reversi/wasm/internal/job"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/roomview"
	"reversi/wasm/internal/ui"
)

// sharing is the state of the links that a room gives out.
type sharing struct {
	// The latest dialogs with a QR code.
	invitationCode, handover *mode.Dialog
	// ticket is the secret of the latest seat link.
	ticket string
	qr     qrCode
	// linkSeen is set once the player has had their own link before their eyes.
	linkSeen bool
}

// qrCode is the code of a link, as an SVG path on a square grid.
type qrCode struct {
	link, path string
	width      int
}

func (m *Mode) invitationLink() string { return m.page.Site.Link("room=" + m.snapshot().Code) }

// seatLink moves this player's seat to another device, while the relay honours it.
func (m *Mode) seatLink() string {
	if m.ticket == "" || m.session.Sending(protocol.Handover) || m.left(m.snapshot().Handover) == 0 {
		return ""
	}
	return m.page.Site.Link("seat=" + m.snapshot().Code + m.ticket)
}

// parseSecretLink reads a code, then a ticket or a key. It leaves it to the protocol to say what they look like.
func parseSecretLink(text string) (code, secret string, ok bool) {
	if len(text) != protocol.CodeLength+protocol.KeyLength {
		return "", "", false
	}
	code, secret = text[:protocol.CodeLength], text[protocol.CodeLength:]
	opening := protocol.Command{Verb: protocol.Resume, Version: protocol.Version, Key: secret, Code: code}
	parsed, err := protocol.ParseCommand(string(opening.Append(nil)))
	return code, secret, err == nil && parsed == opening
}

func (m *Mode) frameSharing(f *mode.Frame) {
	link := ""
	if m.page.IsOpen(m.invitationCode) {
		link = m.invitationLink()
	} else if m.page.IsOpen(m.handover) {
		link = m.seatLink()
	}
	if link != "" && link != m.qr.link {
		f.Want(job.Request{Kind: job.QRCode, Text: link}, "qr.failed", func(reply *job.Reply) { m.qr = qrCode{link, reply.Text, reply.Width} })
	}
}

// invitation returns the link, which stays in view with the board, and the other ways to pass it on.
func (m *Mode) invitation() (main, others *ui.Node) {
	p, link, code := m.page, m.invitationLink(), groupCode(m.snapshot().Code)
	share := p.Button("invitation.share", func() { p.Do(ui.Share{Text: p.Text("invitation.message"), Link: link}) })
	main = ui.Box("div", "card",
		p.Labelled("invitation.link", ui.Input(link, nil), p.CopyButton("invitation.copy", "invitation.link").Lead(true).Set("id", "copy-link")))
	return main, ui.Box("div", "card",
		ui.If(p.Site.Loopback(), p.Paragraph("caution", "invitation.loopback")),
		ui.Buttons(ui.If(p.CanShare, share), p.Button("qr.open", m.openInvitationCode)),
		p.Labelled("code", ui.Input(code, nil).Set("class", "code")),
		p.Paragraph("hint", "invitation.left", roomview.Remaining(p, m.session.Until(m.snapshot().Hold))))
}

// groupCode makes a code easy to read out.
func groupCode(code string) string {
	if len(code) != protocol.CodeLength {
		return code
	}
	return code[:4] + "-" + code[4:8] + "-" + code[8:]
}

func (m *Mode) openShare() {
	m.dialog, m.linkSeen = &mode.Dialog{Title: "share.title", Body: m.shareDialog}, true
	m.page.Open(m.dialog)
}

func (m *Mode) shareDialog() []*ui.Node {
	p, token := m.page, m.snapshot().Token
	field := func(key, link string, leads bool) *ui.Node {
		button := p.CopyButton("invitation.copy", key).Lead(leads).Set("aria-label", p.Text(key+"-copy"))
		return p.Labelled(key, ui.Input(link, nil), button).Add(p.Paragraph("hint", key+"-text"))
	}
	return []*ui.Node{
		ui.If(m.slow(), field("share.own", m.ownLink(), true)),
		ui.If(token != "", field("share.watch", p.Site.Link("watch="+token), !m.slow())),
		ui.If(p.Site.Loopback(), p.Paragraph("caution", "handover.loopback")),
		p.CloseButton("close"),
	}
}

func (m *Mode) openInvitationCode() {
	m.invitationCode = &mode.Dialog{Title: "qr.title", Body: func() []*ui.Node {
		return []*ui.Node{m.drawCode(m.invitationLink()), m.page.CloseButton("close")}
	}}
	m.dialog = m.invitationCode
	m.page.Open(m.dialog)
	m.page.StartWorker()
}

func (m *Mode) openHandover() {
	m.handover = &mode.Dialog{Title: "handover.title", Body: m.handoverDialog}
	m.dialog = m.handover
	m.page.Open(m.dialog)
	m.page.StartWorker()
	// A new ticket would void the link that may have been sent already.
	if m.seatLink() == "" && !m.session.Sending(protocol.Handover) {
		m.offerSeat()
	}
}

func (m *Mode) offerSeat() {
	m.ticket = m.session.Secret()
	m.session.Command(protocol.Command{Verb: protocol.Handover, Ticket: m.ticket})
}

func (m *Mode) handoverDialog() []*ui.Node {
	p := m.page
	nodes := []*ui.Node{p.Paragraph("", "handover.text")}
	switch link := m.seatLink(); {
	case link != "":
		nodes = append(nodes,
			m.drawCode(link),
			p.Labelled("handover.link", ui.Input(link, nil), p.CopyButton("invitation.copy", "handover.link").Lead(true)),
			ui.If(p.Site.Loopback(), p.Paragraph("caution", "handover.loopback")),
			p.Paragraph("hint", "handover.left", m.left(m.snapshot().Handover).Clock()))
	case m.session.Sending(protocol.Handover):
		nodes = append(nodes, p.Paragraph("hint", "online.waiting"))
	default:
		nodes = append(nodes, p.Paragraph("hint", "handover.lapsed"), p.Button("handover.again", m.offerSeat).Lead(true))
	}
	return append(nodes, p.CloseButton("close"))
}

func (m *Mode) drawCode(link string) *ui.Node {
	if m.qr.link != link {
		return m.page.Paragraph("qr", "qr.wait")
	}
	width := strconv.Itoa(m.qr.width)
	return ui.Box("svg", "qr", ui.Box("path", "").Set("d", m.qr.path)).
		Set("role", "img").Set("aria-label", m.page.Text("qr.image")).Set("viewBox", "0 0 "+width+" "+width)
}
