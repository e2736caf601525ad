package online

import (
	"strconv"

	"reversi/relay/protocol"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

// lobby is the form that creates a room, joins one, or takes over a seat.
type lobby struct {
	dialog *mode.Dialog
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
	choices
	preview
}

func (m *Mode) startLobby(form lobby) {
	m.exit()
	m.openLobby(form)
	m.probe()
}

func (m *Mode) openLobby(form lobby) {
	form.dialog = &mode.Dialog{Title: "online.title", Body: m.lobbyForm, Link: form.link, Dismissed: func() {
		if !m.session.Seated {
			m.session.Abandon()
		}
	}}
	switch {
	case form.ticket != "":
		form.dialog.Title, form.dialog.Body = "online.moving", m.takeoverForm
	case form.link != "":
		form.dialog.Title = "online.invited"
	}
	m.page.Open(form.dialog)
	if m.lobby = form; form.link != "" {
		m.page.Do(ui.Focus{ID: "take-seat"})
	}
}

func (m *Mode) requestSeat(opening protocol.Command) {
	var fits bool
	if opening.Name, fits = protocol.CleanName(m.name); !fits {
		m.complain(string(protocol.NameTooLong), false)
	} else if !m.session.Requesting() {
		m.lobby.requested, m.lobby.problem = opening, ""
		m.session.RequestSeat(opening)
	}
}

// enterBy returns the action that asks for a seat in the room of the code field.
func (m *Mode) enterBy(verb protocol.Verb) ui.Action {
	return func() {
		if code, ok := protocol.ParseCode(m.lobby.code); ok {
			m.requestSeat(protocol.Command{Verb: verb, Code: code})
		} else {
			m.complain("bad-code", false)
		}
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
	m.probe()
}

// EntryFailed implements [session.Listener].
func (m *Mode) EntryFailed(problem string, passing bool) {
	if !passing {
		m.lobby.ticket = ""
	}
	if m.lobby.problem == "" { // a probe that fails must not hide a complaint about the code
		m.complain(problem, passing)
	}
	if problem == string(protocol.RoomFull) || problem == string(protocol.SeatVacant) {
		m.probe() // a player may be absent by now
	}
}

func (m *Mode) complain(problem string, canRetry bool) {
	m.lobby.problem, m.lobby.canRetry = problem, canRetry
	m.page.Announce(m.problemText())
}

func (m *Mode) problemText() string {
	return m.page.Reason("problem", m.lobby.problem, strconv.Itoa(protocol.MaxNameLength))
}

func (m *Mode) lobbyForm() []*ui.Node {
	p, waiting, invited, askable := m.page, m.session.Requesting(), m.lobby.link != "", m.seatAskable()
	name := p.Labelled("room.name", ui.Input(m.name, m.setName).
		Set("maxlength", "200").Set("dir", "auto").Set("autocapitalize", "words").Set("placeholder", p.Text("room.name-optional")))
	code := ui.Input(m.lobby.code, m.typeCode).
		Set("class", "code").Set("maxlength", "2000").Set("autocapitalize", "characters").Set("enterkeyhint", "go")
	code.Press = m.enterBy(protocol.Join)
	join := p.Labelled("code", code, p.Button("online.join", code.Press).Lead(invited && !askable).Idle(waiting).Set("id", "take-seat"))
	ask := ui.If(askable, p.Button("seat.ask", m.enterBy(protocol.RequestSeat)).Lead(true).Idle(waiting))
	if invited {
		return m.aroundForm(m.previewCard(), m.ownRoomWarning(), m.returnButton(), name, join, m.vacancyNote(), ask)
	}
	return m.aroundForm(
		p.Paragraph("", "online.create-text"), m.parkedGames(), name, m.choiceFields(),
		p.Button("online.create", m.create).Lead(!askable).Idle(waiting || m.lobby.creating),
		ui.Box("hr", ""),
		join.Add(ui.If(m.lobby.probed == "", p.Paragraph("hint", "online.join-text"))), m.previewCard(), m.ownRoomWarning(), m.returnButton(), m.vacancyNote(), ask)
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
	var problem, wait *ui.Node
	if m.lobby.problem != "" {
		problem = ui.Box("div", "caution", ui.Line("p", "", m.problemText()), ui.If(m.lobby.canRetry, p.Button("retry", m.retry)))
	}
	if m.session.AwaitsConsent() {
		wait = ui.Line("p", "hint", p.Text("seat.asked")+" "+m.left(m.session.Preview.SeatRequest.Left).Clock())
	} else if m.session.Requesting() || m.lobby.creating {
		wait = p.Paragraph("hint", "online.waiting")
	}
	return append(fields, problem, wait, p.CloseButton("cancel"))
}
