package view

import (
	"strconv"

	"reversi/engine"
	"reversi/wasm/internal/app"
)

// leadAfter returns the first player's lead after a move, with best play from there.
func (p *page) leadAfter(ply int, after engine.State) (lead int, exact, known bool) {
	value, known := p.Review.Verdicts[ply].Of(after.Last())
	if app.Mover(after) == engine.White {
		return -value.Discs, value.Exact, known
	}
	return value.Discs, value.Exact, known
}

func (p *page) leadText(lead int, exact bool) string {
	certainty := either(exact, ".proven", ".estimate")
	switch {
	case lead > 0:
		return p.Text("lead"+certainty, p.name(engine.Black), strconv.Itoa(lead))
	case lead < 0:
		return p.Text("lead"+certainty, p.name(engine.White), strconv.Itoa(-lead))
	default:
		return p.Text("level-game" + certainty)
	}
}

// graph draws a bar a move, 10 units wide, upwards for the first player.
func (p *page) graph() {
	r := &p.Review
	reach := 16
	r.EachMove(func(ply int, after engine.State) {
		lead, _, _ := p.leadAfter(ply, after)
		reach = max(reach, lead, -lead)
	})
	bars, mistakes := map[string]string{}, ""
	r.EachMove(func(ply int, after engine.State) {
		lead, exact, _ := p.leadAfter(ply, after)
		x, y := "M"+strconv.Itoa(10*ply+5), strconv.Itoa(-lead*44/reach)
		bars[either(lead > 0, "0", "1")+either(exact, "-proven", "-estimate")] += x + " 0V" + y
		if r.Verdicts[ply].Mistake {
			mistakes += x + " " + y + "h.01"
		}
	})
	for _, kind := range [...]string{"0-estimate", "0-proven", "1-estimate", "1-proven"} {
		p.add(root("graph-"+kind, attr("d", bars[kind])))
	}
	length := max(len(r.Verdicts), 1)
	p.add(
		root("graph", attr("viewBox", "0 -50 "+strconv.Itoa(10*length)+" 100")),
		root("graph-mistakes", attr("d", mistakes)),
		root("graph-cursor", attr("d", "M"+strconv.Itoa(10*r.Ply-5)+" -50V50")),
		root("graph-slider", attr("max", strconv.Itoa(length)), attr("value", strconv.Itoa(max(r.Ply, 1))), attr("aria-label", p.Text("graph.slider"))),
		root("graph-text").saying(p.graphText()),
	)
}

// graphText tells the costliest move, and since when the final leader has led.
func (p *page) graphText() string {
	r := &p.Review
	if !r.CanDrill() || len(r.Verdicts) == 0 {
		return p.Text("graph.title")
	}
	finalLead, _, _ := p.leadAfter(len(r.Verdicts)-1, r.Played.State())
	since, worst, worstText := len(r.Verdicts), 0, p.Text("graph.no-mistake")
	r.EachMove(func(ply int, after engine.State) {
		if lead, _, _ := p.leadAfter(ply, after); lead*finalLead > 0 && since == ply+1 {
			since = ply
		}
		if verdict := &r.Verdicts[ply]; verdict.Mistake && verdict.Loss >= worst {
			worst = verdict.Loss
			worstText = p.Text("graph.worst", strconv.Itoa(ply+1), p.square(after.Last()), p.name(app.Mover(after)), strconv.Itoa(worst))
		}
	})
	if finalLead == 0 {
		return p.Text("graph.level") + " " + worstText
	}
	leader := engine.Black
	if finalLead < 0 {
		leader = engine.White
	}
	return p.Text("graph.ahead", p.name(leader), strconv.Itoa(since+1)) + " " + worstText
}
