// Package local is the game of two players on one device.
package local

import (
	"reversi/engine"
	"reversi/wasm/internal/board"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/play"
	"reversi/wasm/internal/ui"
)

// Mode is the game that the page opens on.
type Mode struct {
	mode.Passive
	page *mode.Page
	game *play.Game
}

// New returns the mode at the start of a game on 8 × 8.
func New(page *mode.Page) *Mode { return &Mode{page: page, game: play.New(page, "local")} }

func (m *Mode) show() { m.page.Show(mode.Device, m) }

// comeBack finds the game that was left, on an earlier visit too.
func (m *Mode) comeBack() {
	if m.game.Progress() == mode.Untouched && !m.page.OnScreen(m) {
		m.game.RestoreLast()
	}
	m.show()
}

func (m *Mode) begin(setup play.Setup) {
	m.game.Begin(setup)
	if !m.page.OnScreen(m) {
		m.show()
	}
}

func (m *Mode) Update(event ui.Event) {
	g := m.game
	switch e := event.(type) {
	case mode.PlayWanted:
		if e.Against == "" {
			m.playFrom(e.Start)
		}
	case mode.ResumeWanted:
		if g.Restore(e.Game) {
			m.show()
		}
	case ui.Started:
		g.Restore(m.page.Keep.Tab.Board)
	}
	if _, removed := g.Follow(); removed {
		g.Begin(g.Setup)
	}
	g.Tick(m.page.OnScreen(m))
	g.Remember(event, m.page.OnScreen(m))
}

// playFrom asks only if that would end a game.
func (m *Mode) playFrom(position engine.State) {
	if setup := m.game.From(position); m.game.Progress() == mode.UnderWay {
		m.game.Confirm(setup, m.begin)
	} else {
		m.begin(setup)
	}
}

func (m *Mode) Frame(f *mode.Frame) {
	m.game.Frame(f, m)
	f.Offer(mode.Entry{Group: mode.Play, Label: "two-players", Icon: "two", Current: m.page.OnScreen(m), Action: m.comeBack})
}

func (m *Mode) Screen() *mode.Screen {
	p, g := m.page, m.game
	s := g.Screen(m.begin)
	before, _ := g.Moves.Undo()
	undo := ui.When(g.CanGoBackTo(before), func() { g.GoBackTo(before) })
	s.Bar = []*ui.Node{p.UndoButton(board.Mover(g.Moves.State()), undo), g.NewGameButton(m.begin)}
	if g.Turn() == engine.Nobody {
		s.Result = []*ui.Node{p.Button("play-again", func() { m.begin(g.Setup) }).Lead(true), p.ReviewButton(s)}
	} else if !g.Drawing {
		s.Board.Play = g.Play
	}
	return s
}
