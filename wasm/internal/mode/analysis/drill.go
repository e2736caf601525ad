package analysis

import (
	"strconv"

	"reversi/engine"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

// startDrill sets mistakes in turn, each as a position to play again.
func (m *Mode) startDrill(plies []int, index int) {
	if index == len(plies) {
		m.goToPlayed(len(m.played))
		m.page.Say(m.page.Text("drill.done"))
		return
	}
	m.goToPlayed(plies[index])
	m.task = task{plies: plies, index: index, tried: engine.NoCell}
	m.page.Restart()
	m.page.Do(ui.Focus{ID: "board"})
}

func (m *Mode) describeDrill(s *mode.Screen) {
	p, t, ply := m.page, &m.task, m.at.Len()
	verdict, slip := m.verdictOn(ply), m.played[ply].after.Last()
	title := p.Text("drill.title", strconv.Itoa(t.index+1), strconv.Itoa(len(t.plies)))
	value, _ := verdict.Of(t.tried)
	found, known := value.Sound, verdict.Effort > 0
	switch {
	case !known:
		setTask(s, title, false, p.Text("coach.wait"))
	case !t.attempted():
		setTask(s, title, false,
			m.voice.About(m.position().Player(), "drill.task", m.square(slip), m.discs(verdict.Loss, verdict.Exact)),
			ui.Either(t.hinted, p.Text("drill.row", m.square(verdict.Values[0].Move)[1:]), ""))
		if row, _ := m.size().RowColumn(verdict.Values[0].Move); t.hinted {
			for column := range int(m.size()) {
				s.Board.Mark(m.size().Cell(row, column)).Pointer = "row"
			}
		}
		s.Board.Mark(slip).Pointer = "slip"
	case found && len(verdict.Reasons) > 0:
		// A reason comes only after the answer, since it names the best move.
		setTask(s, title, true, m.judgeAttempt(&s.Board, verdict, true), p.Text("drill.moral", m.square(slip), m.reason(verdict)))
	default:
		setTask(s, title, found, m.judgeAttempt(&s.Board, verdict, found), ui.Either(found, m.reason(verdict), ""))
	}

	help := p.Button("hint", ui.When(!t.hinted && !found, func() { t.hinted = true })).Icon("hint")
	if t.attempted() && !found {
		help = p.Button("drill.again", t.tryAgain).Icon("undo").Lead(true)
	}
	next := ui.Either(t.index+1 == len(t.plies), "drill.finish", ui.Either(found, "drill.next", "drill.skip"))
	s.Bar = []*ui.Node{
		p.Button("drill.stop", func() { m.pick(m.tree.Played().Prefix(ply + 1)) }).Icon("close"),
		help,
		p.Button("drill.reveal", ui.When(known && !found, func() { t.tried, t.revealed = verdict.Values[0].Move, true })).Icon("eye"),
		p.Button(next, func() { m.startDrill(t.plies, t.index+1) }).Icon("next").Lead(found),
	}
}
