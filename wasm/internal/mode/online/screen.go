package online

import (
	"strconv"

	"reversi/engine"
	"reversi/relay/protocol"
	"reversi/wasm/internal/board"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

func (m *Mode) Screen() *mode.Screen {
	p, game := m.page, m.game()
	position := game.State()
	s := p.NewScreen(game, m.players())
	s.Options, s.Reviewable = m.options(), !m.live()
	m.describeBoard(&s.Board)
	s.Halted = !m.playing() || !m.known() || m.inviting()
	switch {
	case !m.playing():
		s.Bar = []*ui.Node{ui.If(s.Reviewable && game.Len() > 0, p.ReviewButton(s).Icon("review")), p.Button("room.exit", m.exit).Icon("leave")}
		return s
	case !m.known():
		s.Words.Outlook = p.Text("room.returning")
	case m.inviting():
		link, others := m.invitation()
		s.Words.Outlook, s.Panel, s.Details = p.Text("room.inviting"), []*ui.Node{link}, []*ui.Node{others}
	case position.Over() && s.Reviewable:
		again := ui.When(m.canAsk(), func() { m.propose(position.Size()) })
		s.Result = []*ui.Node{ui.If(!m.requestOpen(), p.Button("play-again", again).Lead(true)), p.ReviewButton(s)}
	}
	s.Bar, s.Details = m.bar(game), append(s.Details, m.tally())
	return s
}

func (m *Mode) describeBoard(b *board.Model) {
	b.ShowLegal, b.Busy = m.aid(), !m.known() && !m.session.Lost
	switch {
	case m.canMove():
		b.Play = m.play
	case !m.playing():
		b.Locked = m.page.Reason("end", m.end)
	case m.inviting():
		b.Locked = m.page.Text("locked.inviting")
	case m.requestOpen():
		b.Locked = m.page.Text("refused.request-open")
	case m.free() && !b.Position.Over():
		b.Locked = m.page.Text("locked.turn")
	}
	if c, err := b.Position.Size().ParseSquare(m.session.UnconfirmedMove()); err == nil && m.session.Lost {
		b.Mark(c).Faded = true
	}
	for _, c := range m.leaving() {
		b.Mark(c).Leaving = true
	}
}

func (m *Mode) options() mode.Options {
	options := mode.Options{Aid: m.aid()}
	if !m.hosting() {
		options.Hint = ui.Either(m.playing(), "options.host-only", "")
		return options
	}
	options.SetAid = func(on bool) { m.session.Command(protocol.Command{Verb: protocol.SetAid, Aid: on}) }
	switch {
	case m.snapshot().SizeLocked || m.game().Len() > 0:
		options.Hint = "options.size-locked"
	case !m.requestOpen():
		options.SetSize = func(size engine.Size) { m.session.Command(protocol.Command{Verb: protocol.SetSize, Size: size}) }
	}
	return options
}

func (m *Mode) bar(game engine.Game) []*ui.Node {
	p, canAsk, wait := m.page, m.canAsk(), ""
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
	_, moved := mode.BeforeLastMoveOf(m.colour(), game)
	return []*ui.Node{
		waiting(p.UndoButton(board.Mover(game.State()), ui.When(canAsk && game.Len() > 0, m.askUndo(false)))),
		// It makes way for the answers to a request, of which a phone has room for only so many.
		ui.If(!m.requestOpen(), waiting(p.Button("take-back", ui.When(canAsk && moved, m.askUndo(true))).Icon("take-back"))),
		waiting(p.Button("new-game", ui.When(canAsk, m.confirmProposal)).Icon("new")),
		p.Button("room.leave", m.confirmLeave).Icon("leave"),
	}
}

func (m *Mode) tally() *ui.Node {
	snapshot := m.snapshot()
	mine, theirs := snapshot.Wins[snapshot.You], snapshot.Wins[snapshot.You.Other()]
	return ui.If(mine+theirs+snapshot.Draws > 0,
		m.page.Paragraph("hint tally", "room.tally", strconv.Itoa(mine), strconv.Itoa(theirs), strconv.Itoa(snapshot.Draws)))
}

// warning shows a lost connection: this player's own, or else the opponent's.
func (m *Mode) warning() *ui.Node {
	p, square := m.page, m.session.UnconfirmedMove()
	switch {
	case m.session.Lost:
		return ui.Box("div", "card warning",
			ui.Box("div", "", p.Paragraph("", "link.lost"), ui.If(square != "", p.Paragraph("hint", "link.move-waits", square))),
			p.Button("retry", m.session.Check))
	case m.playing() && m.snapshot().Opponent == protocol.Absent:
		return ui.Box("div", "card warning",
			ui.Box("div", "", p.Paragraph("", "room.opponent-away"), p.Paragraph("hint", "room.seat-held", m.left(m.snapshot().Hold).Clock())))
	default:
		return nil
	}
}

func (m *Mode) endCard() *ui.Node {
	if m.end == "" || !m.page.OnScreen(m) {
		return nil
	}
	return ui.Box("div", "card ended",
		ui.Line("p", "", m.page.Reason("end", m.end)),
		ui.If(m.end == string(protocol.Replaced), m.page.Button("room.reclaim", m.reclaim).Lead(true)))
}
