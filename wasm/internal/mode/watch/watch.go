// Package watch shows live games to people who have no seat: one on the board, or several as a wall.
package watch

import (
	"slices"
	"strings"

	"reversi/engine"
	"reversi/relay/protocol"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/session"
	"reversi/wasm/internal/ui"
)

// Mode is the games being watched.
type Mode struct {
	page          *mode.Page
	connection    session.Connection
	subscriptions subscriptions
	// games is empty while nothing is watched.
	games []*game
	// wall is the one that was last on screen, and onWall is set while it still is.
	wall   wall
	onWall bool
}

// game is one room as its watchers see it.
type game struct {
	token string
	// view is the relay's latest word, with a zero Revision before the first.
	view       protocol.Snapshot
	receivedAt ui.Duration
	played     engine.Game
	// refusal is why the room cannot be watched, if it cannot.
	refusal protocol.Refusal
	tile    tile
}

func (g *game) known() bool { return g.view.Revision > 0 }

// followed reports whether more may come.
func (g *game) followed() bool { return g.refusal == "" && g.view.Closed == "" }

func (g *game) outcome() engine.Outcome { return g.view.Outcome(g.played.State()) }

// live reports whether the game may still be going on, and so gets no engine help.
func (g *game) live() bool {
	return g.view.Closed == "" && g.refusal != protocol.NoRoom && g.refusal != protocol.RoomClosed && !g.outcome().Over()
}

// New returns the mode with nothing to watch.
func New(page *mode.Page) *Mode {
	m := &Mode{page: page}
	m.connection = session.Connection{Page: page.Context, Opened: m.subscribe, Replied: m.receive, Failed: m.reconnect}
	m.subscriptions.connection = &m.connection
	return m
}

func (m *Mode) Update(event ui.Event) {
	if wanted, ok := event.(mode.WallWanted); ok && len(wanted.Tokens) > 0 {
		m.showWall(wall{title: wanted.Title, event: wanted.Event, link: wanted.Link()}, wanted.Tokens)
	}
	if len(m.games) == 0 {
		return
	}
	to, navigated := event.(ui.Navigated)
	movedOn := navigated && m.page.OnScreen(m) && to.Address.Fragment != m.link()
	switch _, jumped := event.(ui.TimeJumped); {
	case movedOn && m.wall.event != "" && to.Address.Fragment == m.wall.link:
		// This address does not list the boards. The request comes after the event's page has followed it.
		m.page.Send(mode.WallWanted{Title: m.wall.title, Tokens: tokensOf(m.wall.games), Event: m.wall.event})
	case movedOn || !m.page.Holds(m):
		m.stop()
	case jumped && m.connection.Live():
		m.connection.Dial() // for the relay's own clocks
	default:
		m.connection.Update(event)
	}
	m.subscriptions.update()
}

// Restrictions implements [mode.Room]. A watcher may still go to a room of their own.
func (m *Mode) Restrictions() mode.Restrictions {
	return mode.Restrictions{Live: slices.ContainsFunc(m.games, (*game).live), Exclusive: true}
}

func (m *Mode) Follow(name, value string) bool {
	if name != "watch" {
		return m.page.OnScreen(m) && name+"="+value == m.wall.link
	}
	if tokens, problem := m.readLinks(value); problem != "" {
		m.page.Say(ui.Either(len(tokens) > protocol.MaxWatched, problem, m.page.Text("damaged.watch")))
	} else {
		m.watch(tokens)
	}
	return true
}

func (m *Mode) Frame(f *mode.Frame) {
	m.connection.SetTimer()
	f.Offer(mode.Entry{Group: mode.Analyse, Label: "wall.open", Icon: "wall", Action: ui.When(m.page.Allows(mode.Remote), m.openEditor), DuringGame: true})
	if m.page.OnScreen(m) && m.connection.Lost {
		f.Notify(ui.Box("div", "card warning", m.page.Paragraph("", "link.lost"), m.page.Button("retry", m.connection.Check)))
	}
}

func (m *Mode) link() string {
	if m.onWall {
		return m.wall.link
	}
	return "watch=" + m.games[0].token
}

// gamesFor keeps what is known of each game, so that its board does not go blank.
func (m *Mode) gamesFor(tokens []string) (games []*game) {
	known := map[string]*game{}
	for _, g := range slices.Concat(m.wall.games, m.games) {
		known[g.token] = g
	}
	for _, token := range tokens {
		g := known[token]
		if g == nil || g.refusal != "" {
			g = &game{token: token, played: mode.Start(engine.Size8)}
		}
		games = append(games, g)
	}
	return games
}

// watch shows one game on the board, or several as a wall of the watcher's own.
func (m *Mode) watch(tokens []string) {
	if len(tokens) == 1 {
		m.follow(m.gamesFor(tokens), false)
		return
	}
	m.showWall(wall{link: "watch=" + strings.Join(tokens, ",")}, tokens)
}

func (m *Mode) showWall(w wall, tokens []string) {
	w.games = m.gamesFor(tokens)
	m.wall = w
	m.follow(w.games, true)
}

func (m *Mode) returnToWall() { m.showWall(m.wall, tokensOf(m.wall.games)) }

func (m *Mode) follow(games []*game, onWall bool) {
	m.games, m.onWall = games, onWall
	m.page.Show(mode.Remote, m)
	m.page.Restart()
	m.connection.Dial()
}

func (m *Mode) stop() {
	m.games, m.onWall = nil, false
	m.connection.Close()
	m.page.Close(m)
}

func tokensOf(games []*game) (tokens []string) {
	for _, g := range games {
		tokens = append(tokens, g.token)
	}
	return tokens
}

func (m *Mode) subscribe() {
	m.subscriptions.start(tokensOf(slices.DeleteFunc(slices.Clone(m.games), func(g *game) bool { return !g.followed() })))
	m.closeIfDone()
}

func (m *Mode) closeIfDone() {
	if !slices.ContainsFunc(m.games, (*game).followed) {
		m.connection.Close()
	}
}

func (m *Mode) reconnect(ui.Cause) {
	if !m.connection.Lost {
		m.page.Announce(m.page.Text("link.lost"))
	}
	m.connection.Redial()
}

func (m *Mode) receive(reply *protocol.Reply) {
	if reply.Reason == protocol.Unavailable || reply.Reason == protocol.TooFast {
		m.reconnect("")
		return
	}
	if m.connection.Lost {
		m.page.Announce(m.page.Text("link.back"))
	}
	m.connection.Establish()
	m.subscriptions.noteAnswer(reply.Snapshot.Token)
	for _, g := range m.games {
		switch token := reply.Snapshot.Token; {
		case reply.Verb == protocol.Refused && (token == g.token || token == ""):
			if g.refusal = reply.Reason; !m.crowded() {
				m.page.Announce(m.endText(g))
			}
		case reply.Verb == protocol.View && token == g.token:
			m.show(g, &reply.Snapshot)
		}
	}
	m.closeIfDone()
}

func (m *Mode) show(g *game, view *protocol.Snapshot) {
	p, before := m.page, *g
	played, err := view.Replay()
	if err != nil {
		return
	}
	g.view, g.receivedAt, g.played = *view, p.Now, played
	switch {
	case m.crowded():
	case m.onWall:
		if before.known() && !before.outcome().Over() && g.outcome().Over() {
			p.Announce(m.standing(g))
		}
	case view.Closed != "":
		p.Announce(m.endText(g))
	}
	if !m.onWall && p.OnScreen(m) && view.Game != before.view.Game {
		p.Restart()
	}
}
