package computer

import (
	"strconv"

	"reversi/engine"
	"reversi/wasm/internal/job"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

// warningLoss, in discs, is what a move must throw away for the coach to stop the
// game. The review's smaller mistakes would have it interrupt a beginner at every move.
const warningLoss = 6

// coach judges the person's moves: each at once if they have asked for that, and
// otherwise when the game is over, so that their mistakes can be practised.
type coach struct {
	// unjudged holds the game after each of those moves.
	unjudged []engine.Game
	// waiting is set while the game stands still for the verdict on the last of them.
	waiting bool
	// warning is the verdict that the person has yet to answer.
	warning *job.Verdict
}

// holds reports whether the game stands still.
func (c *coach) holds() bool { return c.waiting || c.warning != nil }

func (c *coach) watch(before, after engine.Game, coached bool) {
	position := before.State()
	if after.Len() > before.Len() && len(position.LegalMoves(position.Player())) > 1 {
		c.unjudged, c.waiting = append(c.unjudged, after), coached && !after.State().Over()
	}
}

func (c *coach) forgetAfter(moves int) {
	for len(c.unjudged) > 0 && c.unjudged[len(c.unjudged)-1].Len() > moves {
		c.unjudged = c.unjudged[:len(c.unjudged)-1]
	}
	c.waiting, c.warning = false, nil
}

func (m *Mode) setCoached(on bool) {
	m.choose(settings{m.level, m.side, on})
	m.coach.waiting, m.coach.warning = false, nil
}

// frameCoach reports whether the coach needs the worker, or the person's answer.
func (m *Mode) frameCoach(f *mode.Frame) bool {
	c := &m.coach
	if len(c.unjudged) == 0 || !c.waiting && m.game.Turn() != engine.Nobody {
		return c.holds()
	}
	after := c.unjudged[len(c.unjudged)-1]
	before, _ := after.Undo()
	played := after.State().Last()
	f.Want(job.Request{Kind: job.Judge, Record: job.RecordOf(before), Move: played, Effort: job.Confirm}, "worker.failed", func(reply *job.Reply) {
		verdict := &reply.Verdict
		if verdict.Mistake() {
			m.page.Send(mode.MistakeFound{Before: before.State(), Played: played, Verdict: verdict})
		}
		if c.waiting && verdict.Mistake() && verdict.Loss >= warningLoss {
			c.warning = verdict
			m.page.Announce(ui.Join(" ", append(m.warningSentences(), m.page.Text("coach.offer"))...))
			m.page.Play(ui.CallSound)
			m.page.Do(ui.ShowBoard{InPlace: true})
		}
		c.unjudged, c.waiting = c.unjudged[:len(c.unjudged)-1], false
	})
	return true
}

func (m *Mode) warningSentences() []string {
	p, verdict, size := m.page, m.coach.warning, m.game.Size
	sentences := []string{
		p.Text(ui.Either(verdict.Exact, "coach.warning.proven", "coach.warning.estimate"), size.Square(m.game.Moves.State().Last()), strconv.Itoa(verdict.Loss)),
		p.Text("coach.better", size.Square(verdict.Better)),
	}
	if len(verdict.Reasons) > 0 {
		sentences[1] = p.Text(verdict.Reasons[0].Key, verdict.Reasons[0].Blanks...)
	}
	return sentences
}

func (m *Mode) describeWarning(s *mode.Screen) {
	p, verdict := m.page, m.coach.warning
	before, _ := m.game.Moves.Undo()
	s.Halted, s.Board.Locked = true, p.Text("coach.offer")
	s.Panel = []*ui.Node{ui.Paragraphs("card coaching", m.warningSentences())}
	s.Bar = []*ui.Node{
		p.Button("coach.take-back", func() { m.goBackTo(before) }).Icon("undo").Lead(true),
		p.Button("coach.play-on", func() { m.coach.warning = nil }).Icon("next"),
	}
	if len(verdict.Reasons) > 0 {
		for _, c := range verdict.Reasons[0].Cells {
			s.Board.Mark(c).Pointer = "concerned"
		}
	}
}
