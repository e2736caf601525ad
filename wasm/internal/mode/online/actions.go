package online

import (
	"strconv"

	"reversi/relay/protocol"
	"reversi/wasm/internal/board"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

// The bar has room for four of a room's actions, and fewer beside the answers to a
// request. The menu holds the others.

func (m *Mode) undo() ui.Action {
	possible := m.game().Len() > m.snapshot().Start.Imposed() && !m.outcome().Forfeit()
	return ui.When(m.canAsk() && possible, m.askUndo(false))
}

func (m *Mode) takeBack() ui.Action {
	before, moved := mode.BeforeLastMoveOf(m.colour(), m.game())
	return ui.When(m.undo() != nil && moved && before.Len() >= m.snapshot().Start.Imposed(), m.askUndo(true))
}

func (m *Mode) resign() ui.Action {
	return ui.When(m.canResign() && m.known() && !m.session.Sending(protocol.Resign), m.confirmResignation)
}

func (m *Mode) share() ui.Action {
	return ui.When(m.playing() && m.known() && (m.slow() || m.snapshot().Token != ""), m.openShare)
}

func (m *Mode) offerActions(f *mode.Frame) {
	offer := func(label, icon string, action ui.Action) {
		f.Offer(mode.Entry{Group: mode.ThisGame, Label: label, Icon: icon, Action: action})
	}
	offer("share.open", "export", m.share())
	offer("handover", "device", ui.When(m.playing() && m.known() && !m.slow(), m.openHandover))
	if m.playing() && m.page.OnScreen(m) {
		offer("take-back", "take-back", m.takeBack())
		offer("new-game", "new", ui.When(m.canAsk(), m.confirmProposal))
		offer("room.leave", "leave", ui.When(m.snapshot().Revision > 0, m.confirmLeave))
	}
}

func (m *Mode) bar() []*ui.Node {
	p, wait := m.page, ""
	if m.snapshot().Revision == 0 {
		return []*ui.Node{p.Button("room.exit", m.exit).Icon("leave")}
	}
	if left := m.cooldown(); left > 0 {
		wait = p.Text("seconds", strconv.Itoa(left.Seconds()))
	}
	// The wait takes the icon's place, and stays out of the button's name.
	waiting := func(button *ui.Node) *ui.Node {
		label := ui.Line("span", "", button.Text)
		if button.Text = ""; wait != "" {
			button.Add(ui.Line("span", "wait", wait).Set("aria-hidden", "true")).Flag("data-waiting", true)
		}
		return button.Add(label)
	}
	crowded, resignable := m.requestOpen() || m.seatRequested(), m.canResign()
	return []*ui.Node{
		ui.If(!m.outcome().Forfeit(), waiting(p.UndoButton(board.Mover(m.game().State()), m.undo()))),
		ui.If(!crowded && !m.slow() && !m.outcome().Forfeit(), waiting(p.Button("take-back", m.takeBack()).Icon("take-back"))),
		ui.If(!resignable && !(m.slow() && m.inviting()), waiting(p.Button("new-game", ui.When(m.canAsk(), m.confirmProposal)).Icon("new"))),
		ui.If(resignable, p.Button("resign.open", m.resign()).Icon("flag")),
		ui.If(m.slow(), p.Button("share.open", m.share()).Icon("export")),
		ui.If(!m.slow() || m.inviting(), p.Button("room.leave", m.confirmLeave).Icon("leave")),
	}
}
