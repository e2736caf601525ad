package analysis

import (
	"strconv"

	"reversi/engine"
	"reversi/wasm/internal/board"
	"reversi/wasm/internal/job"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/news"
	"reversi/wasm/internal/ui"
)

// shownLine is how many moves of a line a beginner can follow.
const shownLine = 6

// coach words verdicts and values.
type coach struct {
	page  *mode.Page
	voice *news.Voice
	size  engine.Size
}

func (c *coach) verdictSentences(verdict *job.Verdict, after engine.State) []string {
	p, played := c.page, c.size.Square(after.Last())
	lead, exact, known := leadAfter(verdict, after)
	if !known {
		return []string{p.Text("coach.wait")}
	}
	better, certainty := c.size.Square(verdict.Better), ui.Either(verdict.Exact, ".proven", ".estimate")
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
			sentences = append(sentences, c.sentence(&verdict.Reasons[i]))
		}
		if verdict.Merit.Key != "" {
			sentences = append(sentences, c.sentence(&verdict.Merit))
		}
		return append(sentences, c.betterLine(verdict))
	}
	return []string{judgement, c.leadText(lead, exact)}
}

func (c *coach) sentence(s *job.Sentence) string { return c.page.Text(s.Key, s.Blanks...) }

// reason returns the most telling thing that is known against a mistake.
func (c *coach) reason(verdict *job.Verdict) string {
	switch {
	case len(verdict.Reasons) > 0:
		return c.sentence(&verdict.Reasons[0])
	case verdict.Merit.Key != "":
		return c.sentence(&verdict.Merit)
	default:
		return c.betterLine(verdict)
	}
}

func (c *coach) betterLine(verdict *job.Verdict) string {
	line := verdict.Line
	moves := board.Squares(c.size, line[:min(len(line), shownLine)], " ")
	return c.page.Text("coach.line", moves+ui.Either(len(line) > shownLine, "…", ""))
}

// discs words a number of discs as a fact or as an estimate.
func (c *coach) discs(n int, exact bool) string {
	return c.page.Count(ui.Either(exact, "loss.proven", "loss.estimate"), n)
}

func (c *coach) leadText(lead int, exact bool) string {
	certainty := ui.Either(exact, ".proven", ".estimate")
	if lead == 0 {
		return c.page.Text("level-game" + certainty)
	}
	return c.voice.About(leader(lead), "lead"+certainty, strconv.Itoa(max(lead, -lead)))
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
