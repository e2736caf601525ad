// Package computer is the game against the computer.
package computer

import (
	"reversi/engine"
	"reversi/wasm/internal/job"
	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/news"
	"reversi/wasm/internal/play"
	"reversi/wasm/internal/ui"
)

// movePause lets the eye follow one move at a time.
const movePause = 650 * ui.Millisecond

// otherTabsTurn is how long the computer leaves its move to the tab where the person has
// just played. If both answered, the game could go two ways.
const otherTabsTurn = 4 * ui.Second

// Mode is the latest game against the computer, which waits while another is shown.
type Mode struct {
	mode.Passive
	page *mode.Page
	game *play.Game
	settings

	// chosen is the computer's next move, or NoCell.
	chosen engine.Cell
	// since is when the position came on the board, or play went on after a break.
	since       ui.Duration
	wasPlayable bool
	// hint is the move that the computer suggests, or NoCell.
	hint       engine.Cell
	hintWanted bool
	coach      coach
}

// New returns the mode before its first game.
func New(page *mode.Page) *Mode {
	return &Mode{page: page, game: play.New(page, "computer"), settings: settings{level: defaultLevel, side: first}, chosen: engine.NoCell, hint: engine.NoCell}
}

// colour is the side of the person.
func (m *Mode) colour() engine.Player { return m.game.Players.Own() }

func (m *Mode) computersTurn() bool { return m.game.Turn() == m.colour().Opponent() && !m.game.Drawing }

func (m *Mode) start(chosen settings, setup play.Setup) {
	g := m.game
	wentFirst := m.side == alternate && m.colour() == g.Moves.Prefix(g.Imposed).State().Player()
	g.Begin(setup)
	colour := g.Moves.State().Player()
	if chosen.side == second || chosen.side == alternate && wentFirst {
		colour = colour.Opponent()
	}
	g.Players, g.Level, m.coach = news.Against(news.Computer, colour), chosen.level, coach{}
	m.choose(chosen)
	m.resume()
}

// tookUp follows the taking up of a kept game, which may come from a file.
func (m *Mode) tookUp() {
	g := m.game
	g.Players, g.Level, m.coach = news.Against(news.Computer, max(m.colour(), engine.Black)), validLevel(g.Level), coach{}
	m.level = g.Level
	m.changed()
}

func (m *Mode) resume() {
	m.changed()
	m.page.Show(mode.Device, m)
	m.page.Announce(m.page.Voice(m.game.Players).OwnColour())
	// It loads while the person thinks of a move.
	m.page.StartWorker()
}

// changed drops what was found for the position before.
func (m *Mode) changed() {
	m.chosen, m.hint, m.hintWanted, m.since = engine.NoCell, engine.NoCell, false, m.page.Now
}

func (m *Mode) play(c engine.Cell) {
	before := m.game.Moves
	m.game.Play(c)
	m.changed()
	m.coach.watch(before, m.game.Moves, m.coached)
}

func (m *Mode) goBackTo(earlier engine.Game) {
	m.game.GoBackTo(earlier)
	m.changed()
	m.coach.forgetAfter(earlier.Len())
}

func (m *Mode) Update(event ui.Event) {
	g := m.game
	switch e := event.(type) {
	case mode.PlayWanted:
		if e.Against == news.Computer {
			m.page.Open(m.dialog(g.From(e.Start)))
		}
	case keep.Changed:
		if g.Level == 0 || e.AtStart {
			m.readSettings()
		}
		if g.Level > 0 && e.AtStart {
			m.level = g.Level
		} else if e.AtStart && g.RestoreLast() {
			m.tookUp()
		}
	case ui.Started:
		m.restore(m.page.Keep.Tab.Board)
	case mode.ResumeWanted:
		m.restore(e.Game)
	}
	if g.Level > 0 {
		m.follow()
		m.advance()
		g.Remember(event, m.page.OnScreen(m))
	}
}

func (m *Mode) restore(game keep.Listing) {
	if m.game.Restore(game) {
		m.tookUp()
		m.resume()
	}
}

// follow takes what another tab or a file has made of the game.
func (m *Mode) follow() {
	switch changed, removed := m.game.Follow(); {
	case removed:
		m.coach = coach{}
		m.resize(m.game.Setup)
	case changed:
		m.tookUp()
		m.since += otherTabsTurn
	}
}

// advance plays the computer's move when its time has come.
func (m *Mode) advance() {
	g := m.game
	playable := m.page.OnScreen(m) && !m.coach.holds()
	if !m.wasPlayable {
		m.since = m.page.Now
	}
	m.wasPlayable = playable && !g.Drawing
	if m.computersTurn() && g.Allowance() > 0 {
		g.StopAt(m.since + g.Allowance()) // a slow download is not the computer's thinking
	}
	if g.Tick(playable); playable && !m.page.Keep.CatchingUp() && m.chosen != engine.NoCell && m.page.Now >= m.moveAt() {
		move := m.chosen
		m.changed()
		g.Play(move)
	}
}

func (m *Mode) moveAt() ui.Duration {
	if allowance := m.game.Allowance(); allowance > 0 {
		return m.since + min(movePause, allowance)
	}
	return m.since + movePause
}

func (m *Mode) Frame(f *mode.Frame) {
	p, g, onScreen := m.page, m.game, m.page.OnScreen(m)
	g.Frame(f, m)
	size := f.Screen.Game.State().Size()
	f.Offer(mode.Entry{
		Group: mode.Play, Label: "computer.open", Icon: "computer", Current: onScreen, Shortcut: true,
		Action: func() {
			setup := play.Setup{Size: size, Control: g.Control, Start: g.Start}
			if setup.Start == play.Given {
				setup.Start = play.Usual
			}
			p.Open(m.dialog(setup))
		},
	})
	if !onScreen {
		return
	}
	f.Options = append(f.Options, p.Checkbox("coach", m.coached, m.setCoached), p.Paragraph("hint", "coach.about"))
	switch {
	case m.frameCoach(f):
	case m.computersTurn() && m.chosen == engine.NoCell:
		request := job.Request{Kind: job.Choose, Record: job.RecordOf(g.Moves), Level: g.Level, Seed: g.Seed, Milliseconds: int(m.thinkingTime() / ui.Millisecond)}
		f.Want(request, "worker.failed", func(reply *job.Reply) { m.chosen = reply.Move })
	case m.computersTurn() && !p.Keep.CatchingUp():
		p.WakeAt(m.moveAt())
	case m.hintWanted && g.Turn() == m.colour():
		f.Want(job.Request{Kind: job.Hint, Record: job.RecordOf(g.Moves)}, "worker.failed", m.receiveHint)
	}
}

// thinkingTime bounds a search under a clock, or is zero for the level's own bound. It
// depends on the time control alone, so that a request stays the same while time passes.
func (m *Mode) thinkingTime() ui.Duration {
	const moves, levelsOwn = 40, ui.Second
	if share := ui.Duration(m.game.Control.Time/moves + m.game.Control.Increment); share < 2*levelsOwn {
		return min(share, levelsOwn)
	}
	return 0
}

func (m *Mode) askForHint() {
	m.hint, m.hintWanted = engine.NoCell, true
	m.page.StartWorker()
}

func (m *Mode) receiveHint(reply *job.Reply) {
	p, merit := m.page, &reply.Verdict.Merit
	m.hint, m.hintWanted = reply.Move, false
	why := p.Text("hint.no-reason")
	if merit.Key != "" {
		why = p.Text(merit.Key, merit.Blanks...)
	}
	p.Say(p.Text("hint.given", m.game.Size.Square(m.hint)) + " " + why)
	p.Do(ui.ShowBoard{InPlace: true})
}
