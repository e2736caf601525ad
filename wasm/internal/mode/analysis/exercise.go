package analysis

import (
	"reversi/engine"
	"reversi/engine/tree"
	"reversi/wasm/internal/job"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

const (
	// With up to provenEmpties empty cells, an answer waits for its proof. With more,
	// it waits for a search of checkedReach, and is worded as an estimate.
	provenEmpties = 22
	checkedReach  = 10
)

// exercise is a position that came in a link. The live values check its answer.
type exercise struct {
	page           *mode.Page
	coach          *coach
	close, analyse ui.Action
	attempt        attempt
	// verdict is that on the attempt judged, which may since have been taken back.
	verdict job.Verdict
	judged  attempt
}

func (e *exercise) answer() *attempt { return &e.attempt }

func shareExercise(p *mode.Page, game engine.Game) {
	link := p.Site.Link("exercise=" + tree.New(game).String())
	share := func() { p.Do(ui.Share{Text: p.Text("exercise.invitation"), Link: link}) }
	p.Open(&mode.Dialog{Title: "exercise.share", Body: func() []*ui.Node {
		return []*ui.Node{
			p.Paragraph("", "exercise.text"),
			p.Labelled("exercise.link", ui.Input(link, nil), p.CopyButton("export.copy-link", "exercise.link").Lead(!p.CanShare)),
			ui.If(p.CanShare, p.Button("exercise.send", share).Lead(true)),
			p.CloseButton("close"),
		}
	}})
}

// deepEnough reports whether the live values can check an answer.
func deepEnough(found *findings) bool {
	least := reach(found.values)
	return proven(found.values) || found.position.Empties() > provenEmpties && least.Reach() >= checkedReach
}

// currentVerdict returns the verdict on the attempt, or an empty one until that has come.
func (e *exercise) currentVerdict() *job.Verdict {
	if e.judged != e.attempt {
		return &job.Verdict{}
	}
	return &e.verdict
}

func (e *exercise) want(f *mode.Frame, found *findings) bool {
	if !deepEnough(found) {
		return true
	}
	if a := &e.attempt; e.currentVerdict().Effort == 0 && (a.made() || a.revealed) {
		move := a.tried
		if a.revealed {
			move = found.values[0].Move
		}
		found.wantVerdict(f, move, func(verdict *job.Verdict) {
			a.tried = move
			e.verdict, e.judged = *verdict, *a
		})
	}
	return false
}

func (e *exercise) describe(s *mode.Screen, values *findings) {
	p, t := e.page, &e.attempt
	verdict, title := e.currentVerdict(), p.Text("exercise.title")
	value, checked := verdict.Of(t.tried)
	// An estimate cannot tell the best move from one that is nearly as good.
	found := checked && (verdict.Loss == 0 || !verdict.Exact && value.Sound)
	s.Board.Puzzle = ui.Either(!checked, "solving", ui.Either(found && !t.revealed, "solved", "failed"))
	switch {
	case found:
		lead, _, _ := leadAfter(verdict, s.Game.State())
		merit := ""
		if verdict.Merit.Key != "" {
			merit = e.coach.sentence(&verdict.Merit)
		}
		setTask(s, title, true, e.coach.judgeAttempt(&s.Board, t, verdict, values, true)+" "+e.coach.leadText(lead, verdict.Exact), merit)
	case checked:
		setTask(s, title, false, e.coach.judgeAttempt(&s.Board, t, verdict, values, false))
	case t.made() || t.revealed:
		s.Board.Play = nil
		setTask(s, title, false, p.Text("exercise.checking"))
	default:
		setTask(s, title, false, p.Text("exercise.task", e.coach.voice.Colour(values.position.Player())))
	}
	reveal := func() {
		t.tryAgain()
		t.revealed = true
	}
	s.Bar = []*ui.Node{
		p.Button("close", e.close).Icon("close"),
		p.Button("drill.again", ui.When(t.made() || t.revealed, t.tryAgain)).Icon("undo").Lead(checked && !found),
		p.Button("drill.reveal", ui.When(!found && !t.revealed, reveal)).Icon("eye"),
		p.Button("analysis.open", e.analyse).Icon("analysis").Lead(found),
	}
}
