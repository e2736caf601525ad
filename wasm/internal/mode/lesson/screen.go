package lesson

import (
	"strconv"

	"reversi/engine"
	"reversi/wasm/internal/board"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/news"
	"reversi/wasm/internal/ui"
)

func (m *Mode) Screen() *mode.Screen {
	p := m.page
	s := p.NewScreen(m.game, news.Against(news.Opponent, m.game.Prefix(0).State().Player()))
	s.Link, s.Words.Quiet, s.Options = "lesson="+m.lesson.name, true, mode.Options{Aid: m.aid, SetAid: func(on bool) { m.aid = on }}
	s.Halted, s.Board.ShowLegal = m.game.Len() > 0 && m.game.State().Passed() == engine.Nobody, m.aid && m.game.Len() == 0
	s.Bookmark = m.bookmark()
	s.Bar = []*ui.Node{p.Button("lesson.stop", func() { p.Close(m) }).Icon("close")}
	if m.finished() {
		m.drawEnd(s)
	} else {
		m.drawStep(s)
	}
	return s
}

func (m *Mode) drawStep(s *mode.Screen) {
	p, step := m.page, &m.lesson.steps[m.at]
	shown, outcome, next := &step.entry, "", p.Button("lesson.next", nil).Icon("next")
	switch {
	case m.answer == nil:
		s.Board.Play = m.try
	case m.playingOut():
		shown, s.Board.Locked = &entry{}, p.Text("lesson.watch")
		next = p.Button("lesson.skip", m.skip).Icon("last")
	case m.answer.kind == "right":
		shown, outcome, s.Board.Locked = m.answer, "done", p.Text("locked.lesson")
		next = p.Button("lesson.next", func() { m.goTo(m.at + 1) }).Icon("next")
	default:
		shown, outcome, s.Board.Locked = m.answer, "missed", p.Text("locked.missed")
		next = p.Button("retry", func() { m.goTo(m.at) }).Icon("undo")
	}
	title := p.Text("lesson.title", m.text(&m.lesson.title), strconv.Itoa(m.at+1), strconv.Itoa(len(m.lesson.steps)))
	verdict := ""
	if outcome != "" {
		verdict = p.Text("lesson." + outcome)
	}
	s.Words.Commentary = ui.Join(" ", verdict, m.text(shown), m.mark(&s.Board, shown.second))
	s.Panel = []*ui.Node{mode.TaskCard(ui.Join(" · ", title, verdict), ui.Either(m.playingOut(), p.Text("lesson.watch"), m.text(shown)), outcome)}
	if m.hinted && m.answer == nil {
		for _, square := range m.rightMoves() {
			s.Board.Mark(cellAt(square, 0)).Pointer = "hint"
		}
	}
	s.Bar = append(s.Bar, p.Button("hint", m.hint).Icon("hint").Idle(m.answer != nil && outcome != "missed"), next.Lead(outcome != "").Set("id", "lesson-next"))
}

// mark marks squares, and words them for those who play by ear.
func (m *Mode) mark(model *board.Model, squares string) string {
	names := ""
	for at := 0; at < len(squares); at += len("a1") {
		model.Mark(cellAt(squares, at)).Pointer = "concerned"
		names = ui.Join(", ", names, squares[at:][:len("a1")])
	}
	return ui.Either(names == "", "", m.page.Text("lesson.marked", names))
}

func (m *Mode) rightMoves() (squares []string) {
	for _, answer := range m.lesson.steps[m.at].answers {
		if answer.kind == "right" {
			squares = append(squares, answer.first[:len("a1")])
		}
	}
	return squares
}

func (m *Mode) hint() {
	if m.answer != nil {
		m.goTo(m.at)
	}
	m.hinted = true
	m.page.Announce(m.page.Text("hint.given", ui.Join(", ", m.rightMoves()...)))
}

// drawEnd offers one next step: the next lesson, or puzzles once there is none.
func (m *Mode) drawEnd(s *mode.Screen) {
	p := m.page
	text, next := p.Text("lesson.all-done"), m.puzzlesButton("puzzle.open")
	if l := m.following(m.lesson); l != nil {
		text, next = p.Text("lesson.up-next", m.text(&l.title), m.text(&l.summary)), p.Button("lesson.following", func() { m.begin(l) })
	}
	title := p.Text("lesson.complete", m.text(&m.lesson.title))
	s.Words.Commentary, s.Board.Locked, s.Moves = title+". "+text, p.Text("locked.lesson"), &mode.MoveList{}
	drill := p.Button("counting.suggest", func() { p.Send(mode.CountingWanted{}) }).Quiet()
	s.Panel = []*ui.Node{mode.TaskCard(title, text, "done").Add(ui.If(m.lesson.name == "counting", drill), ui.If(m.offerMemory, p.RememberOffer()))}
	s.Bar = append(s.Bar, p.Button("lesson.open", m.openPath).Icon("lesson"), next.Icon("next").Lead(true).Set("id", "lesson-next"))
}

func (m *Mode) puzzlesButton(key string) *ui.Node {
	return m.page.Button(key, func() { m.page.Send(mode.PuzzlesWanted{}) })
}
