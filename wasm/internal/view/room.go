package view

import (
	"strconv"
	"strings"

	"reversi/engine"
	"reversi/relay/protocol"
)

func (p *page) lobby() {
	lobby := &p.Lobby
	waiting := optional("aria-disabled", either(lobby.Waiting(), "true", ""))
	p.add(
		root("online-title").saying(p.Text(either(lobby.Invited, "online.invited", "online.title"))),
		root("online-problem", shown(lobby.Problem != "")).saying(p.reason(lobby.Problem)),
		root("online-waiting", shown(lobby.Waiting())),
		root("online-form", flag("data-invited", lobby.Invited), shown(!p.Room.Entered)),
		root("code", attr("value", lobby.Code)),
		root("create", waiting),
		root("join", waiting),
	)
}

func (p *page) room() {
	room := &p.Room
	p.add(
		root("room", shown(room.Playing())),
		root("room-colour", optional("data-player", either(room.Known(), side(room.Colour()), ""))).saying(p.colour()),
		root("room-end", shown(room.End != "")),
		root("room-end-text").saying(p.reason(room.End)),
		root("reclaim", shown(room.Replaced())),
	)
	p.invitation()
	p.requestCard()
	p.warning()
}

func (p *page) colour() string {
	if !p.Room.Known() {
		return ""
	}
	return p.Text("room.you-are." + side(p.Room.Colour()))
}

func (p *page) invitation() {
	room := &p.Room
	code := room.Snapshot.Code
	p.add(
		root("invitation", shown(room.Inviting())),
		root("invitation-link", attr("value", either(room.Known(), p.Site.Invitation(code), ""))),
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

func (p *page) requestCard() {
	room := &p.Room
	p.add(
		root("request", shown(room.RequestOpen())),
		root("request-text").saying(p.request()),
		root("request-left").saying(p.Text("request.left", clock(room.Left(room.Snapshot.Request.Left, p.Now)))),
		root("accept", shown(!room.Asked())),
		root("decline", shown(!room.Asked())),
		root("withdraw", shown(room.Asked())),
	)
}

func (p *page) request() string {
	if !p.Room.RequestOpen() {
		return ""
	}
	request := &p.Room.Snapshot.Request
	whose := either(p.Room.Asked(), ".mine", ".theirs")
	if request.Kind == protocol.Undo {
		return p.Count("request.undo"+whose, request.Discs, p.squares(p.leaving()))
	}
	return p.reason("request."+string(request.Kind)+whose, strconv.Itoa(int(request.Size)))
}

// leaving returns the discs that the open request would take off the board.
func (p *page) leaving() []engine.Cell {
	request := &p.Room.Snapshot.Request
	if !p.Room.RequestOpen() || request.Kind != protocol.Undo {
		return nil
	}
	moves := p.game.Moves()
	return moves[max(0, len(moves)-request.Discs):]
}

func (p *page) squares(cells []engine.Cell) string {
	names := make([]string, len(cells))
	for i, c := range cells {
		names[i] = p.position.Size().Square(c)
	}
	return strings.Join(names, ", ")
}

// warning shows a lost connection: this player's own, or else the opponent's.
func (p *page) warning() {
	room := &p.Room
	text, detail := "", ""
	switch {
	case p.Link.Lost:
		text = p.Text("link.lost")
		if square := room.Unconfirmed(); square != "" {
			detail = p.Text("link.move-waits", square)
		}
	case room.Playing() && room.Snapshot.Opponent == protocol.Absent:
		text = p.Text("room.opponent-away")
		detail = p.Text("room.seat-held", clock(room.Left(room.Snapshot.Hold, p.Now)))
	}
	p.add(
		root("warning", shown(text != "")),
		root("warning-text").saying(text),
		root("warning-detail").saying(detail),
	)
}
