package view

import (
	"strconv"

	"reversi/engine"
)

func (p *page) drill() {
	r := &p.Review
	drill := &r.Drill
	solved := r.Found()
	p.add(
		root("drill-title").saying(p.Text("drill.title", strconv.Itoa(drill.At+1), strconv.Itoa(len(drill.Plies)))),
		root("drill-text").holding(paragraphs(p.drillSentences())...),
		root("drill-again", shown(r.Varying() && !solved)),
		root("drill-hint", shown(!solved && !drill.Hinted)),
		root("drill-answer", shown(!solved)),
		root("drill-next", class(either(solved, "primary", "quiet"))).
			saying(p.Text(either(drill.At+1 == len(drill.Plies), "drill.finish", either(solved, "drill.next", "drill.skip")))),
	)
}

func (p *page) drillSentences() []string {
	r := &p.Review
	verdict, tried := &r.Verdicts[r.Ply], p.square(p.position.Last())
	best := verdict.Values[0]
	value, _ := verdict.Of(p.position.Last())
	switch {
	case !r.Varying():
		sentences := []string{p.Text("drill.task", p.name(p.position.Player()), p.square(r.NextPlayed()), strconv.Itoa(verdict.Loss))}
		if r.Drill.Hinted {
			sentences = append(sentences, p.Text("drill.row", p.square(best.Move)[1:]))
		}
		return sentences
	case r.Drill.Revealed:
		return []string{p.Text("drill.answer", tried), p.moral()}
	case value.Discs == best.Discs:
		return []string{p.Text("drill.found", tried), p.moral()}
	case r.Found():
		return []string{p.Text("drill.near", tried, p.square(best.Move)), p.moral()}
	}
	sentences := []string{p.Text("drill.missed", tried, strconv.Itoa(best.Discs-value.Discs))}
	if reply := p.punishment(); reply != engine.NoCell {
		sentences = append(sentences, p.Text("drill.reply", p.square(reply)))
	}
	return sentences
}

// moral comes only after the answer, since a reason names the best move.
func (p *page) moral() string {
	r := &p.Review
	verdict := &r.Verdicts[r.Ply]
	if len(verdict.Reasons) == 0 {
		return p.Text("coach.line", p.variation(verdict.Line))
	}
	return p.Text("drill.moral", p.square(r.Played.Moves()[r.Ply]), p.sentence(&verdict.Reasons[0]))
}

// punishment returns the opponent's best reply to the attempt, once it is known.
func (p *page) punishment() engine.Cell {
	if attempt := p.Review.Behind(); attempt.Final {
		return attempt.Reply
	}
	return engine.NoCell
}

func (p *page) markDrill(marked []marks) {
	r := &p.Review
	if r.Varying() {
		if reply := p.punishment(); !r.Found() && reply != engine.NoCell {
			marked[reply].pointer = "reply"
		}
		return
	}
	size := p.position.Size()
	if row, _ := size.RowColumn(r.Verdicts[r.Ply].Values[0].Move); r.Drill.Hinted {
		for column := range int(size) {
			marked[size.Cell(row, column)].pointer = "row"
		}
	}
	marked[r.NextPlayed()].pointer = "slip"
}
