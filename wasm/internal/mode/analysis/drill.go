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
	answers  *answers
	// plies are the mistakes, and index tells the current one.
	plies   []int
	index   int
	attempt attempt
}

func (d *drill) answer() *attempt { return &d.attempt }

// slip returns the mistake that was played in the game.
func (d *drill) slip() engine.Cell { return d.verdicts.played[d.study.at.Len()].after.Last() }

// needsJudging is false for the two moves that the review has judged: the mistake and the best move shown.
func (d *drill) needsJudging() bool {
	return d.attempt.made() && !d.attempt.revealed && d.attempt.tried != d.slip()
}

func (d *drill) want(f *mode.Frame) {
	if d.needsJudging() {
		d.answers.want(f, d.attempt.tried, nil)
	}
}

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

func (d *drill) describe(s *mode.Screen) {
	p, t, ply := d.page, &d.attempt, d.study.at.Len()
	verdict, slip := d.verdicts.on(ply), d.slip()
	title := p.Text("drill.title", strconv.Itoa(d.index+1), strconv.Itoa(len(d.plies)))
	judged := verdict
	if d.needsJudging() {
		judged = d.answers.on(t.tried)
	}
	// After a reload the review starts again, and its first glance is too rough to judge by.
	known := verdict.Final || verdict.Effort >= job.Confirm
	found := known && t.made() && judged != nil && (t.revealed || judged.Found)
	switch {
	case !known:
		setTask(s, title, false, p.Text("coach.wait"))
	case judged == nil:
		setTask(s, title, false, p.Text("exercise.checking"))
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
		setTask(s, title, true, d.coach.judgeAttempt(&s.Board, t, judged, true), p.Text("drill.moral", d.study.square(slip), d.coach.reason(verdict)))
	default:
		setTask(s, title, found, d.coach.judgeAttempt(&s.Board, t, judged, found), ui.Either(found, d.coach.reason(verdict), ""))
	}

	help := p.Button("hint", ui.When(!t.hinted && !found, func() { t.hinted = true })).Icon("hint")
	if t.made() && !found {
		help = p.Button("drill.again", t.tryAgain).Icon("undo").Lead(judged != nil)
	}
	next := ui.Either(d.index+1 == len(d.plies), "drill.finish", ui.Either(found, "drill.next", "drill.skip"))
	s.Bar = []*ui.Node{
		p.Button("drill.stop", func() { d.study.pick(d.study.tree.Played().Prefix(ply+1), d.verdicts) }).Icon("close"),
		help,
		p.Button("drill.reveal", ui.When(known && !found, func() { t.tried, t.revealed = verdict.Values[0].Move, true })).Icon("eye"),
		p.Button(next, func() { d.goTo(d.index + 1) }).Icon("next").Lead(found),
	}
}
