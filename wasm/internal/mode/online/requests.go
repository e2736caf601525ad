package online

import (
	"strconv"

	"reversi/engine"
	"reversi/relay/protocol"
	"reversi/wasm/internal/board"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/roomview"
	"reversi/wasm/internal/ui"
)

func (m *Mode) requestOpen() bool {
	return m.playing() && m.known() && m.snapshot().Request.Outcome == protocol.Open
}

// asked reports whether the latest request is this player's.
func (m *Mode) asked() bool { return m.snapshot().Request.By == m.snapshot().You }

// cooldown returns how long this player must wait before asking again.
func (m *Mode) cooldown() ui.Duration {
	if !m.playing() || !m.known() || m.session.UnconfirmedMove() != "" {
		return 0
	}
	return m.left(m.snapshot().Cooldown)
}

func (m *Mode) canAsk() bool { return m.free() && m.cooldown() == 0 }

func (m *Mode) askUndo(mine bool) ui.Action {
	return func() { m.session.Command(protocol.Command{Verb: protocol.Ask, Kind: protocol.Undo, Mine: mine}) }
}

// propose asks for a new game. A guest's proposal keeps the size.
func (m *Mode) propose(size engine.Size) {
	ask := protocol.Command{Verb: protocol.Ask, Kind: protocol.NewGame}
	if m.hosting() {
		ask.Size = size
	}
	if m.snapshot().Start.Imposed() > 0 {
		ask.Start = m.opening.of(size)
	}
	m.session.Command(ask)
}

func (m *Mode) confirmProposal() {
	m.proposal = mode.NewGame{
		Text: ui.Either(m.hosting(), "new-game.host", "new-game.guest"), Confirm: "new-game.propose",
		Size: m.game().State().Size(), FixedSize: !m.hosting(), Start: m.propose,
	}.Dialog(m.page)
	m.dialog = m.proposal
	m.page.Open(m.dialog)
}

func (m *Mode) requestCard() *ui.Node {
	if !m.requestOpen() {
		return nil
	}
	request := m.snapshot().Request
	answer := func(verb protocol.Verb) *ui.Node {
		button := m.page.Button("request."+string(verb), func() { m.session.Command(protocol.Command{Verb: verb, Request: request.ID}) })
		return button.Lead(verb == protocol.Accept).Idle(m.session.Sending(protocol.Accept, protocol.Decline, protocol.Withdraw))
	}
	answers := []*ui.Node{answer(protocol.Accept), answer(protocol.Decline)}
	if m.asked() {
		answers = []*ui.Node{answer(protocol.Withdraw)}
	}
	return m.questionCard(m.requestText(), request.Left, answers...).Keyed("request" + strconv.Itoa(int(request.ID)))
}

// questionCard counts down only what lapses.
func (m *Mode) questionCard(text string, left protocol.Duration, answers ...*ui.Node) *ui.Node {
	countdown := ui.Box("p", "countdown", ui.Line("span", "unseen", m.page.Text("request.left")+" "), ui.Line("span", "", roomview.Remaining(m.page, m.session.Until(left))))
	return ui.Box("div", "card request", ui.Line("p", "", text), ui.If(left > 0, countdown), ui.Buttons(answers...))
}

func (m *Mode) requestText() string {
	request, whose := &m.snapshot().Request, ui.Either(m.asked(), ".mine", ".theirs")
	if request.Kind == protocol.Undo {
		return m.page.Count("request.undo"+whose, request.Discs, board.Squares(m.snapshot().Size, m.leaving(), ", "))
	}
	return m.page.Reason("request", string(request.Kind)+whose, strconv.Itoa(int(request.Size)))
}

// leaving returns the discs that the open request would take off the board.
func (m *Mode) leaving() []engine.Cell {
	request := &m.snapshot().Request
	if !m.requestOpen() || request.Kind != protocol.Undo {
		return nil
	}
	moves := m.confirmed.Moves()
	return moves[max(0, len(moves)-request.Discs):]
}
