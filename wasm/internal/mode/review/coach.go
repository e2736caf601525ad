package review

import (
	"strconv"

	"reversi/engine"
	"reversi/wasm/internal/board"
	"reversi/wasm/internal/job"
	"reversi/wasm/internal/ui"
)

// shownLine is how many moves of a line a beginner can follow.
const shownLine = 6

// coachSentences judge the move that led to the position on the board. The first
// ones fit beside the board on a small phone; the further ones may need a scroll.
func (m *Mode) coachSentences() (first, further []string) {
	p, position, verdict := m.page, m.shown.State(), m.behind()
	if m.shown.Len() == 0 {
		return []string{p.Text("coach.start")}, nil
	}
	lead, exact, known := leadAfter(verdict, position)
	if !known {
		return []string{p.Text("coach.wait")}, nil
	}
	played, best, certainty := m.square(position.Last()), m.square(verdict.Values[0].Move), ui.Either(exact, ".proven", ".estimate")
	var judgement string
	switch {
	case verdict.Choices == 0:
		judgement = p.Text("coach.only", played)
	case verdict.Loss == 0:
		judgement = p.Text("coach.best"+certainty, played)
	case !verdict.Mistake():
		judgement = p.Count("coach.near"+certainty, verdict.Loss, played, best)
	default:
		sentences := []string{p.Text("coach.mistake"+certainty, played, strconv.Itoa(verdict.Loss), best)}
		for _, reason := range verdict.Reasons {
			sentences = append(sentences, p.Text(reason.Key, reason.Blanks...))
		}
		sentences = append(sentences, m.betterLine(verdict))
		return sentences[:2], sentences[2:]
	}
	if position.Over() {
		return []string{judgement, m.voice.Outlook(position)}, nil
	}
	return []string{judgement, m.leadText(lead, exact)}, nil
}

func (m *Mode) betterLine(verdict *job.Verdict) string {
	line := verdict.Line
	moves := board.Squares(m.played.State().Size(), line[:min(len(line), shownLine)], " ")
	return m.page.Text("coach.line", moves+ui.Either(len(line) > shownLine, "…", ""))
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
