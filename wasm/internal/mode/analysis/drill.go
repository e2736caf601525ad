package analysis

import (
	"strconv"

	"reversi/engine"
	"reversi/wasm/internal/job"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

// drill sets the mistakes of a game in turn, each as a position to play again.
type drill struct {
	page     *mode.Page
	study    *study
	verdicts *verdicts
	coach    *coach
	// plies are the mistakes, and index tells the current one.
	plies   []int
	index   int
	attempt attempt
}

func (d *drill) answer() *attempt { return &d.attempt }

// want asks for nothing: the review's verdict judges the answer.
func (d *drill) want(*mode.Frame, *findings) bool { return false }

// goTo sets one of the mistakes, or ends the drill after the last.
func (d *drill) goTo(index int) {
	if index == len(d.plies) {
		d.study.goToPlayed(len(d.verdicts.played))
		d.page.Say(d.page.Text("drill.done"))
		return
	}
	d.study.goToPlayed(d.plies[index])
	d.study.task, d.index, d.attempt = d, index, attempt{tried: engine.NoCell}
	d.page.Restart()
	d.page.Do(ui.Focus{ID: "board"})
}

func (d *drill) describe(s *mode.Screen, values *findings) {
	p, t, ply := d.page, &d.attempt, d.study.at.Len()
	verdict, slip := d.verdicts.on(ply), d.verdicts.played[ply].after.Last()
	title := p.Text("drill.title", strconv.Itoa(d.index+1), strconv.Itoa(len(d.plies)))
	value, _ := verdict.Of(t.tried)
	// After a reload the review starts again, and its first glance is too rough to judge by.
	known := verdict.Final || verdict.Effort >= job.Confirm
	found := known && value.Sound
	switch {
	case !known:
		setTask(s, title, false, p.Text("coach.wait"))
	case !t.made():
		setTask(s, title, false,
			d.study.voice.About(d.study.position().Player(), "drill.task", d.study.square(slip), d.coach.discs(verdict.Loss, verdict.Exact)),
			ui.Either(t.hinted, p.Text("drill.row", d.study.square(verdict.Values[0].Move)[1:]), ""))
		if row, _ := d.study.size().RowColumn(verdict.Values[0].Move); t.hinted {
			for column := range int(d.study.size()) {
				s.Board.Mark(d.study.size().Cell(row, column)).Pointer = "row"
			}
		}
		s.Board.Mark(slip).Pointer = "slip"
	case found && len(verdict.Reasons) > 0:
		// A reason comes only after the answer, since it names the best move.
		setTask(s, title, true, d.coach.judgeAttempt(&s.Board, t, verdict, values, true), p.Text("drill.moral", d.study.square(slip), d.coach.reason(verdict)))
	default:
		setTask(s, title, found, d.coach.judgeAttempt(&s.Board, t, verdict, values, found), ui.Either(found, d.coach.reason(verdict), ""))
	}

	help := p.Button("hint", ui.When(!t.hinted && !found, func() { t.hinted = true })).Icon("hint")
	if t.made() && !found {
		help = p.Button("drill.again", t.tryAgain).Icon("undo").Lead(true)
	}
	next := ui.Either(d.index+1 == len(d.plies), "drill.finish", ui.Either(found, "drill.next", "drill.skip"))
	s.Bar = []*ui.Node{
		p.Button("drill.stop", func() { d.study.pick(d.study.tree.Played().Prefix(ply+1), d.verdicts) }).Icon("close"),
		help,
		p.Button("drill.reveal", ui.When(known && !found, func() { t.tried, t.revealed = verdict.Values[0].Move, true })).Icon("eye"),
		p.Button(next, func() { d.goTo(d.index + 1) }).Icon("next").Lead(found),
	}
}
