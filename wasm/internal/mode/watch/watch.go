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
	page       *mode.Page
	connection session.Connection
	// games is empty while nothing is watched.
	games []*game
	// wall holds the tokens of the wall that was last on screen, to go back to.
	wall   []string
	boards ui.BoardList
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
	return m
}

func (m *Mode) Update(event ui.Event) {
	if len(m.games) == 0 {
		return
	}
	if to, ok := event.(ui.Navigated); !m.page.Holds(m) || ok && m.page.OnScreen(m) && to.Address.Fragment != m.link() {
		m.stop()
		return
	}
	if _, jumped := event.(ui.TimeJumped); jumped && m.connection.Live() {
		m.connection.Dial() // for the relay's own clocks
	} else {
		m.connection.Update(event)
	}
}

// Restrictions implements [mode.Room]. A watcher may still go to a room of their own.
func (m *Mode) Restrictions() mode.Restrictions {
	return mode.Restrictions{Live: slices.ContainsFunc(m.games, (*game).live), Exclusive: true}
}

func (m *Mode) Follow(name, value string) bool {
	if name != "watch" {
		return false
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

func (m *Mode) tokens() (tokens []string) {
	for _, g := range m.games {
		tokens = append(tokens, g.token)
	}
	return tokens
}

func (m *Mode) link() string { return "watch=" + strings.Join(m.tokens(), ",") }

func (m *Mode) watch(tokens []string) {
	earlier := m.games
	m.games = nil
	for _, token := range tokens {
		g := &game{token: token, played: mode.Start(engine.Size8)}
		if at := slices.IndexFunc(earlier, func(g *game) bool { return g.token == token && g.refusal == "" }); at >= 0 {
			g = earlier[at]
		}
		m.games = append(m.games, g)
	}
	if len(tokens) > 1 {
		m.wall = tokens
	}
	m.page.Show(mode.Remote, m)
	m.page.Restart()
	m.connection.Dial()
}

func (m *Mode) stop() {
	m.games = nil
	m.connection.Close()
	m.page.Close(m)
}

func (m *Mode) subscribe() {
	for _, g := range m.games {
		if g.followed() {
			m.connection.Send(protocol.Command{Verb: protocol.Watch, Version: protocol.Version, Token: g.token})
		}
	}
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
	for _, g := range m.games {
		switch token := reply.Snapshot.Token; {
		case reply.Verb == protocol.Refused && (token == g.token || token == ""):
			g.refusal = reply.Reason
			m.page.Announce(m.endText(g))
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
	case len(m.games) > 1:
		if before.known() && !before.outcome().Over() && g.outcome().Over() {
			p.Announce(m.standing(g))
		}
	case view.Closed != "":
		p.Announce(m.endText(g))
	}
	if len(m.games) == 1 && p.OnScreen(m) && view.Game != before.view.Game {
		p.Restart()
	}
}
