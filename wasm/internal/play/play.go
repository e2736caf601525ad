// Package play is a game on this device, whoever plays it: its start, its clock,
// its undo, and how it is remembered.
package play

import (
	"strconv"

	"reversi/engine"
	"reversi/engine/clock"
	"reversi/wasm/internal/board"
	"reversi/wasm/internal/job"
	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/news"
	"reversi/wasm/internal/ui"
)

// Game is the latest game of a mode.
type Game struct {
	page *mode.Page
	// kind tells the mode's remembered games from those of another.
	kind string
	Setup
	Players news.Players
	// Level is the computer's, or zero.
	Level int
	Moves engine.Game
	// Seed varies what the worker chooses for this game.
	Seed int
	// Imposed counts the moves of a balanced opening, which nobody chose.
	Imposed int
	// Drawing is set until the worker has drawn that opening.
	Drawing bool

	clock clock.Clock
	// held keeps a remembered game's clock still until the next move.
	held bool
	// forfeit is set once a player has run out of time.
	forfeit engine.Outcome

	// kept is the game as it was last kept or taken up. It has an ID from its first move on.
	kept keep.Listing
	// followed is the version of the kept games that the board agrees with.
	followed int
	// chosen is set once the player has come to this board.
	chosen bool
}

// New returns a game on 8 × 8 that has not begun.
func New(page *mode.Page, kind string) *Game {
	return &Game{page: page, kind: kind, Setup: Setup{Size: engine.Size8, Start: Usual}, Moves: mode.Start(engine.Size8)}
}

// Begin starts another game. An unfinished one is lost, unless it [Game.WouldBeKept].
func (g *Game) Begin(setup Setup) {
	g.leave()
	*g = Game{
		page: g.page, kind: g.kind, Setup: setup, Moves: setup.game(), Seed: g.page.RandomInt(),
		Drawing: setup.Start == Balanced, clock: clock.New(setup.Control), chosen: true,
	}
	if g.page.Restart(); g.Drawing {
		g.page.StartWorker()
	}
}

// Turn returns who is to move, or Nobody once the game has ended in any way.
func (g *Game) Turn() engine.Player {
	if g.forfeit.Over() {
		return engine.Nobody
	}
	return board.Turn(g.Moves.State())
}

// Progress tells what would be lost with the game.
func (g *Game) Progress() mode.Progress {
	switch {
	case g.Turn() == engine.Nobody:
		return mode.Idle
	case g.Moves.Len() > g.Imposed:
		return mode.UnderWay
	case g.Setup != Setup{Size: engine.Size8, Start: Usual}:
		return mode.Idle
	default:
		return mode.Untouched
	}
}

func (g *Game) now() clock.Duration { return clock.Duration(g.page.Now) }

// Play plays a legal move, unless the mover's time ran out before it came.
func (g *Game) Play(c engine.Cell) {
	if g.flag() {
		return
	}
	mover := g.Turn()
	next, err := g.Moves.Play(c)
	if err != nil {
		panic(err) // only the worker can get here, and must not be asked again in silence
	}
	g.Moves, g.held = next, false
	g.clock = g.clock.Press(mover, g.Turn(), g.now())
}

// CanGoBackTo reports whether an undo may lead to an earlier game. It gives no
// time back, so it cannot mend a loss on time.
func (g *Game) CanGoBackTo(earlier engine.Game) bool {
	return earlier.Len() >= g.Imposed && earlier.Len() < g.Moves.Len() && !g.forfeit.Over()
}

// GoBackTo undoes moves, and takes back their increments.
func (g *Game) GoBackTo(earlier engine.Game) {
	if !g.flag() {
		g.Moves, g.clock = earlier, g.clock.Undo(g.Moves, g.Imposed, earlier.Len(), g.now())
	}
}

// flag reports whether a player has run out of time.
func (g *Game) flag() bool {
	if g.clock.Expired(g.now()) {
		g.forfeit = engine.Outcome{Winner: g.clock.Turn.Opponent(), Ending: engine.OutOfTime}
		g.clock = g.clock.Stop(g.now())
	}
	return g.forfeit.Over()
}

// Tick follows every event. The clock runs only while the players can move.
func (g *Game) Tick(playable bool) {
	if g.page.Keep.CatchingUp() && playable {
		return
	}
	switch running := playable && !g.held && !g.flag() && g.Turn() != engine.Nobody; {
	case !running:
		g.clock = g.clock.Stop(g.now())
	case !g.clock.Running:
		g.clock = g.clock.Switch(g.Turn(), g.now())
	}
}

// Allowance returns how long the side to move can afford to think, or zero without a clock.
func (g *Game) Allowance() ui.Duration {
	if g.Control.Casual() {
		return 0
	}
	return ui.Duration(g.clock.Bank[g.Moves.State().Player()]) / ui.Duration(g.Moves.State().Empties()/2+4)
}

// StopAt gives back the time since a moment.
func (g *Game) StopAt(moment ui.Duration) { g.clock = g.clock.Pause(clock.Duration(moment), g.now()) }

// Frame adds what the game needs of the page.
func (g *Game) Frame(f *mode.Frame, owner mode.Mode) {
	if g.page.Holds(owner) {
		g.noteBoard()
	}
	if f.Keep(g.Progress()); !g.Drawing || !g.page.OnScreen(owner) {
		return
	}
	f.Want(job.Request{Kind: job.Balanced, Size: g.Size, Seed: g.Seed}, "opening.failed", func(reply *job.Reply) {
		g.Moves, _ = g.Moves.PlayTranscript(reply.Text) // the worker has played it
		g.Imposed, g.Drawing = g.Moves.Len(), false
		g.page.Restart()
		g.page.Say(g.page.Text("opening.drawn", strconv.Itoa(g.Imposed), board.Squares(g.Size, g.Moves.Moves(), " ")))
	})
}

// Screen returns the game's screen, whose board takes no move yet.
func (g *Game) Screen(begin func(Setup)) *mode.Screen {
	p := g.page
	s := p.NewScreen(g.Moves, g.Players)
	s.Reviewable, s.Outcome, s.About.Imposed = true, g.forfeit, g.Imposed
	for player := range engine.Player(2) {
		running := g.clock.Running && g.clock.Turn == player
		s.Clocks[player] = mode.Clock{Shown: !g.Control.Casual(), Running: running, Left: ui.Duration(g.clock.Left(player, g.now()))}
	}
	switch {
	case g.Drawing:
		s.Board.Busy, s.Board.Locked, s.Halted, s.Words.Outlook = true, p.Text("opening.drawing"), true, p.Text("opening.drawing")
	case g.Moves.Len() > 0 || g.Start == Given:
		s.Options.Hint = "options.size-locked"
	default:
		s.Options.SetSize = func(size engine.Size) { begin(Setup{Size: size, Control: g.Control, Start: Usual}) }
	}
	return s
}
