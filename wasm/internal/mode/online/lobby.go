package online

import (
	"reversi/relay/protocol"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

// lobby is the form that creates a room, joins one, or takes over a seat.
type lobby struct {
	// link is the "#…" that filled it in, if one did.
	link string
	// code is the text of the code field, and ticket the secret of a seat link.
	code, ticket string
	// problem is the last part of the key that says what went wrong, or empty.
	problem string
	// canRetry is set if the same request may work later.
	canRetry bool
	// requested is the latest opening command.
	requested protocol.Command
}

func (m *Mode) startLobby(form lobby) {
	m.exit()
	m.openLobby(form)
	m.session.Probe()
}

func (m *Mode) openLobby(form lobby) {
	dialog := &mode.Dialog{Title: "online.title", Body: m.lobbyForm, Link: form.link, Dismissed: func() {
		if !m.session.Seated {
			m.session.Abandon()
		}
	}}
	switch {
	case form.ticket != "":
		dialog.Title, dialog.Body = "online.moving", m.takeoverForm
	case form.link != "":
		dialog.Title = "online.invited"
	}
	m.page.Open(dialog)
	if m.lobby = form; form.link != "" {
		m.page.Do(ui.Focus{ID: "take-seat"})
	}
}

func (m *Mode) requestSeat(opening protocol.Command) {
	if !m.session.Requesting() {
		m.lobby.requested, m.lobby.problem = opening, ""
		m.session.RequestSeat(opening)
	}
}

func (m *Mode) create() {
	m.requestSeat(protocol.Command{Verb: protocol.Create, Size: m.size, Aid: m.page.Aid})
}

func (m *Mode) join() {
	if code, ok := protocol.ParseCode(m.lobby.code); ok {
		m.requestSeat(protocol.Command{Verb: protocol.Join, Code: code})
	} else {
		m.complain("bad-code", false)
	}
}

func (m *Mode) takeOver() {
	m.requestSeat(protocol.Command{Verb: protocol.Takeover, Code: m.lobby.code, Ticket: m.lobby.ticket})
}

func (m *Mode) retry() {
	if m.lobby.requested.Verb != "" {
		m.requestSeat(m.lobby.requested)
		return
	}
	m.lobby.problem = ""
	m.session.Probe()
}

// EntryFailed implements [session.Listener].
func (m *Mode) EntryFailed(problem string, passing bool) {
	if !passing {
		m.lobby.ticket = ""
	}
	if m.lobby.problem == "" { // a probe that fails must not hide a complaint about the code
		m.complain(problem, passing)
	}
}

func (m *Mode) complain(problem string, canRetry bool) {
	m.lobby.problem, m.lobby.canRetry = problem, canRetry
	m.page.Announce(m.page.Reason("problem", problem))
}

func (m *Mode) lobbyForm() []*ui.Node {
	p, waiting, invited := m.page, m.session.Requesting(), m.lobby.link != ""
	code := ui.Input(m.lobby.code, func(text string) { m.lobby.code = text }).
		Set("class", "code").Set("maxlength", "2000").Set("autocapitalize", "characters").Set("enterkeyhint", "go")
	code.Press = m.join
	join := p.Labelled("code", code, p.Button("online.join", m.join).Lead(invited).Idle(waiting).Set("id", "take-seat"))
	if invited {
		return m.aroundForm(p.Paragraph("", "online.invited-text"), join)
	}
	return m.aroundForm(
		p.Paragraph("", "online.create-text"),
		p.Button("online.create", m.create).Lead(true).Idle(waiting),
		ui.Box("hr", ""),
		join.Add(p.Paragraph("hint", "online.join-text")))
}

func (m *Mode) takeoverForm() []*ui.Node {
	if m.lobby.ticket == "" {
		return m.aroundForm()
	}
	return m.aroundForm(
		m.page.Paragraph("", "online.moving-text"),
		m.page.Button("online.take-over", m.takeOver).Lead(true).Idle(m.session.Requesting()).Set("id", "take-seat"))
}

func (m *Mode) aroundForm(fields ...*ui.Node) []*ui.Node {
	p := m.page
	problem := ui.Box("div", "caution",
		ui.Line("p", "", p.Reason("problem", m.lobby.problem)),
		ui.If(m.lobby.canRetry, p.Button("retry", m.retry)))
	return append(fields,
		ui.If(m.lobby.problem != "", problem),
		ui.If(m.session.Requesting(), p.Paragraph("hint", "online.waiting")),
		p.CloseButton("cancel"))
}
