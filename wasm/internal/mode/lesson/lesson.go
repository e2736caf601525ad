// Package lesson is the course: steps of one move each, whose answers are played out.
// It also suggests the next step after a game.
package lesson

import (
	"reversi/engine"
	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

// movePause lets the eye follow one move at a time.
const movePause = 700 * ui.Millisecond

// Mode is the course, and the lesson that is open.
type Mode struct {
	mode.Passive
	page    *mode.Page
	file    mode.File
	lessons []*lesson
	path    mode.Place
	// aid shows the legal moves, which a newcomer needs here and may not want in games.
	aid bool

	lesson *lesson
	// at is the index of the step, or the number of steps once all are done.
	at   int
	game engine.Game
	// answer is that of the move just tried. Its line goes on at moveAt.
	answer *entry
	moveAt ui.Duration
	hinted bool
	// offerMemory is set at the end of the first lesson only.
	offerMemory bool
	// recent holds the positions of the latest mistakes, as of a version of the store.
	recent        []string
	recentVersion int
}

// New returns the course, not yet fetched.
func New(page *mode.Page) *Mode {
	m := &Mode{page: page, file: mode.File{Page: page, Name: "course"}, aid: true}
	m.path = mode.Place{Title: "lesson.open", Link: pathLink, Body: m.drawPath}
	return m
}

func (m *Mode) Resume(name, value string, at mode.Bookmark) bool {
	switch {
	case name == pathLink && value == "":
		m.openPath()
	case name == "lesson":
		m.openByName(value, at)
	default:
		return false
	}
	return true
}

func (m *Mode) openByName(name string, at mode.Bookmark) {
	const longestQuote = 40
	m.file.Then("lesson="+name, func() {
		if l := m.named(ui.Lowercase(name)); l != nil {
			m.begin(l)
			m.resume(at)
			return
		}
		m.openPath()
		m.page.Say(m.page.Text("lesson.unknown", ui.Shorten(name, longestQuote)))
	})
}

func (m *Mode) Update(event ui.Event) {
	m.file.Update(event)
	if wanted, ok := event.(mode.LessonWanted); ok {
		m.file.Then("", func() {
			m.begin(m.find(func(l *lesson) bool { return l.teaches(wanted.Topic) }))
		})
	}
	m.playOn()
}

// playOn plays the next move of an answer when it is due.
func (m *Mode) playOn() {
	if m.playingOut() && m.page.Now >= m.moveAt {
		m.advance()
	}
}

func (m *Mode) wakeForMove() {
	if m.playingOut() {
		m.page.WakeAt(m.moveAt)
	}
}

func (m *Mode) Frame(f *mode.Frame) {
	p, onScreen := m.page, m.page.OnScreen(m)
	m.file.Frame(f)
	m.wakeForMove()
	f.Offer(mode.Entry{Group: mode.Learn, Label: "lesson.open", Icon: "lesson", Current: onScreen || p.Visiting(&m.path), Action: m.openPath})
	if !onScreen {
		f.AfterRules = append(f.AfterRules, p.Button("lesson.start", func() { m.openByName("rules", "") }))
		m.suggest(f.Screen)
	}
}

func (m *Mode) begin(l *lesson) {
	m.lesson = l
	m.page.Show(mode.Study, m)
	m.goTo(0)
}

func (m *Mode) finished() bool { return m.at == len(m.lesson.steps) }

func (m *Mode) goTo(at int) {
	p := m.page
	m.at, m.answer, m.hinted = at, nil, false
	p.Restart()
	p.Do(ui.Focus{ID: "board"}, ui.ShowBoard{})
	if m.finished() {
		p.Do(ui.Focus{ID: "lesson-next"})
		return
	}
	m.game = engine.GameFrom(m.lesson.steps[at].position())
}

func (m *Mode) try(c engine.Cell) {
	answers := m.lesson.steps[m.at].answers
	for i := range answers {
		if cellAt(answers[i].first, 0) == c {
			m.answer = &answers[i]
		}
	}
	m.advance()
}

func (m *Mode) movesLeft() bool {
	return m.answer != nil && m.game.Len() < len(m.answer.first)/len("a1")
}

func (m *Mode) playingOut() bool { return m.movesLeft() && m.page.OnScreen(m) }

func (m *Mode) skip() {
	for m.playingOut() {
		m.advance()
	}
}

// advance plays the next move of the answer's line.
func (m *Mode) advance() {
	p := m.page
	m.game, _ = m.game.Play(cellAt(m.answer.first, m.game.Len()*len("a1")))
	if m.moveAt = p.Now + movePause; m.playingOut() {
		return
	}
	p.Do(ui.Focus{ID: "lesson-next"}, ui.ShowBoard{})
	if m.answer.kind == "right" && m.at == len(m.lesson.steps)-1 {
		m.offerMemory = len(p.Keep.Lessons.IDs()) == 0
		p.Keep.Lessons.Add(m.lesson.name, keep.Lesson{At: p.Now})
	}
}
