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

func (m *Mode) Screen() *mode.Screen {
	p, game := m.page, m.game()
	position := game.State()
	s := p.NewScreen(game, m.players())
	s.Options, s.Reviewable = m.options(), !m.live()
	m.describeBoard(&s.Board)
	roomview.Describe(s, m.snapshot())
	s.Clocks, s.Halted = roomview.Clocks(p, m.clock()), !m.playing() || !m.known() || m.inviting() && !m.canMove()
	switch {
	case !m.playing():
		s.Bar = []*ui.Node{ui.If(s.Reviewable && game.Len() > 0, p.ReviewButton(s).Icon("review")), p.Button("room.exit", m.exit).Icon("leave")}
		return s
	case !m.known():
		s.Words.Outlook = p.Text("room.returning")
	case m.inviting():
		link, others := m.invitation()
		s.Words.Outlook = p.Text(ui.Either(m.slow(), ui.Either(m.canMove(), "slow.inviting", "slow.invited"), "room.inviting"))
		s.Panel, s.Details = []*ui.Node{link}, []*ui.Node{others}
	case s.Reviewable:
		again := ui.When(m.canAsk(), func() { m.propose(position.Size()) })
		s.Result = []*ui.Node{ui.If(!m.requestOpen(), p.Button("play-again", again).Lead(true)), ui.If(game.Len() > 0, p.ReviewButton(s))}
		s.Details = []*ui.Node{m.tellFriend()}
	default:
		s.Panel = []*ui.Node{m.tellFriend()}
	}
	s.Details = append(append([]*ui.Node{m.keepLinkAdvice()}, s.Details...), roomview.Facts(p, m.snapshot(), m.clock()), m.tally())
	s.Bar = m.bar()
	return s
}

func (m *Mode) describeBoard(b *board.Model) {
	b.ShowLegal, b.Busy = m.aid(), m.playing() && !m.known() && !m.session.Lost()
	switch {
	case m.canMove():
		b.Play = m.play
	case !m.playing():
		b.Locked = m.endText()
	case m.inviting() && !m.slow():
		b.Locked = m.page.Text("locked.inviting")
	case m.requestOpen() && m.snapshot().Pace.Casual():
		b.Locked = m.page.Text("refused.request-open")
	case m.known() && m.live() && board.Turn(b.Position) == m.colour().Opponent():
		b.Locked = m.page.Text("locked.turn")
	}
	if c, err := b.Position.Size().ParseSquare(m.session.UnconfirmedMove()); err == nil && m.session.Lost() {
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

func (m *Mode) tally() *ui.Node {
	p, room := m.page, m.snapshot()
	wins := func(seat protocol.Seat) string {
		count := func(key string, n int) string { return ui.Either(n > 0, p.Text(key, strconv.Itoa(n)), "") }
		how := ui.Join(", ", count("tally.time", room.WinsOnTime[seat]), count("tally.resignation", room.WinsByResignation[seat]))
		return strconv.Itoa(room.Wins[seat]) + ui.Either(how == "", "", " ("+how+")")
	}
	return ui.If(room.Wins[0]+room.Wins[1]+room.Draws > 0,
		p.Paragraph("hint tally", "room.tally", wins(room.You), wins(room.You.Other()), strconv.Itoa(room.Draws)))
}

// warning shows a lost connection: this player's own, or else the opponent's.
func (m *Mode) warning() *ui.Node {
	p, square := m.page, m.session.UnconfirmedMove()
	switch {
	case m.session.Lost():
		return ui.Box("div", "card warning",
			ui.Box("div", "", p.Paragraph("", "link.lost"), ui.If(square != "", p.Paragraph("hint", "link.move-waits", square))),
			p.Button("retry", m.session.Check))
	case m.playing() && m.known() && m.snapshot().Opponent == protocol.Absent && !m.slow() && !m.seatRequested():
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
		ui.Line("p", "", m.endText()),
		ui.If(m.end == string(protocol.Replaced), m.page.Button("room.reclaim", m.reclaim).Lead(true)))
}

func (m *Mode) endText() string {
	if m.end == string(protocol.Replaced) && m.slow() {
		return m.page.Text("slow.replaced")
	}
	return m.page.Reason("end", m.end)
}
