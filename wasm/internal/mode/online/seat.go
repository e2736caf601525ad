package online

import (
	"strconv"

	"reversi/relay/protocol"
	"reversi/wasm/internal/ui"
)

// This file is the side of the player who stayed, when a visitor asks for the absent one's seat.

func (m *Mode) seatRequested() bool {
	return m.playing() && m.known() && m.snapshot().SeatRequest.Outcome == protocol.Open
}

func (m *Mode) seatRequestText() string {
	name := m.snapshot().SeatRequest.Name
	return m.page.Text(ui.Either(name == "", "seat.request", "seat.request-named"), name)
}

func (m *Mode) seatRequestCard() *ui.Node {
	if !m.seatRequested() {
		return nil
	}
	request := m.snapshot().SeatRequest
	answer := func(verb protocol.Verb) *ui.Node {
		button := m.page.Button("seat."+string(verb), func() { m.session.Command(protocol.Command{Verb: verb, Request: request.ID}) })
		return button.Lead(verb == protocol.Admit).Idle(m.session.Sending(protocol.Admit, protocol.Deny))
	}
	return m.questionCard(m.seatRequestText(), request.Left, answer(protocol.Admit), answer(protocol.Deny)).Keyed("seat" + strconv.Itoa(int(request.ID)))
}

func (m *Mode) reportSeatRequest(before *protocol.SeatRequest) {
	switch p, now := m.page, &m.snapshot().SeatRequest; {
	case now.ID == before.ID && now.Outcome == before.Outcome:
	case now.Outcome == protocol.Open:
		m.call(m.seatRequestText())
	case before.Outcome == protocol.Open && now.Outcome != protocol.Returned:
		p.Say(p.Reason("seat.outcome", string(now.Outcome)))
	}
}
