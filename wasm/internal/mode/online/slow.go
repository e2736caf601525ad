package online

import (
	"reversi/relay/protocol"
	"reversi/wasm/internal/board"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

// slow reports whether the game can be set aside. So can a seat of which nothing is
// known yet, or a player who is offline would have to resign to get away from it.
func (m *Mode) slow() bool {
	return m.snapshot().Pace.Slow() || m.entered && m.snapshot().Revision == 0
}

// ownLink opens this seat on any device, for as long as the room lasts.
func (m *Mode) ownLink() string {
	code, key := m.session.Seat()
	return m.page.Site.Link("play=" + code + key)
}

// resume opens a seat whose key is known, in place of any that can be set aside.
func (m *Mode) resume(code, key string) {
	m.exit()
	m.session.Abandon()
	m.session.Resume(code, key)
	m.enter()
}

// parkedGames lists the slow games that this tab has set aside.
func (m *Mode) parkedGames() *ui.Node {
	list := ui.Box("div", "parked")
	for _, seat := range m.session.Parked {
		key := ui.Either(seat.Opponent == "", "slow.return-to", "slow.return-with")
		list.Add(m.page.Button(key, func() { m.resume(seat.Code, seat.Key) }, ui.Either(seat.Opponent == "", groupCode(seat.Code), seat.Opponent)).Keyed(seat.Code))
	}
	return ui.If(len(list.Children) > 0, list)
}

// offerReturn leads back to the slow game that was last on screen.
func (m *Mode) offerReturn(f *mode.Frame) {
	var back ui.Action
	if parked := m.session.Parked; m.playing() {
		back = ui.When(m.slow() && !m.page.OnScreen(m), func() { m.page.Show(mode.Remote, m) })
	} else if len(parked) > 0 {
		back = func() { m.resume(parked[len(parked)-1].Code, parked[len(parked)-1].Key) }
	}
	f.Offer(mode.Entry{Group: mode.Play, Label: "slow.return", Icon: "online", Action: back})
}

// tellFriend passes on this player's move, once the relay has it.
func (m *Mode) tellFriend() *ui.Node {
	p, position := m.page, m.confirmed.State()
	moved := board.Mover(position) == m.colour() && m.snapshot().Moves != ""
	if !m.slow() || !m.known() || !moved || m.canMove() || m.requestOpen() || m.outcome().Forfeit() || m.session.Sending(protocol.Move) {
		return nil
	}
	link := m.invitationLink()
	var effect ui.Effect = ui.Copy{FieldID: "slow.link"}
	if p.CanShare {
		effect = ui.Share{Text: p.Text(ui.Either(position.Over(), "slow.message-over", "slow.message"), position.Size().Square(position.Last())), Link: link}
	}
	return ui.Box("div", "field tell",
		ui.Input(link, nil).Set("id", "slow.link").Set("aria-label", p.Text("slow.link")),
		p.Button("slow.tell", func() { p.Do(effect) }).Lead(!position.Over()))
}

// keepLinkAdvice has a button until the player has seen the link.
func (m *Mode) keepLinkAdvice() *ui.Node {
	p := m.page
	switch {
	case !m.slow() || !m.known():
		return nil
	case m.requestOpen() || m.seatRequested() || m.session.Lost() || m.outcome().Over():
		return nil
	case m.linkSeen:
		return ui.Box("div", "reminder", p.Paragraph("hint", "slow.reminder"), p.RememberOffer())
	default:
		return ui.Box("div", "card warning advice", p.Paragraph("", "slow.advice"), p.Button("slow.keep", m.openShare))
	}
}
