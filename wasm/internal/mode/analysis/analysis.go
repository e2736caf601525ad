// Package analysis is the analysis board and the review, which are one place: a
// tree of moves, with the engine at work on the position shown.
package analysis

import (
	"reversi/engine"
	"reversi/engine/tree"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/news"
	"reversi/wasm/internal/ui"
)

// mostWorkspaces is how many earlier ones Back finds as they were left.
const mostWorkspaces = 30

// Mode holds the workspaces, and shows one. That outlives its closing, so that Forward finds it again.
type Mode struct {
	mode.Passive
	page       *mode.Page
	current    *workspace
	workspaces []*workspace
	positions  positions
	// reading is a link that the worker is to read.
	reading string
}

// New returns the mode with nothing open.
func New(page *mode.Page) *Mode { return &Mode{page: page} }

func (m *Mode) Screen() *mode.Screen { return m.current.screen() }

func (m *Mode) Update(event ui.Event) {
	switch e := event.(type) {
	case mode.ReviewWanted:
		m.review(&e)
	case mode.AnalysisWanted:
		if e.Tree.Root() != nil {
			m.analyse(e.Tree, news.Players{})
		} else if m.current != nil {
			m.open(m.current)
		}
	case ui.Navigated:
		m.reading = ""
	}
	if m.page.MovedOn(event) {
		m.reading = ""
	}
	if m.page.OnScreen(m) {
		m.current.openOnTurningPoint()
		m.current.updateLink()
	}
}

// review finds a game that was reviewed before with its verdicts and variations.
func (m *Mode) review(wanted *mode.ReviewWanted) {
	t := wanted.Tree
	if t.Root() == nil {
		t = tree.New(wanted.Game).WithOutcome(wanted.Outcome).WithImposed(wanted.About.Imposed)
	}
	origin := t.String()
	for _, w := range m.workspaces {
		if w.origin == origin && w.study.voice.Players == wanted.Players && w.about == wanted.About && wanted.Saved.ID == "" {
			w.choices.openWith(w.about.Official)
			m.open(w)
			w.study.goToPlayed(w.study.tree.Played().Len())
			w.study.untouched = true
			return
		}
	}
	w := m.newWorkspace(t, wanted.Players)
	if w.about, w.saved = wanted.About, wanted.Saved; !w.study.free() {
		w.origin, w.study.untouched = origin, true
	}
	w.choices.openWith(w.about.Official)
	m.begin(w)
}

// analyse opens a tree in which no line is the played one.
func (m *Mode) analyse(t tree.Tree, players news.Players) {
	m.begin(m.newWorkspace(unplayed(t), players))
}

func unplayed(t tree.Tree) tree.Tree {
	t, _ = t.WithOutcome(engine.Outcome{}).WithPlayed("") // the root is always there
	return t
}

// beginExercise keeps nothing of a link but the moves to its position.
func (m *Mode) beginExercise(game engine.Game) {
	w := m.newWorkspace(unplayed(tree.New(game)), news.Players{})
	w.choices.fixCount(false)
	w.startExercise()
	m.begin(w)
}

func (m *Mode) newWorkspace(t tree.Tree, players news.Players) *workspace {
	return newWorkspace(m.page, t, players, &m.positions, func() { m.page.Close(m) })
}

func (m *Mode) begin(w *workspace) {
	m.workspaces = append(m.workspaces[max(0, len(m.workspaces)+1-mostWorkspaces):], w)
	m.open(w)
}

func (m *Mode) open(w *workspace) {
	w.updateLink()
	m.current, w.address.amended = w, false
	m.page.Show(mode.Study, m)
	m.page.Restart()
	m.page.StartWorker()
	if w.study.task == nil {
		m.page.Do(ui.Focus{ID: "bar"}) // off the board, the arrows step through the game
	}
}

// openBoard takes the game on a screen to the analysis board. With no move there,
// it returns to the board as it was left.
func (m *Mode) openBoard(screen *mode.Screen) {
	game, onScreen := screen.Game, m.page.OnScreen(m)
	switch {
	case onScreen && !m.current.isExercise():
		m.current.study.goTo(m.current.study.at)
		return
	case onScreen || screen.Reviewable && game.Len() > 0:
		m.analyse(tree.New(game), screen.Players)
		return
	}
	for i := len(m.workspaces) - 1; i >= 0; i-- {
		if w := m.workspaces[i]; w.isAnalysisBoard() && w.study.size() == game.State().Size() {
			m.open(w)
			return
		}
	}
	m.analyse(tree.New(mode.Start(game.State().Size())), news.Players{})
}

func (m *Mode) reviewMainLine() {
	t, _ := m.current.study.tree.WithPlayed(m.current.study.tree.End("")) // the main line is always there
	m.review(&mode.ReviewWanted{Tree: t, Players: m.current.study.voice.Players})
}

func (m *Mode) Frame(f *mode.Frame) {
	p, screen, onScreen := m.page, f.Screen, m.page.OnScreen(m)
	review := ui.When(screen.Reviewable && screen.Game.Len() > 0, func() { p.Review(screen) })
	if onScreen && m.current.isAnalysisBoard() && m.current.study.tree.Len() > 0 {
		review = m.reviewMainLine
	}
	f.Offer(mode.Entry{Group: mode.Analyse, Label: "review.open", Icon: "review", Action: review})
	f.Offer(mode.Entry{
		Group: mode.Analyse, Label: "analysis.open", Icon: "analysis", Current: onScreen && !m.current.isExercise(),
		Action: func() { m.openBoard(screen) },
	})
	m.frameReading(f)
	if !onScreen {
		return
	}
	if m.current.study.tree.Annotated() {
		f.Keep(mode.UnderWay)
	}
	m.current.address.amended = false
	m.current.want(f)
}
