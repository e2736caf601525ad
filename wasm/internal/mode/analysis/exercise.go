package analysis

import (
	"reversi/engine"
	"reversi/engine/tree"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

// exercise is a position that came in a link, where the best move is asked for.
type exercise struct {
	page           *mode.Page
	coach          *coach
	answers        *answers
	close, analyse ui.Action
	attempt        attempt
}

func (e *exercise) answer() *attempt { return &e.attempt }

func shareExercise(p *mode.Page, game engine.Game, official bool) {
	fragment := "exercise=" + tree.New(game).String() + (&mode.LinkDetails{Official: official}).String()
	link := p.Site.Link(fragment)
	share := func() { p.Do(ui.Share{Text: p.Text("exercise.invitation"), Link: link}) }
	p.Open(&mode.Dialog{Title: "exercise.share", Body: func() []*ui.Node {
		return []*ui.Node{
			p.Paragraph("", "exercise.text"),
			p.Labelled("exercise.link", ui.Input(link, nil), p.CopyButton("export.copy-link", "exercise.link").Lead(!p.CanShare)),
			ui.If(p.CanShare, p.Button("exercise.send", share).Lead(true)),
			ui.Buttons(p.EmbedButton(fragment, p.Text("exercise.title")), p.Button("close", p.Dismiss)),
		}
	}})
}

// question returns the move to judge: the one tried, or NoCell for the solution.
func (e *exercise) question() (move engine.Cell, asked bool) {
	if e.attempt.revealed {
		return engine.NoCell, true
	}
	return e.attempt.tried, e.attempt.made()
}

func (e *exercise) want(f *mode.Frame) {
	if move, asked := e.question(); asked {
		e.answers.want(f, move, e.showSolution)
	}
}

func (e *exercise) reveal() {
	e.attempt = attempt{tried: engine.NoCell, revealed: true}
	e.showSolution()
}

// showSolution plays the solution, if it is asked for and known.
func (e *exercise) showSolution() {
	if solution := e.answers.on(engine.NoCell); e.attempt.revealed && solution != nil {
		e.attempt.tried = solution.Better
	}
}

func (e *exercise) describe(s *mode.Screen) {
	p, t, title := e.page, &e.attempt, e.page.Text("exercise.title")
	move, asked := e.question()
	verdict := e.answers.on(move)
	checked := t.made() && verdict != nil
	found := checked && verdict.Solves
	s.Board.Puzzle = ui.Either(!checked, "solving", ui.Either(found && !t.revealed, "solved", "failed"))
	switch {
	case found:
		lead, _, _ := leadAfter(verdict, s.Game.State())
		merit := ""
		if verdict.Merit.Key != "" {
			merit = e.coach.sentence(&verdict.Merit)
		}
		setTask(s, title, true, e.coach.judgeAttempt(&s.Board, t, verdict, true)+" "+e.coach.leadText(lead, verdict.Exact), merit)
	case checked:
		setTask(s, title, false, e.coach.judgeAttempt(&s.Board, t, verdict, false))
	case asked:
		s.Board.Play = nil
		setTask(s, title, false, p.Text("exercise.checking"))
	default:
		setTask(s, title, false, p.Text("exercise.task", e.coach.voice.Colour(s.Game.State().Player())))
	}
	s.Bar = []*ui.Node{
		p.Button("close", e.close).Icon("close"),
		p.Button("drill.again", ui.When(asked, t.tryAgain)).Icon("undo").Lead(checked && !found),
		p.Button("drill.reveal", ui.When(!found && !t.revealed, e.reveal)).Icon("eye"),
		p.Button("analysis.open", e.analyse).Icon("analysis").Lead(found),
	}
}
