package analysis

import (
	"strconv"

	"reversi/engine"
	"reversi/wasm/internal/board"
	"reversi/wasm/internal/job"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

// shownLine is how many moves of a line a beginner can follow.
const shownLine = 6

// describeVerdict words the choice of a played move. Two sentences fit beside the
// board on a small phone; further ones may need a scroll.
func (m *Mode) describeVerdict(s *mode.Screen, c *choice, ply int) {
	p, verdict, move := m.page, m.verdictOn(ply), &m.played[ply]
	sentences := m.verdictSentences(verdict, move.after)
	if verdict.Final {
		spoken := sentences
		if m.heard != nil {
			spoken = m.verdictSentences(m.heard, move.after)
		}
		s.Words.Commentary = ui.Join(" ", ui.Either(m.lookingBack, "", p.Text("coach.played-next")), ui.Join(" ", spoken...))
	}
	heading := p.Text("coach.heading", strconv.Itoa(ply+1), m.voice.Name(move.before.Player()))
	if !m.lookingBack {
		heading = p.Text("coach.heading-next", m.heading(), m.square(move.after.Last()))
	}
	sentences = append(sentences, "")
	box := card(heading, m.depthText(c), ui.Line("p", "verdict", sentences[0]), ui.Line("p", "", sentences[1]))
	s.Panel = append(s.Panel, box.Flag("data-mistake", verdict.Mistake()))
	if verdict.Mistake() {
		further := ui.Paragraphs("further", sentences[2:])
		s.Details = append(s.Details, further.Add(ui.Buttons(
			p.Button("story.try-this", func() { m.startDrill([]int{ply}, 0) }).Icon("undo").Lead(true),
			ui.If(m.lookingBack, p.Button("story.all-values", func() { m.goToPlayed(ply) })))))
		m.markMistake(&s.Board, verdict)
	}
	if !m.lookingBack && len(c.values) > 0 {
		s.Details = append(s.Details, m.lines(c))
	}
}

func (m *Mode) markMistake(b *board.Model, verdict *job.Verdict) {
	if len(verdict.Reasons) > 0 {
		for _, c := range verdict.Reasons[0].Cells {
			b.Mark(c).Pointer = "concerned"
		}
	}
	if m.lookingBack {
		b.Mark(verdict.Better).Pointer = "better"
	}
}

func (m *Mode) verdictSentences(verdict *job.Verdict, after engine.State) []string {
	p, played := m.page, m.square(after.Last())
	lead, exact, known := leadAfter(verdict, after)
	if !known {
		return []string{p.Text("coach.wait")}
	}
	better, certainty := m.square(verdict.Better), ui.Either(verdict.Exact, ".proven", ".estimate")
	var judgement string
	switch {
	case verdict.Imposed:
		judgement = p.Text("coach.imposed", played)
	case verdict.Choices == 0:
		judgement = p.Text("coach.only", played)
	case verdict.Suspected:
		judgement = p.Text(ui.Either(verdict.Final, "coach.doubtful", "coach.suspected"), played, better)
	case verdict.Loss == 0:
		judgement = p.Text("coach.best"+certainty, played)
	case !verdict.Mistake():
		judgement = p.Count("coach.near"+certainty, verdict.Loss, played, better)
	default:
		sentences := []string{p.Text("coach.mistake"+certainty, played, strconv.Itoa(verdict.Loss), better)}
		for i := range verdict.Reasons {
			sentences = append(sentences, m.sentence(&verdict.Reasons[i]))
		}
		if verdict.Merit.Key != "" {
			sentences = append(sentences, m.sentence(&verdict.Merit))
		}
		return append(sentences, m.betterLine(verdict))
	}
	return []string{judgement, m.leadText(lead, exact)}
}

func (m *Mode) sentence(s *job.Sentence) string { return m.page.Text(s.Key, s.Blanks...) }

// reason returns the most telling thing that is known against a mistake.
func (m *Mode) reason(verdict *job.Verdict) string {
	switch {
	case len(verdict.Reasons) > 0:
		return m.sentence(&verdict.Reasons[0])
	case verdict.Merit.Key != "":
		return m.sentence(&verdict.Merit)
	default:
		return m.betterLine(verdict)
	}
}

func (m *Mode) betterLine(verdict *job.Verdict) string {
	line := verdict.Line
	moves := board.Squares(m.size(), line[:min(len(line), shownLine)], " ")
	return m.page.Text("coach.line", moves+ui.Either(len(line) > shownLine, "…", ""))
}

// discs words a number of discs as a fact or as an estimate.
func (m *Mode) discs(n int, exact bool) string {
	return m.page.Count(ui.Either(exact, "loss.proven", "loss.estimate"), n)
}

// leadAfter returns the first player's lead after a move, with best play from there.
func leadAfter(verdict *job.Verdict, after engine.State) (lead int, exact, known bool) {
	value, known := verdict.Of(after.Last())
	if board.Mover(after) == engine.White {
		return -value.Discs, value.Exact, known
	}
	return value.Discs, value.Exact, known
}

func leader(lead int) engine.Player {
	if lead < 0 {
		return engine.White
	}
	return engine.Black
}

func (m *Mode) leadText(lead int, exact bool) string {
	certainty := ui.Either(exact, ".proven", ".estimate")
	if lead == 0 {
		return m.page.Text("level-game" + certainty)
	}
	return m.voice.About(leader(lead), "lead"+certainty, strconv.Itoa(max(lead, -lead)))
}
