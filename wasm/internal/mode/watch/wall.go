package watch

import (
	"slices"
	"strconv"
	"strings"

	"reversi/engine"
	"reversi/relay/protocol"
	"reversi/wasm/internal/board"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/news"
	"reversi/wasm/internal/ui"
)

// longestQuote bounds how much of a line that holds no link is said back.
const longestQuote = 30

func (m *Mode) wallScreen() *mode.Screen {
	p := m.page
	s := p.NewScreen(mode.Start(engine.Size8), news.Players{})
	s.Link, s.Halted = m.link(), true
	s.Board.Locked = p.Text("watch.locked")
	wall := m.boards.Draw(p.Context, "wall", len(m.games), func(i int) *ui.Node { return m.tile(i+1, m.games[i]) })
	actions := []*ui.Node{p.Button("wall.edit", m.openEditor).IconOnly("edit"), p.Button("watch.stop", m.stop).IconOnly("close")}
	s.Place = ui.Place("wall", p.Text("wall.title", strconv.Itoa(len(m.games))), actions, ui.Box("div", "wall", wall))
	return s
}

func (m *Mode) tile(number int, g *game) *ui.Node {
	p, position := m.page, g.played.State()
	voice, clocks := p.Voice(g.players()), m.clocks(g)
	strip := func(player engine.Player) *ui.Node {
		return ui.Box("p", "side",
			ui.Line("span", "score", strconv.Itoa(position.Scores()[player])),
			ui.Line("span", "name", voice.Name(player)).Set("dir", "auto"),
			clocks[player].Draw(p, player),
		).Set("data-player", board.Side(player)).Flag("data-turn", g.underWay() && !g.outcome().Over() && position.Player() == player).Keyed(board.Side(player))
	}
	open := p.Button("wall.board", func() { m.watch([]string{g.token}) })
	open.Text = ""
	open.Set("aria-label", p.Text("wall.board", strconv.Itoa(number), voice.Name(engine.Black), voice.Name(engine.White))).Add(m.boards.Picture(position))
	return ui.Box("li", "card", strip(engine.White), open, strip(engine.Black), ui.Line("p", "hint", m.standing(g))).Flag("data-unknown", !g.known()).Keyed(g.token)
}

// readLinks finds the tokens in pasted watch links or walls' addresses. A line that
// is only words is taken for a title; one with another link is a mistake.
func (m *Mode) readLinks(text string) (tokens []string, problem string) {
	for rest := text; rest != ""; {
		var line string
		line, rest, _ = strings.Cut(rest, "\n")
		found := tokensIn(line)
		if len(found) == 0 && strings.Contains(line, "/") || len(found) < strings.Count(line, "watch=") {
			return nil, m.page.Text("wall.bad-link", ui.Shorten(line[strings.LastIndexByte(line, '/')+1:], longestQuote))
		}
		for _, token := range found {
			if !slices.Contains(tokens, token) {
				tokens = append(tokens, token)
			}
			if len(tokens) > protocol.MaxWatched {
				return tokens, m.page.Text("wall.too-many", strconv.Itoa(protocol.MaxWatched))
			}
		}
	}
	return tokens, ui.Either(len(tokens) == 0, m.page.Text("wall.empty"), "")
}

func tokensIn(line string) (tokens []string) {
	var word []byte
	for _, b := range []byte(line + " ") {
		if 'a' <= b && b <= 'z' {
			b -= 'a' - 'A'
		}
		if '0' <= b && b <= '9' || 'A' <= b && b <= 'Z' {
			word = append(word, b)
			continue
		}
		if protocol.IsToken(string(word)) {
			tokens = append(tokens, string(word))
		}
		word = word[:0]
	}
	return tokens
}

// openEditor shows the wall as its links, one a line.
func (m *Mode) openEditor() {
	p, text, problem, tokens := m.page, "", "", m.tokens()
	if len(tokens) == 0 || slices.Contains(m.wall, tokens[0]) {
		tokens = m.wall
	}
	for _, token := range tokens {
		text += p.Site.Link("watch="+token) + "\n"
	}
	show := func() {
		if tokens, problem = m.readLinks(text); problem != "" {
			p.Announce(problem)
			return
		}
		m.watch(tokens)
	}
	p.Open(&mode.Dialog{Title: "wall.open", Body: func() []*ui.Node {
		return []*ui.Node{
			p.Paragraph("", "wall.text", strconv.Itoa(protocol.MaxWatched)),
			p.Labelled("wall.links", ui.TextArea(text, func(typed string) { text = typed }).Set("maxlength", "100000")),
			ui.Line("p", "caution", problem),
			ui.Buttons(p.Button("cancel", p.Dismiss), p.Button("wall.show", show).Lead(true)),
		}
	}})
}
