package view

import (
	"strconv"

	"reversi/engine"
	"reversi/wasm/internal/app"
	"reversi/wasm/internal/job"
)

// shownLine is how many moves of a line a beginner can follow.
const shownLine = 6

// coachSentences judge the move that led to the position on the board.
func (p *page) coachSentences() []string {
	verdict, played := p.Review.Behind(), p.square(p.position.Last())
	value, known := verdict.Of(p.position.Last())
	if p.game.Len() == 0 {
		return []string{p.Text("coach.start")}
	}
	if !known {
		return []string{p.Text("coach.wait")}
	}
	best, certainty := p.square(verdict.Values[0].Move), either(value.Exact, ".proven", ".estimate")
	var sentences []string
	switch {
	case len(verdict.Values) == 1:
		sentences = append(sentences, p.Text("coach.only", played))
	case verdict.Loss == 0:
		sentences = append(sentences, p.Text("coach.best"+certainty, played))
	case verdict.Mistake:
		sentences = append(sentences, p.Text("coach.mistake"+certainty, played, strconv.Itoa(verdict.Loss), best))
		for i := range verdict.Reasons {
			sentences = append(sentences, p.sentence(&verdict.Reasons[i]))
		}
		sentences = append(sentences, p.Text("coach.line", p.variation(verdict.Line)))
	default:
		sentences = append(sentences, p.Count("coach.near"+certainty, verdict.Loss, played, best))
	}
	if !p.position.Over() && !verdict.Mistake {
		lead := value.Discs
		if app.Mover(p.position) == engine.White {
			lead = -lead
		}
		sentences = append(sentences, p.leadText(lead, value.Exact))
	}
	return sentences
}

func (p *page) variation(line []engine.Cell) string {
	return p.squares(line[:min(len(line), shownLine)], " ") + either(len(line) > shownLine, "…", "")
}

func (p *page) markReview(marked []marks) {
	r := &p.Review
	if r.Drill.Active {
		p.markDrill(marked)
		return
	}
	values := r.Ahead().Values
	for i := range values {
		marked[values[i].Move].value, marked[values[i].Move].best = &values[i], values[i].Discs == values[0].Discs
	}
	if next := r.NextPlayed(); next != engine.NoCell {
		marked[next].next = true
	}
	if verdict := r.Behind(); verdict.Mistake {
		markReasons(marked, verdict)
		marked[verdict.Values[0].Move].pointer = "better"
	}
}

func markReasons(marked []marks, verdict *job.Verdict) {
	for _, reason := range verdict.Reasons {
		for _, c := range reason.Cells {
			marked[c].pointer = "concerned"
		}
	}
}
