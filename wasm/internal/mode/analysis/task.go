package analysis

import (
	"reversi/engine"
	"reversi/wasm/internal/board"
	"reversi/wasm/internal/job"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/news"
	"reversi/wasm/internal/ui"
)

// task asks for the best move in the position shown, and gives nothing away. It is a
// [drill] or an [exercise].
type task interface {
	// answer returns the attempt under way.
	answer() *attempt
	// describe adds the words and the buttons, given the live values of the position.
	describe(*mode.Screen, *findings)
	// want asks for the searches that the task needs, and reports whether the live
	// values must go deep.
	want(*mode.Frame, *findings) (deep bool)
}

// attempt is an answer to a task. It stays out of the tree.
type attempt struct {
	// tried is the move on the board, or NoCell.
	tried engine.Cell
	// hinted and revealed are set once the hint or the answer is asked for.
	hinted, revealed bool
}

func (a *attempt) made() bool        { return a.tried != engine.NoCell }
func (a *attempt) try(c engine.Cell) { a.tried, a.revealed = c, false }
func (a *attempt) tryAgain()         { a.try(engine.NoCell) }

// describe puts the attempt on the board, or lets the player make one.
func (a *attempt) describe(s *mode.Screen, voice *news.Voice) {
	s.Moves, s.Board.Locked = &mode.MoveList{}, voice.Text("locked.drill")
	if a.made() {
		s.Game, _ = s.Game.Play(a.tried) // the board has checked it
		s.Board.Position, s.Words.History = s.Game.State(), voice.Played(s.Game.State())
	} else {
		s.Board.Play = a.try
	}
}

func setTask(s *mode.Screen, title string, done bool, sentences ...string) {
	s.Words.Commentary = ui.Join(" ", sentences...)
	s.Panel = []*ui.Node{ui.Box("div", "card task", ui.Line("h2", "", title), ui.Paragraphs("", sentences)).Flag("data-done", done)}
}

// judgeAttempt words an attempt by the values of a verdict, and marks a miss's refutation.
func (c *coach) judgeAttempt(b *board.Model, a *attempt, verdict *job.Verdict, values *findings, found bool) string {
	p, tried, best := c.page, c.size.Square(a.tried), verdict.Values[0]
	value, _ := verdict.Of(a.tried)
	exact := verdict.Exact && value.Exact
	switch certainty := ui.Either(exact, ".proven", ".estimate"); {
	case a.revealed:
		return p.Text("drill.answer"+certainty, tried)
	case value.Discs == best.Discs:
		return p.Text("drill.found"+certainty, tried)
	case found:
		return p.Text("drill.near", tried, c.size.Square(best.Move))
	}
	miss := p.Text("drill.missed", tried, c.discs(best.Discs-value.Discs, exact))
	live, _ := valueOf(values.values, a.tried)
	if len(live.Line) < 2 || b.Position.Player() == values.position.Player() {
		return miss
	}
	b.Mark(live.Line[1]).Pointer = "reply"
	return miss + " " + p.Text("drill.reply", c.size.Square(live.Line[1]))
}
