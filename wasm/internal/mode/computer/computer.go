// Package computer is the game against the computer.
package computer

import (
	"reversi/engine"
	"reversi/wasm/internal/job"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/news"
	"reversi/wasm/internal/ui"
)

const (
	topLevel     = 10
	defaultLevel = 3
	// movePause lets the eye follow one move at a time.
	movePause = 650 * ui.Millisecond
)

// side is who starts. It is also the value of its option.
type side string

const (
	first     side = "first"
	second    side = "second"
	alternate side = "alternate"
)

// settings carry over from one game to the next.
type settings struct {
	level int
	side  side
}

// Mode is the latest game against the computer, which waits while another is shown.
type Mode struct {
	mode.Passive
	page *mode.Page
	game engine.Game
	settings
	// colour is the side of the person.
	colour engine.Player
	seed   int

	// chosen is the computer's next move, which waits until moveAt, or NoCell.
	chosen engine.Cell
	moveAt ui.Duration
	// seen is set if the game was on screen at the last drawing.
	seen bool
	// hint is the move that the computer suggests, or NoCell.
	hint       engine.Cell
	hintWanted bool
}

// New returns the mode before its first game.
func New(page *mode.Page) *Mode {
	m := &Mode{page: page, settings: settings{defaultLevel, first}}
	m.setGame(mode.Start(engine.Size8))
	return m
}

func (m *Mode) players() news.Players { return news.Against(news.Computer, m.colour) }

func (m *Mode) computersTurn() bool {
	position := m.game.State()
	return !position.Over() && position.Player() != m.colour
}

func (m *Mode) start(chosen settings, size engine.Size) {
	switch {
	case chosen.side == second:
		m.colour = engine.White
	case chosen.side == alternate && m.side == alternate:
		m.colour = m.colour.Opponent()
	default:
		m.colour = engine.Black
	}
	m.settings, m.seed = chosen, m.page.RandomInt()
	m.setGame(mode.Start(size))
	m.resume()
	m.page.Restart()
}

func (m *Mode) resume() {
	m.page.Show(mode.Device, m)
	m.page.Announce(m.page.Voice(m.players()).OwnColour())
	// It loads while the person thinks of a move.
	m.page.StartWorker()
}

func (m *Mode) setGame(game engine.Game) {
	m.game, m.moveAt = game, m.page.Now+movePause
	m.chosen, m.hint, m.hintWanted = engine.NoCell, engine.NoCell, false
}

func (m *Mode) play(c engine.Cell) {
	next, err := m.game.Play(c)
	if m.setGame(next); err != nil {
		panic(err) // only the worker can get here, and must not be asked again in silence
	}
}

func (m *Mode) Update(ui.Event) {
	if m.chosen != engine.NoCell && m.seen && m.page.OnScreen(m) && m.page.Now >= m.moveAt {
		m.play(m.chosen)
	}
}

func (m *Mode) Frame(f *mode.Frame) {
	onScreen, size := m.page.OnScreen(m), f.Screen.Game.State().Size()
	f.Keep(mode.ProgressOf(m.game))
	f.Offer(mode.Entry{
		Group: mode.Play, Label: "computer.open", Icon: "computer", Current: onScreen, Shortcut: true,
		Action: ui.When(!m.page.Seated, func() { m.page.Open(m.dialog(size)) }),
	})
	if onScreen && !m.seen {
		m.moveAt = m.page.Now + movePause // a player who comes back must see and hear the move
	}
	switch m.seen = onScreen; {
	case !onScreen:
	case m.chosen != engine.NoCell:
		m.page.WakeAt(m.moveAt)
	case m.computersTurn():
		request := job.Request{Kind: job.Choose, Record: job.RecordOf(m.game), Effort: m.level, Seed: m.seed}
		f.Want(request, "worker.failed", func(reply *job.Reply) { m.chosen = reply.Move })
	case m.hintWanted:
		f.Want(job.Request{Kind: job.Hint, Record: job.RecordOf(m.game)}, "worker.failed", m.receiveHint)
	}
}

func (m *Mode) askForHint() {
	m.hint, m.hintWanted = engine.NoCell, true
	m.page.StartWorker()
}

func (m *Mode) receiveHint(reply *job.Reply) {
	m.hint, m.hintWanted = reply.Move, false
	m.page.Say(m.page.Text("hint.given", m.game.State().Size().Square(m.hint)))
}
