package analysis

import (
	"reversi/engine"
	"reversi/wasm/internal/board"
	"reversi/wasm/internal/job"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

// task asks for the best move in the position shown, and gives nothing away: it is a
// mistake to play again, or an exercise. An attempt stays out of the tree.
type task struct {
	// plies are the mistakes of a drill, and index tells the current one.
	plies []int
	index int

	exercise bool
	// tried is the attempt on the board, or NoCell.
	tried engine.Cell
	// hinted and revealed are set once the hint or the answer is asked for.
	hinted, revealed bool
	// verdict is that on the attempt of an exercise.
	verdict job.Verdict
}

func (t *task) active() bool    { return t.exercise || len(t.plies) > 0 }
func (t *task) attempted() bool { return t.tried != engine.NoCell }
func (t *task) try(c engine.Cell) {
	t.tried, t.revealed, t.verdict = c, false, job.Verdict{}
}
func (t *task) tryAgain() { t.try(engine.NoCell) }

func (m *Mode) describeTask(s *mode.Screen) {
	s.Moves, s.Board.Locked = &mode.MoveList{}, m.page.Text("locked.drill")
	if m.task.attempted() {
		s.Game, _ = s.Game.Play(m.task.tried) // the board has checked it
		s.Board.Position, s.Words.History = s.Game.State(), m.voice.Played(s.Game.State())
	} else {
		s.Board.Play = m.task.try
	}
	if m.task.exercise {
		m.describeExercise(s)
	} else {
		m.describeDrill(s)
	}
}

func setTask(s *mode.Screen, title string, done bool, sentences ...string) {
	s.Words.Commentary = ui.Join(" ", sentences...)
	s.Panel = []*ui.Node{ui.Box("div", "card task", ui.Line("h2", "", title), ui.Paragraphs("", sentences)).Flag("data-done", done)}
}

// judgeAttempt words an attempt by the values of a verdict, and marks a miss's refutation.
func (m *Mode) judgeAttempt(b *board.Model, verdict *job.Verdict, found bool) string {
	p, tried, best := m.page, m.square(m.task.tried), verdict.Values[0]
	value, _ := verdict.Of(m.task.tried)
	exact := verdict.Exact && value.Exact
	switch certainty := ui.Either(exact, ".proven", ".estimate"); {
	case m.task.revealed:
		return p.Text("drill.answer"+certainty, tried)
	case value.Discs == best.Discs:
		return p.Text("drill.found"+certainty, tried)
	case found:
		return p.Text("drill.near", tried, m.square(best.Move))
	}
	miss := p.Text("drill.missed", tried, m.discs(best.Discs-value.Discs, exact))
	live, _ := valueOf(m.findings().values, m.task.tried)
	if len(live.Line) < 2 || b.Position.Player() == m.position().Player() {
		return miss
	}
	b.Mark(live.Line[1]).Pointer = "reply"
	return miss + " " + p.Text("drill.reply", m.square(live.Line[1]))
}
