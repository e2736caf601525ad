package online

import (
	"reversi/relay/protocol"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

// canResign reports whether there is a game to lose, which leaving then does too.
func (m *Mode) canResign() bool {
	return m.playing() && !m.snapshot().Pace.Casual() && !m.inviting() && !m.outcome().Over()
}

// confirm opens a question that closes by itself once the room does.
func (m *Mode) confirm(topic string, text func() string, action ui.Action) *mode.Dialog {
	p := m.page
	m.dialog = &mode.Dialog{Title: topic + ".title", Body: func() []*ui.Node {
		return []*ui.Node{p.Paragraph("", text()), p.Confirmation(topic+".confirm", action)}
	}}
	p.Open(m.dialog)
	return m.dialog
}

func (m *Mode) confirmResignation() {
	m.resignation = m.confirm("resign", func() string { return "resign.text" }, func() { m.session.Command(protocol.Command{Verb: protocol.Resign}) })
}

func (m *Mode) confirmLeave() {
	m.confirm("leave", func() string {
		return ui.Either(m.canResign(), ui.Either(m.slow(), "leave.text-slow", "leave.text-resigns"), "leave.text")
	}, m.leave)
}

func (m *Mode) leave() {
	m.forgetSeat(m.code)
	m.session.Leave()
	m.exit()
}

// leaveNotice stays until the relay has heard of a room that was left.
func (m *Mode) leaveNotice() *ui.Node {
	return ui.If(m.session.LeaveWaits(), ui.Box("div", "card warning", m.page.Paragraph("", "leave.waits")).Keyed("leaving"))
}
