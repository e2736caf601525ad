// Package analysis is the analysis board and the review, which are one place: a
// tree of moves, with the engine at work on the position shown.
package analysis

import (
	"reversi/engine"
	"reversi/engine/tree"
	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/news"
	"reversi/wasm/internal/ui"
)

// mostStudies is how many earlier studies Back finds as they were left.
const mostStudies = 30

// Mode is the latest study. It outlives its closing, so that Forward finds it again.
type Mode struct {
	page *mode.Page
	*study
	studies   []*study
	positions positions
	// reading is a link that the worker is to read.
	reading string
}

// New returns the mode with no study.
func New(page *mode.Page) *Mode { return &Mode{page: page} }

func (m *Mode) Update(event ui.Event) {
	switch e := event.(type) {
	case mode.ReviewWanted:
		m.review(&e)
	case mode.OfficialWanted:
		m.choose(officialChoice, true)
	case mode.AnalysisWanted:
		if e.Tree.Root() != nil {
			m.analyse(e.Tree, news.Players{})
		} else if m.study != nil {
			m.open(m.study)
		}
	case ui.Navigated:
		m.reading = ""
	}
	if m.page.OnScreen(m) {
		m.updateLink()
	}
}

// review finds a game that was reviewed before with its verdicts and variations.
func (m *Mode) review(wanted *mode.ReviewWanted) {
	t := wanted.Tree
	if t.Root() == nil {
		t = tree.New(wanted.Game).WithOutcome(wanted.Outcome).WithImposed(wanted.About.Imposed)
	}
	origin := t.String()
	for _, s := range m.studies {
		if s.origin == origin && s.voice.Players == wanted.Players && s.about == wanted.About {
			m.open(s)
			m.goToPlayed(len(s.played))
			return
		}
	}
	s := newStudy(t, m.page.Voice(wanted.Players))
	if s.about = wanted.About; !s.free() {
		s.origin = origin
	}
	m.begin(s)
}

// analyse opens a tree in which no line is the played one.
func (m *Mode) analyse(t tree.Tree, players news.Players) {
	t, _ = t.WithOutcome(engine.Outcome{}).WithPlayed("") // the root is always there
	m.begin(newStudy(t, m.page.Voice(players)))
}

func (m *Mode) begin(s *study) {
	s.link, _ = s.newLink()
	s.linked = s.tree
	m.studies = append(m.studies[max(0, len(m.studies)+1-mostStudies):], s)
	m.open(s)
}

func (m *Mode) open(s *study) {
	m.study, s.amended = s, false
	m.page.Show(mode.Study, m)
	m.page.Restart()
	m.page.StartWorker()
	if !s.task.active() {
		m.page.Do(ui.Focus{ID: "bar"}) // off the board, the arrows step through the game
	}
}

// openBoard takes the game on a screen to the analysis board. With no move there,
// it returns to the board as it was left.
func (m *Mode) openBoard(screen *mode.Screen) {
	game, onScreen := screen.Game, m.page.OnScreen(m)
	switch {
	case onScreen && !m.task.exercise:
		m.goTo(m.at)
		return
	case onScreen || screen.Reviewable && game.Len() > 0:
		m.analyse(tree.New(game), screen.Players)
		return
	}
	for i := len(m.studies) - 1; i >= 0; i-- {
		if s := m.studies[i]; s.free() && !s.task.exercise && s.size() == game.State().Size() {
			m.open(s)
			return
		}
	}
	m.analyse(tree.New(mode.Start(game.State().Size())), news.Players{})
}

func (m *Mode) reviewMainLine() {
	t, _ := m.tree.WithPlayed(m.tree.End("")) // the main line is always there
	m.review(&mode.ReviewWanted{Tree: t, Players: m.voice.Players})
}

func (m *Mode) Frame(f *mode.Frame) {
	p, screen, onScreen := m.page, f.Screen, m.page.OnScreen(m)
	review := ui.When(screen.Reviewable && screen.Game.Len() > 0, func() { p.Review(screen) })
	if onScreen && m.free() && !m.task.exercise && m.tree.Len() > 0 {
		review = m.reviewMainLine
	}
	f.Offer(mode.Entry{Group: mode.Analyse, Label: "review.open", Icon: "review", Action: review})
	f.Offer(mode.Entry{
		Group: mode.Analyse, Label: "analysis.open", Icon: "analysis", Current: onScreen && !m.task.exercise,
		Action: func() { m.openBoard(screen) },
	})
	m.frameReading(f)
	if !onScreen {
		return
	}
	if m.linked != m.tree {
		p.WakeAt(m.linkAfter)
	}
	if m.tree.Annotated() {
		f.Keep(mode.UnderWay)
	}
	m.amended = false
	m.wantVerdicts(f)
	m.wantValues(f)
}

// The player's choices, as their keys in the page's memory.
const (
	hiddenChoice   = "choice/hide-values"
	officialChoice = "choice/tournament-count"
)

func (m *Mode) chosen(key string) bool { return m.page.Memory.Get(key).Get("on") != "" }

func (m *Mode) choose(key string, on bool) {
	m.page.Memory.Put(key, keep.Fields("").With("on", ui.Either(on, "1", "")))
}

func (m *Mode) showsValues() bool { return !m.chosen(hiddenChoice) }
func (m *Mode) official() bool    { return m.chosen(officialChoice) }
