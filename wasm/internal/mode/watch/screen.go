package watch

import (
	"reversi/engine/clock"
	"reversi/relay/protocol"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/news"
	"reversi/wasm/internal/roomview"
	"reversi/wasm/internal/ui"
)

func (m *Mode) Screen() *mode.Screen {
	if m.onWall {
		return m.wallScreen()
	}
	p, g := m.page, m.games[0]
	s := p.NewScreen(g.played, g.players())
	roomview.Describe(s, &g.view)
	s.Link, s.Clocks, s.Reviewable = m.link(), m.clocks(g), g.known() && !g.live()
	s.Board.Locked, s.Board.Busy = p.Text("watch.locked"), !g.known() && g.followed() && !m.connection.Lost
	if s.Halted = !g.underWay(); s.Halted && !g.outcome().Over() {
		s.Words.Outlook = m.standing(g)
	}
	if unplayed := roomview.Unplayed(p.Voice(s.Players), &g.view); unplayed != "" {
		s.Words.Outlook, s.Halted = unplayed, true
	} else if g.outcome().Over() && g.played.Len() > 0 {
		s.Result = []*ui.Node{p.ReviewButton(s).Lead(true)}
	}
	s.Details = []*ui.Node{roomview.Facts(p, &g.view, m.clock(g))}
	s.Bar = []*ui.Node{
		ui.If(g.refusal != "" && g.live(), p.Button("retry", func() { m.watch([]string{g.token}) }).Icon("undo")),
		ui.If(m.wall.has(g), p.Button("wall.return", m.returnToWall).Icon("wall")),
		ui.If(!m.wall.has(g), p.Button("wall.add", m.openEditor).Icon("wall")),
		p.Button("watch.stop", m.stop).Icon("leave"),
	}
	return s
}

func (g *game) players() news.Players { return news.Players{Names: roomview.Names(&g.view)} }

// cutOff reports whether a game may be going on without this page hearing of it.
func (m *Mode) cutOff(g *game) bool { return g.live() && (m.connection.Lost || !g.followed()) }

func (m *Mode) clocks(g *game) [2]mode.Clock { return roomview.Clocks(m.page, m.clock(g), m.cutOff(g)) }

func (m *Mode) clock(g *game) clock.Clock {
	c := g.view.Clock(clock.Duration(g.receivedAt))
	c.Running = c.Running && g.followed() && !m.cutOff(g)
	return c
}

func (g *game) underWay() bool {
	return g.known() && g.followed() && g.view.Seats[protocol.Guest] != protocol.Vacant
}

// standing tells how a game stands, or why there is none to see.
func (m *Mode) standing(g *game) string {
	switch voice := m.page.Voice(g.players()); {
	case g.view.Pairing.Unplayed != "":
		return roomview.Unplayed(voice, &g.view)
	case g.outcome().Forfeit():
		return voice.Forfeit(g.outcome())
	case g.underWay() || g.outcome().Over():
		return voice.Outlook(g.played.State())
	case !g.followed():
		return m.endText(g)
	default:
		return m.page.Text(ui.Either(g.known(), "watch.vacant", "online.waiting"))
	}
}

func (m *Mode) endText(g *game) string {
	if g.view.Closed == protocol.Cancelled {
		return m.page.Text("end.cancelled")
	}
	return m.page.Reason("watch.end", ui.Either(g.refusal == "", string(protocol.RoomClosed), string(g.refusal)))
}
