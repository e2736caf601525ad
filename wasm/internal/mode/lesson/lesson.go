// Package lesson is a first lesson: a few positions, each with one thing to do.
package lesson

import (
	"strconv"
	"strings"

	"reversi/engine"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/news"
	"reversi/wasm/internal/ui"
)

// step is a position from a real game, and the moves that do what the texts
// lesson.NAME.task and lesson.NAME.done say.
type step struct{ name, opening, answers string }

// steps are played by the first player, on 8 × 8.
var steps = [...]step{
	{"capture", "", "d3 c4 f5 e6"},
	{"lines", "f5f4e3f6", "g5"},
	{"corner", "d3c3b3b2f5a3", "a1"},
	{"pass", "f5f4c3f6g7f7f3h7h8f2", "f1"},
}

const link = "lesson=rules"

// Mode is the lesson.
type Mode struct {
	mode.Passive
	page *mode.Page
	step int
	game engine.Game
	// done is set once the step's move is played.
	done bool
}

// New returns the lesson, not yet begun.
func New(page *mode.Page) *Mode { return &Mode{page: page} }

func (m *Mode) Follow(name, value string) bool {
	switch {
	case name+"="+value != link:
		return false
	case m.page.Seated:
		m.page.Say(m.page.Text("import.in-room"))
	default:
		m.begin()
	}
	return true
}

func (m *Mode) Frame(f *mode.Frame) {
	begin, onScreen := ui.When(!m.page.Seated, m.begin), m.page.OnScreen(m)
	f.Offer(mode.Entry{Group: mode.Learn, Label: "lesson.open", Icon: "lesson", Current: onScreen, Action: begin})
	if begin != nil && !onScreen {
		f.AfterRules = append(f.AfterRules, m.page.Button("lesson.start", begin))
	}
}

func (m *Mode) begin() {
	m.page.Show(mode.Study, m)
	m.goTo(0)
}

func (m *Mode) goTo(index int) {
	m.game, _ = engine.Replay(engine.Size8, steps[index].opening) // a test replays them all
	m.step, m.done = index, false
	m.page.Restart()
	m.page.Do(ui.Focus{ID: "board"})
}

func (m *Mode) answers(c engine.Cell) bool {
	return strings.Contains(steps[m.step].answers, engine.Size8.Square(c))
}

func (m *Mode) try(c engine.Cell) {
	if !m.answers(c) {
		m.page.Say(m.page.Text("lesson.elsewhere", engine.Size8.Square(c)))
		m.page.Do(ui.ShowBoard{})
		return
	}
	m.game, _ = m.game.Play(c)
	m.done = true
	m.page.Do(ui.Focus{ID: "lesson-next"}, ui.ShowBoard{})
}

func (m *Mode) Screen() *mode.Screen {
	p, stop := m.page, func() { m.page.Close(m) }
	s := p.NewScreen(m.game, news.Against(news.Opponent, engine.Black))
	text := p.Text("lesson." + steps[m.step].name + ui.Either(m.done, ".done", ".task"))
	s.Link, s.Moves, s.Words = link, &mode.MoveList{}, news.Words{Commentary: text, Quiet: true}
	s.Panel = []*ui.Node{ui.Box("div", "card task",
		ui.Line("h2", "", p.Text("lesson.title", strconv.Itoa(m.step+1), strconv.Itoa(len(steps)))),
		ui.Line("p", "", text),
	).Flag("data-done", m.done)}

	next := p.Button("lesson.next", ui.When(m.done, func() { m.goTo(m.step + 1) }))
	if m.step == len(steps)-1 {
		next = p.Button("lesson.finish", ui.When(m.done, stop))
	}
	s.Bar = []*ui.Node{p.Button("lesson.stop", stop).Icon("close"), next.Icon("next").Lead(m.done).Set("id", "lesson-next")}
	if m.done {
		s.Halted, s.Board.Locked = m.game.State().Passed() == engine.Nobody, p.Text("locked.lesson")
		return s
	}
	s.Board.Play = m.try
	for _, c := range m.game.State().LegalMoves(engine.Black) {
		s.Board.Mark(c).Pointer = ui.Either(m.answers(c), "hint", "")
	}
	return s
}
