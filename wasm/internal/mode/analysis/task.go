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
	// describe adds the words and the buttons.
	describe(*mode.Screen)
	// want asks for the verdict on the attempt, if that is still to come.
	want(*mode.Frame)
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
	s.Attempt, s.Moves, s.Board.Locked = true, &mode.MoveList{}, voice.Text("locked.drill")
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

// judgeAttempt words the verdict on an attempt, and marks the reply that refutes a miss.
func (c *coach) judgeAttempt(b *board.Model, a *attempt, verdict *job.Verdict, accepted bool) string {
	p, tried, better := c.page, c.size.Square(a.tried), c.size.Square(verdict.Better)
	switch certainty := ui.Either(verdict.Exact, ".proven", ".estimate"); {
	case a.revealed:
		return p.Text("drill.answer"+certainty, tried)
	case verdict.Loss == 0:
		return p.Text("drill.found"+certainty, tried)
	case accepted:
		return p.Text(ui.Either(verdict.Suspected, "drill.doubt", "drill.near"), tried, better)
	}
	miss := p.Text("drill.missed", tried, c.discs(verdict.Loss, verdict.Exact))
	if verdict.Reply == engine.NoCell {
		return miss
	}
	b.Mark(verdict.Reply).Pointer = "reply"
	return miss + " " + p.Text("drill.reply", c.size.Square(verdict.Reply))
}
