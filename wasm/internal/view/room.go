package view

import (
	"strconv"

	"reversi/engine"
	"reversi/relay/protocol"
)

func (p *page) room() {
	room := &p.Room
	p.add(root("take-back", shown(room.Playing() && !p.Review.Open), enabled(p.CanTakeBack())))
	if p.panel("room", room.Playing()) {
		p.add(
			root("room-colour", optional("data-player", side(p.ownColour()))).saying(p.colour()),
			root("tally").saying(p.tally()),
		)
	}
	if p.panel("room-end", room.End != "") {
		p.add(root("room-end-text").saying(p.reason(room.End)), root("reclaim", shown(room.Replaced())))
	}
	if p.panel("invitation", room.Inviting()) {
		p.invitation()
	}
	if p.panel("request", room.RequestOpen()) {
		p.requestCard()
	}
	p.warning()
}

func (p *page) tally() string {
	snapshot := &p.Room.Snapshot
	mine, theirs := snapshot.Wins[snapshot.You], snapshot.Wins[snapshot.You.Other()]
	if mine+theirs+snapshot.Draws == 0 {
		return ""
	}
	return p.Text("room.tally", strconv.Itoa(mine), strconv.Itoa(theirs), strconv.Itoa(snapshot.Draws))
}

func (p *page) requestCard() {
	room := &p.Room
	p.add(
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
		return p.Count("request.undo"+whose, request.Discs, p.squares(p.leaving(), ", "))
	}
	return p.reason("request."+string(request.Kind)+whose, strconv.Itoa(int(request.Size)))
}

// leaving returns the discs that the open request would take off the board.
func (p *page) leaving() []engine.Cell {
	request := &p.Room.Snapshot.Request
	if !p.Room.RequestOpen() || request.Kind != protocol.Undo {
		return nil
	}
	moves := p.Room.Game().Moves()
	return moves[max(0, len(moves)-request.Discs):]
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
