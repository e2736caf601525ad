package analysis

import (
	"slices"
	"strconv"

	"reversi/wasm/internal/ui"
)

// graph draws a bar a move, 10 units wide, upwards for the first player.
func (r *report) graph() *ui.Node {
	verdicts, height := r.verdicts.all(), 16
	for ply := range verdicts {
		lead, _, _ := leadAfter(&verdicts[ply], r.verdicts.played[ply].after)
		height = max(height, lead, -lead)
	}
	var estimated, proven [2]string
	mistakes, turningPoints, points := "", "", r.verdicts.turningPoints()
	for ply := range verdicts {
		lead, exact, _ := leadAfter(&verdicts[ply], r.verdicts.played[ply].after)
		bars, x, y := &estimated, "M"+strconv.Itoa(10*ply+5), strconv.Itoa(-lead*38/height)
		if exact {
			bars = &proven
		}
		bars[leader(lead)] += x + " 0V" + y
		if verdicts[ply].Mistake() {
			mistakes += x + " " + y + "h.01"
		}
		if slices.Contains(points, ply) {
			turningPoints += x + " " + y + "h.01"
		}
	}
	path := func(class, outline string) *ui.Node { return ui.Box("path", class).Set("d", outline) }
	// In a variation, the cursor stays where that left the game.
	length, shown := len(verdicts), r.study.fork(r.study.tree.Played()).Len()
	picture := ui.Box("svg", "", path("cursor", "M"+strconv.Itoa(10*shown-5)+" -50V50"), path("axis", "M0 0H640")).
		Set("role", "img").Set("aria-label", r.graphText()).Set("preserveAspectRatio", "none").Set("viewBox", "0 -50 "+strconv.Itoa(10*length)+" 100")
	for side := range 2 {
		picture.Add(path("bars estimate", estimated[side]).Set("data-player", strconv.Itoa(side)), path("bars", proven[side]).Set("data-player", strconv.Itoa(side)))
	}
	slider := (&ui.Node{Tag: "input", Change: r.slideTo}).Set("type", "range").Set("min", "1").Set("max", strconv.Itoa(length)).
		Set("value", strconv.Itoa(max(shown, 1))).Set("aria-label", r.page.Text("graph.slider"))
	picture.Add(path("mistakes", mistakes), path("halo", turningPoints), path("points", turningPoints))
	return ui.Box("div", "graph", picture, slider).Flag("data-graph", true)
}

func (r *report) slideTo(value string) { r.study.goToPlayed(ui.Number(value)) }

// graphText tells since when the final leader has led.
func (r *report) graphText() string {
	p, verdicts := r.page, r.verdicts.all()
	if !r.verdicts.settled() {
		return p.Text("graph.title")
	}
	leadAt := func(ply int) int {
		lead, _, _ := leadAfter(&verdicts[ply], r.verdicts.played[ply].after)
		return lead
	}
	since := len(verdicts) - 1
	finalLead := leadAt(since)
	if finalLead == 0 {
		return p.Text("graph.level")
	}
	for since > 0 && leadAt(since-1)*finalLead > 0 {
		since--
	}
	return r.study.voice.About(leader(finalLead), "graph.ahead", strconv.Itoa(since+1))
}
