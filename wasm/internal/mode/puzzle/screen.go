package puzzle

import (
	"strconv"

	"reversi/engine"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/news"
	"reversi/wasm/internal/ui"
)

// offerAfter is the number of puzzles after which the page offers, once, to remember them.
const offerAfter = 3

func itoa(n int) string { return strconv.Itoa(n) }

func (m *Mode) Screen() *mode.Screen {
	p, text := m.page, m.sentence()
	s := p.NewScreen(m.game, news.Against(news.Opponent, m.own))
	s.Link, s.Words.Quiet, s.Board.Puzzle = "puzzle="+itoa(m.number), true, m.state
	s.Bookmark = m.bookmark()
	switch {
	case m.state == failed:
		s.Board.Locked, s.Board.ShowLegal = p.Text("locked.missed"), false
	case m.movesByItself():
		s.Board.Busy, s.Board.ShowLegal, s.Board.Locked = true, false, p.Text("turn.opponent")
	default:
		s.Board.Play, s.Words.Commentary = m.try, text
	}
	if m.hints > 1 {
		s.Board.Mark(m.best).Pointer = "hint"
	}
	title := p.Text(ui.Either(m.number == m.daily(), "puzzle.title.daily", "puzzle.title"), itoa(m.number), p.Text("puzzle.band."+itoa(m.bandOf(m.number))))
	next := p.Button("puzzle.next", func() { m.openNext(m.theme) })
	if h := m.homework; h != nil {
		s.Link, title = h.link, p.Text("homework.title", itoa(h.at+1), itoa(len(h.numbers)), itoa(m.number))
		if next = p.Button(ui.Either(h.at+1 < len(h.numbers), "puzzle.next", "homework.finish"), m.nextOfHomework); h.at == len(h.numbers) {
			return m.drawScore(s)
		}
	}
	card := mode.TaskCard(title, text, ui.Either(m.state == solved, "done", ui.Either(m.state == failed, "missed", "")))
	s.Panel = []*ui.Node{card}
	action := p.Button("hint", m.hint).Icon("hint").Idle(m.movesByItself() || m.state == solved)
	switch m.state {
	case failed:
		action = p.Button("retry", func() { m.begin(m.number, true) }).Icon("undo").Lead(true).Set("id", "puzzle-lead")
		card.Add(ui.If(m.homework == nil && !m.assigned, p.Button("puzzle.lesson", func() { p.Send(mode.LessonWanted{Topic: m.themeOf(m.number)}) }).Quiet()))
	case solved:
		next.Lead(true).Set("id", "puzzle-lead")
		s.Reviewable = m.homework == nil
		card.Add(ui.If(len(p.Keep.Puzzles.IDs()) == offerAfter && len(p.Keep.Lessons.IDs()) == 0, p.RememberOffer()))
	}
	if s.Bar = []*ui.Node{action}; !m.assigned {
		s.Bar = append(m.exits(), action, next.Icon("next"))
	}
	return s
}

func (m *Mode) exits() []*ui.Node {
	p := m.page
	return []*ui.Node{p.Button("puzzle.stop", func() { p.Close(m) }).Icon("close"), p.Button("puzzle.list", m.openOverview).Icon("puzzle")}
}

// sentence gives nothing away that was not asked for.
func (m *Mode) sentence() string {
	p, theme := m.page, m.themeOf(m.number)
	switch {
	case m.state == failed && m.lead == 0:
		return p.Text("puzzle.drawn", engine.Size8.Square(m.slip))
	case m.state == failed:
		return p.Count("puzzle.lost", -m.lead, engine.Size8.Square(m.slip))
	case m.state == solved:
		scores := m.game.State().Scores()
		won := p.Text("puzzle.solved", itoa(scores[m.own]), itoa(scores[m.own.Opponent()]))
		return won + " " + ui.Either(m.risen, p.Text("puzzle.risen", p.Text("puzzle.band."+itoa(m.band()))), p.Text("puzzle.idea."+theme))
	case m.hints > 1:
		return p.Text("hint.given", engine.Size8.Square(m.best))
	case m.hints == 1:
		return p.Text("puzzle.idea." + theme)
	case m.game.Len() == 0:
		return p.Voice(news.Against(news.Opponent, m.own)).OwnColour() + " " + p.Text("puzzle.task")
	case m.game.Len() == 1 && m.searchAt != 0:
		return p.Text("puzzle.task")
	default:
		return p.Text("puzzle.go-on")
	}
}

func (m *Mode) openOverview() { m.overview.visit(m.theme) }
