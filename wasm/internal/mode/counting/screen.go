package counting

import (
	"strconv"

	"reversi/engine"
	"reversi/wasm/internal/board"
	"reversi/wasm/internal/drill/score"
	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/news"
	"reversi/wasm/internal/ui"
)

func (m *Mode) Screen() *mode.Screen {
	p, q := m.page, m.asked()
	s := p.NewScreen(mode.Start(engine.Size8), news.Players{})
	if m.Line.Len() > 0 {
		s = p.NewScreen(m.Line.Prefix(m.shown), news.Against(news.Opponent, q.Own()))
	}
	s.Link, s.Bookmark, s.Moves, s.Options, s.Official = link, m.bookmark(), &mode.MoveList{}, mode.Options{}, q.Official
	s.Halted, s.Words.Quiet, s.Board.ShowLegal, s.Board.Locked = true, true, false, p.Text("counting.locked")
	s.Bar = []*ui.Node{p.Button("practice.stop", func() { p.Close(m) }).Icon("close")}
	choices := p.Keep.Choices
	s.Details = []*ui.Node{ui.Box("div", "switches",
		p.Checkbox("analysis.official", choices.IsOn(keep.TournamentCount), func(on bool) {
			m.refusal = ""
			choices.Switch(keep.TournamentCount, on)
		}),
		p.Paragraph("hint", "counting.about"))}
	switch {
	case m.id == "":
		s.Panel = []*ui.Node{mode.TaskCard(p.Text("counting.open"), p.Text("counting.wait"), "")}
	case m.answered:
		m.drawAnswer(s, q)
	default:
		m.drawQuestion(s, q)
	}
	return s
}

func (m *Mode) drawQuestion(s *mode.Screen, q score.Question) {
	p := m.page
	title := p.Text(ui.Either(p.Keep.MissedCounts.Has(m.id), "counting.title.again", "counting.title"), strconv.Itoa(s.Game.State().Empties()))
	task := p.Text(ui.Either(q.Official, "counting.task.official", "counting.task"))
	field := ui.Input(m.typed, func(typed string) { m.typed, m.refusal = typed, "" }).
		Set("inputmode", "numeric").Set("enterkeyhint", "done").Set("aria-describedby", "counting-rest").SetIf("aria-invalid", ui.Either(m.refusal != "", "true", ""))
	field.Press = m.check
	rest := "…"
	if count, refusal := q.Read(m.typed); refusal == "" {
		rest = strconv.Itoa(q.Total() - count)
	}
	line, spoken := m.drawLine(s, q)
	s.Words.Commentary = ui.Join(" ", p.Voice(s.Players).OwnColour(), spoken, task)
	s.Panel = []*ui.Node{mode.TaskCard(title, ui.Either(m.refusal == "", task, m.refusalText()), ui.Either(m.refusal == "", "", "refused")).Add(line)}
	s.Bar = append(s.Bar, p.Labelled(answerField, field, p.Paragraph("rest", "counting.rest", rest).Set("id", "counting-rest")),
		p.Button("counting.check", m.check).Icon("done").Lead(true))
}

func (m *Mode) refusalText() string {
	if m.refusal == "" {
		return ""
	}
	return m.page.Text("counting."+string(m.refusal), strconv.Itoa(m.Total()))
}

func (m *Mode) drawAnswer(s *mode.Screen, q score.Question) {
	p, right := m.page, q.Right(m.given)
	own, other := q.After(q.Line.Len())
	verdict := p.Text(ui.Either(right, "counting.right", "counting.wrong"), strconv.Itoa(own), strconv.Itoa(other), strconv.Itoa(m.given))
	if left := q.Line.State().Empties(); left > 0 {
		verdict += " " + p.Count(ui.Either(q.Official, "counting.left.official", "counting.left"), left)
	}
	line, _ := m.drawLine(s, q)
	s.Panel = []*ui.Node{mode.TaskCard(p.Text(ui.Either(right, "lesson.done", "lesson.missed")), verdict, ui.Either(right, "done", "missed")).Add(line)}
	s.Words.Commentary = ui.Either(m.shown == 0, verdict, m.countAfter(q, m.shown))
	s.Words.Outlook = ui.Either(s.Game.State().Over(), verdict, "")
	s.Moves.Step = m.step
	s.Bar = append(s.Bar, p.StepButtons(m.step, m.shown == 0, m.shown == q.Line.Len())[1:3]...)
	s.Bar = append(s.Bar, p.Button("practice.next", m.next).Icon("next").Lead(true).Set("id", "counting-next"))
}

func (m *Mode) countAfter(q score.Question, moves int) string {
	own, other := q.After(moves)
	return strconv.Itoa(own) + "–" + strconv.Itoa(other)
}

// drawLine numbers on the board the moves that are yet to be played, and lists them all with
// their passes. A move that has been played shows the count after it.
func (m *Mode) drawLine(s *mode.Screen, q score.Question) (list *ui.Node, spoken string) {
	p, voice := m.page, m.page.Voice(s.Players)
	list = ui.Box("ol", "line-to-count").Set("aria-label", p.Text("counting.line"))
	add := func(player engine.Player, number, move, count string) {
		name := ui.Line("span", "unseen", voice.Name(player)+" ")
		list.Add(ui.Box("li", "", ui.Line("b", "", number).Set("aria-hidden", "true"), name, ui.Line("span", "", move+" "), ui.Line("small", "", count)).
			Set("data-player", board.Side(player)).Flag("data-pass", number == "–").SetIf("aria-current", ui.Either(number == strconv.Itoa(m.shown), "step", "")))
		spoken += voice.Name(player) + " " + move + ". "
	}
	for n := 1; n <= q.Line.Len(); n++ {
		after := q.Line.Prefix(n).State()
		if n > m.shown {
			*s.Board.Mark(after.Last()) = board.Mark{Number: n, Mover: board.Mover(after)}
		}
		add(board.Mover(after), strconv.Itoa(n), after.Size().Square(after.Last()), ui.Either(n <= m.shown, m.countAfter(q, n), ""))
		if passed := after.Passed(); passed != engine.Nobody {
			add(passed, "–", p.Text("pass"), "")
		}
	}
	return list.Flag("data-counted", m.answered), spoken
}
