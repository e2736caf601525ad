package view

import (
	"strconv"

	"reversi/engine"
	"reversi/wasm/internal/app"
)

// review fills the panels around the coach: where we are, and the whole game.
func (p *page) review() {
	r := &p.Review
	browsing, length := r.Open && !r.Drill.Active, len(r.Verdicts)
	if p.panel("drill", r.Drill.Active) {
		p.drill()
	}
	p.panel("steps", browsing)
	if !p.panel("analysis", browsing) {
		return
	}
	// A step button stays enabled at the ends, or the arrow keys would lose their place.
	back := unavailable(p.game.Len() == 0)
	on := unavailable(r.Varying() || r.Ply == length)
	p.add(
		root("first", back), root("previous", back), root("next", on), root("last", on),
		root("return", shown(r.Varying())),
		root("coach", flag("data-mistake", r.Behind().Mistake)).holding(paragraphs(p.coachSentences())...),
		root("review-about").saying(p.aboutGame()),
		root("review-progress", shown(!r.CanDrill())),
		root("review-progress-text").saying(p.Text("review.progress", strconv.Itoa(r.Judged()), strconv.Itoa(length))),
		root("review-meter", attr("max", strconv.Itoa(max(length, 1))), attr("value", strconv.Itoa(r.Judged()))),
		root("review-moves").holding(p.moveList()...),
	)
	p.graph()
	p.summaries()
}

func (p *page) aboutGame() string {
	about := &p.Review.About
	if about.Disputed == "" {
		return about.Date
	}
	return spaced(about.Date) + p.Text("review.disputed", about.Disputed, strconv.Itoa(about.Scores[0]), strconv.Itoa(about.Scores[1]))
}

func (p *page) summaries() {
	for i, tally := range p.Review.Tallies() {
		player := engine.Player(i)
		id := side(player)
		p.add(
			root("summary-name-"+id).saying(either(p.Review.About.Names[i] != "", p.Review.About.Names[i], p.name(player))),
			root("summary-"+id).holding(
				tag("li").saying(p.Count("summary.mistakes", tally.Mistakes)),
				tag("li").saying(p.Count("summary.lost", tally.Lost)),
				tag("li").saying(p.Count("summary.best", tally.Best, strconv.Itoa(tally.Moves))),
			),
			root("drill-"+id, enabled(tally.Mistakes > 0 && p.Review.CanDrill()), attr("aria-label", p.Text("drill.start")+" ("+p.name(player)+")")),
		)
	}
}

// moveList is also the graph in words: each entry says who is then ahead.
func (p *page) moveList() []Node {
	r := &p.Review
	items := make([]Node, len(r.Verdicts))
	r.EachMove(func(ply int, after engine.State) {
		verdict, number := &r.Verdicts[ply], strconv.Itoa(ply+1)
		loss, detail := "", p.name(app.Mover(after))
		if lead, exact, known := p.leadAfter(ply, after); known {
			detail += ". " + spaced(either(verdict.Loss > 0, p.Count("review.loses", verdict.Loss), "")) + p.leadText(lead, exact)
		}
		if verdict.Loss > 0 {
			loss = signed(-verdict.Loss)
		}
		items[ply] = tag("li").holding(tag("button",
			attr("type", "button"), attr("data-action", "go"), attr("value", number),
			attr("data-mover", side(app.Mover(after))),
			attr("tabindex", either(ply+1 == max(r.Ply, 1), "0", "-1")),
			optional("aria-current", either(ply+1 == r.Ply, "step", "")),
			flag("data-mistake", verdict.Mistake),
			attr("title", detail),
		).holding(
			tag("span", class("number")).saying(number+". "),
			tag("span").saying(p.square(after.Last())+" "),
			tag("span", class("loss")).saying(loss),
			tag("span", class("unseen")).saying(" "+detail),
		))
	})
	return items
}

// signed writes a difference with its sign.
func signed(discs int) string {
	if discs < 0 {
		return "−" + strconv.Itoa(-discs)
	}
	return either(discs > 0, "+", "") + strconv.Itoa(discs)
}

func (p *page) valueText(discs int, exact bool) string {
	return p.Text(either(exact, "value.proven", "value.estimate"), signed(discs))
}
