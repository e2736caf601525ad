// Package local is the game of two players on one device.
package local

import (
	"reversi/engine"
	"reversi/wasm/internal/board"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/news"
	"reversi/wasm/internal/ui"
)

// Mode is the game that the page opens on.
type Mode struct {
	mode.Passive
	page *mode.Page
	game engine.Game
}

// New returns the mode at the start of a game on 8 × 8.
func New(page *mode.Page) *Mode { return &Mode{page: page, game: mode.Start(engine.Size8)} }

func (m *Mode) Frame(f *mode.Frame) {
	if f.Keep(mode.ProgressOf(m.game)); m.game.State().Size() != engine.Size8 {
		f.Keep(mode.Idle)
	}
	f.Offer(mode.Entry{
		Group: mode.Play, Label: "two-players", Icon: "two", Current: m.page.OnScreen(m),
		Action: ui.When(!m.page.Seated, func() { m.page.Show(mode.Device, m) }),
	})
}

func (m *Mode) Screen() *mode.Screen {
	p, position := m.page, m.game.State()
	s := p.NewScreen(m.game, news.Players{})
	s.Board.Play, s.Reviewable = m.play, true
	s.AllowResize(m.start)
	s.Bar = []*ui.Node{p.UndoButton(board.Mover(position), ui.When(m.game.Len() > 0, m.undo)), p.NewGameButton(m.game, m.start)}
	if position.Over() {
		s.Result = []*ui.Node{p.Button("play-again", func() { m.start(position.Size()) }).Lead(true), p.ReviewButton(s)}
	}
	return s
}

func (m *Mode) play(c engine.Cell) { m.game, _ = m.game.Play(c) }

func (m *Mode) undo() { m.game, _ = m.game.Undo() }

func (m *Mode) start(size engine.Size) {
	m.game = mode.Start(size)
	m.page.Restart()
}
