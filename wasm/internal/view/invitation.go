package view

import (
	"strconv"

	"reversi/relay/protocol"
)

func (p *page) lobbyDialog() {
	lobby := &p.Lobby
	waiting := unavailable(lobby.Waiting())
	title := either(lobby.Moving, "online.moving", either(lobby.Invited, "online.invited", "online.title"))
	p.add(
		root("online-title").saying(p.Text(title)),
		root("online-problem", shown(lobby.Problem != "")).saying(p.reason(lobby.Problem)),
		root("online-waiting", shown(lobby.Waiting())),
		root("online-form", flag("data-invited", lobby.Invited), shown(!lobby.Moving)),
		root("online-moving", shown(lobby.Ticket != "")),
		root("code", attr("value", lobby.Code)),
		root("create", waiting),
		root("join", waiting),
		root("take-over", waiting),
	)
}

func (p *page) handoverDialog() {
	link := p.SeatLink()
	left := p.Text("handover.left", clock(p.Room.Left(p.Room.Snapshot.Handover, p.Now)))
	if link == "" {
		left = p.Text(either(p.PreparingSeatLink(), "online.waiting", "handover.lapsed"))
	}
	p.add(
		root("handover-offer", shown(link != "")),
		root("seat-link", attr("value", link)),
		root("handover-left").saying(left),
		root("handover-again", shown(link == "" && !p.PreparingSeatLink())),
		root("handover-loopback", shown(p.Site.Loopback())),
	)
	p.qrCode()
	p.copied()
}

func (p *page) qrCode() {
	id, width := string(p.Dialog), strconv.Itoa(p.QR.Width)
	wanted := p.LinkToScan() != ""
	ready := wanted && p.QR.Link == p.LinkToScan()
	p.add(
		root(id+"-code", shown(ready), attr("viewBox", "0 0 "+width+" "+width), attr("aria-label", p.Text("qr.image"))),
		root(id+"-path", attr("d", either(ready, p.QR.Path, ""))),
		root(id+"-wait", shown(wanted && !ready)).saying(p.Text(either(p.Worker.Failed, "qr.failed", "qr.wait"))),
	)
}

func (p *page) copied() {
	p.add(root(string(p.Dialog)+"-copied", shown(p.Copied != "")).saying(p.reason(p.Copied)))
}

func (p *page) invitation() {
	room := &p.Room
	code := room.Snapshot.Code
	p.add(
		root("share", shown(p.CanShare)),
		root("invitation-link", attr("value", p.Site.Invitation(code))),
		root("invitation-code", attr("value", grouped(code))),
		root("invitation-loopback", shown(p.Site.Loopback())),
		root("invitation-left").saying(p.Text("invitation.left", clock(room.Left(room.Snapshot.Hold, p.Now)))),
	)
}

// grouped makes a code easy to read out.
func grouped(code string) string {
	if len(code) != protocol.CodeLength {
		return code
	}
	return code[:4] + "-" + code[4:8] + "-" + code[8:]
}
