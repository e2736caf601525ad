package analysis

import (
	"reversi/engine"
	"reversi/engine/tree"
	"reversi/wasm/internal/job"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/news"
	"reversi/wasm/internal/ui"
)

const (
	// With up to provenEmpties empty cells, an answer waits for its proof. With more,
	// it waits for a search of checkedReach, and is worded as an estimate.
	provenEmpties = 22
	checkedReach  = 10
)

func (m *Mode) shareExercise() {
	p := m.page
	link := p.Site.Link("exercise=" + tree.New(m.game()).String())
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

// beginExercise keeps nothing of a link but the moves to its position.
func (m *Mode) beginExercise(game engine.Game) {
	t, _ := tree.New(game).WithPlayed("") // the root is always there
	s := newStudy(t, m.page.Voice(news.Players{}))
	s.task = task{exercise: true, tried: engine.NoCell}
	m.begin(s)
}

// deepEnough reports whether the live values can check an answer.
func (m *Mode) deepEnough() bool {
	values := m.findings().values
	least := reach(values)
	return proven(values) || m.position().Empties() > provenEmpties && least.Reach() >= checkedReach
}

func (m *Mode) wantAnswerChecked(f *mode.Frame) {
	t, found := &m.task, m.findings()
	if t.verdict.Effort > 0 || !t.attempted() && !t.revealed || !m.deepEnough() {
		return
	}
	move := t.tried
	if t.revealed {
		move = found.values[0].Move
	}
	m.wantRejudged(f, found, move, func(verdict *job.Verdict) { t.tried, t.verdict = move, *verdict })
}

func (m *Mode) describeExercise(s *mode.Screen) {
	p, t := m.page, &m.task
	verdict, title := &t.verdict, p.Text("exercise.title")
	value, checked := verdict.Of(t.tried)
	// An estimate cannot tell the best move from one that is nearly as good.
	found := checked && (verdict.Loss == 0 || !verdict.Exact && value.Sound)
	s.Board.Puzzle = ui.Either(!checked, "solving", ui.Either(found && !t.revealed, "solved", "failed"))
	switch {
	case found:
		lead, _, _ := leadAfter(verdict, s.Game.State())
		merit := ""
		if verdict.Merit.Key != "" {
			merit = m.sentence(&verdict.Merit)
		}
		setTask(s, title, true, m.judgeAttempt(&s.Board, verdict, true)+" "+m.leadText(lead, verdict.Exact), merit)
	case checked:
		setTask(s, title, false, m.judgeAttempt(&s.Board, verdict, false))
	case t.attempted() || t.revealed:
		s.Board.Play = nil
		setTask(s, title, false, p.Text("exercise.checking"))
	default:
		setTask(s, title, false, p.Text("exercise.task", m.voice.Colour(m.position().Player())))
	}
	reveal := func() {
		t.tryAgain()
		t.revealed = true
	}
	s.Bar = []*ui.Node{
		p.Button("close", m.close).Icon("close"),
		p.Button("drill.again", ui.When(t.attempted() || t.revealed, t.tryAgain)).Icon("undo").Lead(checked && !found),
		p.Button("drill.reveal", ui.When(!found && !t.revealed, reveal)).Icon("eye"),
		p.Button("analysis.open", func() { m.analyse(m.tree, news.Players{}) }).Icon("analysis").Lead(found),
	}
}
