// Package review steps through a game with the engine's verdict on each move.
package review

import (
	"reversi/engine"
	"reversi/wasm/internal/job"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/news"
	"reversi/wasm/internal/ui"
)

// Mode is the latest review. It outlives its closing, so that Forward finds it
// again with its names and verdicts.
type Mode struct {
	page *mode.Page
	// visited holds every game reviewed so far, so that Back finds its names.
	visited []*mode.ReviewWanted
	// reviewable is set if the screen last drawn allowed a review, or was one.
	reviewable bool

	link string
	// played is the game under review, which nothing changes.
	played engine.Game
	about  job.About
	voice  *news.Voice
	// shown is played up to the move ply, followed by any variation.
	shown engine.Game
	ply   int
	// verdicts has an entry for each move of played.
	verdicts []job.Verdict
	others   []otherVerdict
	drill    drill
}

// New returns the mode with no game.
func New(page *mode.Page) *Mode { return &Mode{page: page} }

func (m *Mode) Update(event ui.Event) {
	if wanted, ok := event.(mode.ReviewWanted); ok {
		m.visited = append(m.visited, &wanted)
		m.begin(&wanted)
	}
}

func (m *Mode) begin(wanted *mode.ReviewWanted) {
	game := wanted.Game
	*m = Mode{
		page: m.page, visited: m.visited, link: mode.GameLink(game), played: game, about: wanted.About,
		voice: m.page.Voice(wanted.Players), verdicts: make([]job.Verdict, game.Len()),
	}
	m.goTo(game.Len())
	m.open()
}

// Follow takes the links of games that this page has already reviewed.
func (m *Mode) Follow(name, value string) bool {
	link := name + "=" + value
	if m.page.Seated && !m.reviewable {
		return false
	}
	if link == m.link {
		m.open()
		return true
	}
	for i := len(m.visited) - 1; i >= 0; i-- {
		if mode.GameLink(m.visited[i].Game) == link {
			m.begin(m.visited[i])
			return true
		}
	}
	return false
}

func (m *Mode) open() {
	m.page.Show(mode.Study, m)
	m.page.Restart()
	m.page.StartWorker()
	m.page.Do(ui.Focus{ID: "bar"}) // off the board, the arrows step through the game
}

func (m *Mode) Frame(f *mode.Frame) {
	screen, onScreen := f.Screen, m.page.OnScreen(m)
	m.reviewable = screen.Reviewable || onScreen
	f.Offer(mode.Entry{
		Group: mode.Analyse, Label: "review.open", Icon: "review", Current: onScreen,
		Action: ui.When(screen.Reviewable && screen.Game.Len() > 0, func() { m.page.Review(screen) }),
	})
	if !onScreen {
		return
	}
	if request := m.wanted(); request.Kind != "" {
		f.Want(request, "worker.failed", func(reply *job.Reply) { m.receive(&request, &reply.Verdict) })
	}
}

// varying reports whether the board has left the played game.
func (m *Mode) varying() bool { return m.shown.Len() > m.ply }

func (m *Mode) goTo(ply int) {
	m.ply = min(max(ply, 0), m.played.Len())
	m.shown, m.drill = m.played.Prefix(m.ply), drill{}
	m.page.Do(ui.ShowBoard{InPlace: true})
}

func (m *Mode) step(by int) {
	switch {
	case m.varying() && by == -1:
		m.shown, _ = m.shown.Undo()
	case m.varying() && by == 1:
	default:
		m.goTo(m.ply + by)
	}
}

// try shows a move: the game's own goes on with it, and another starts a variation.
func (m *Mode) try(c engine.Cell) {
	if c == m.nextPlayed() && !m.drill.active() {
		m.goTo(m.ply + 1)
		return
	}
	m.shown, _ = m.shown.Play(c)
	m.drill.revealed = false
}

// nextPlayed returns the game's own move in the position shown, or NoCell.
func (m *Mode) nextPlayed() engine.Cell {
	if m.varying() || m.ply == m.played.Len() {
		return engine.NoCell
	}
	return m.played.Prefix(m.ply + 1).State().Last()
}

// eachMove visits the played moves from the last to the first, each with the
// position that it made.
func (m *Mode) eachMove(visit func(ply int, after engine.State)) {
	game := m.played
	for ply := len(m.verdicts) - 1; ply >= 0; ply-- {
		visit(ply, game.State())
		game, _ = game.Undo() // cannot fail: there is a verdict a move
	}
}

func (m *Mode) square(c engine.Cell) string { return m.played.State().Size().Square(c) }
