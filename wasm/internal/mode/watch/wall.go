package watch

import (
	"cmp"
	"slices"
	"strconv"

	"reversi/engine"
	"reversi/wasm/internal/board"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/news"
	"reversi/wasm/internal/ui"
)

// mostWithClocks is the size of the largest wall that shows clocks and speaks. Each running
// clock redraws the page once a second, which a phone could not do for a whole round.
const mostWithClocks = 24

// wall is several games side by side.
type wall struct {
	games []*game
	link  string
	// title and event are empty for a wall that was made by hand.
	title, event string
}

func (w *wall) has(g *game) bool {
	return slices.ContainsFunc(w.games, func(other *game) bool { return other.token == g.token })
}

// tile is a game's last drawing on a wall. A browser skips a node that it has drawn before,
// so a move costs one tile, however many there are.
type tile struct {
	node, picture *ui.Node
	from          tileSource
}

// tileSource is all that a tile without clocks follows from.
type tileSource struct {
	number   int
	revision int64
	position engine.State
	followed bool
	// wording changes with the language and the theme.
	wording string
}

func (m *Mode) crowded() bool { return len(m.games) > mostWithClocks }

func (m *Mode) wallScreen() *mode.Screen {
	p, w := m.page, &m.wall
	s := p.NewScreen(mode.Start(engine.Size8), news.Players{})
	s.Link, s.Halted = m.link(), true
	s.Board.Locked = p.Text("watch.locked")
	list, wording := ui.Box("ul", "boards"), p.Voice(s.Players).Colour(engine.Black)
	for i, g := range m.games {
		list.Add(m.tileOf(g, tileSource{cmp.Or(g.view.Pairing.Board, i+1), g.view.Revision, g.played.State(), g.followed(), wording}))
	}
	actions := []*ui.Node{p.Button("wall.edit", m.openEditor).IconOnly("edit"), p.Button("watch.stop", m.stop).IconOnly("close")}
	if w.event != "" {
		actions = []*ui.Node{p.Button("pairing.back", m.backToEvent).IconOnly("close")}
	}
	title := cmp.Or(w.title, p.Text("wall.title", strconv.Itoa(len(m.games))))
	s.Place = ui.Place("wall", title, actions, ui.Box("div", "wall", list).Flag("data-crowded", m.crowded()))
	return s
}

func (m *Mode) backToEvent() {
	m.stop()
	m.page.Send(mode.EventWanted{Code: m.wall.event})
}

func (m *Mode) tileOf(g *game, from tileSource) *ui.Node {
	t := &g.tile
	if from.position != t.from.position {
		t.picture = ui.SmallBoard(from.position)
	}
	if from != t.from {
		t.node, t.from = nil, from
	}
	if !m.crowded() {
		return m.drawTile(g, m.clocks(g))
	}
	if t.node == nil {
		t.node = m.drawTile(g, [2]mode.Clock{})
	}
	return t.node
}

func (m *Mode) drawTile(g *game, clocks [2]mode.Clock) *ui.Node {
	p, position, number := m.page, g.played.State(), strconv.Itoa(g.tile.from.number)
	voice := p.Voice(g.players())
	strip := func(player engine.Player) *ui.Node {
		return ui.Box("p", "side",
			ui.Line("span", "score", strconv.Itoa(position.Scores()[player])),
			ui.Line("span", "name", voice.Name(player)).Set("dir", "auto"),
			clocks[player].Draw(p, player),
		).Set("data-player", board.Side(player)).Flag("data-turn", g.underWay() && !g.outcome().Over() && position.Player() == player).Keyed(board.Side(player))
	}
	open := p.Button("wall.board", func() { m.watch([]string{g.token}) })
	open.Text = ""
	open.Set("aria-label", p.Text("wall.board", number, voice.Name(engine.Black), voice.Name(engine.White))).Add(g.tile.picture)
	standing := ui.Join(" · ", ui.Either(g.view.OfEvent(), p.Text("wall.number", number), ""), m.standing(g))
	return ui.Box("li", "card", strip(engine.White), open, strip(engine.Black), ui.Line("p", "hint", standing)).Flag("data-unknown", !g.known()).Keyed(g.token)
}
