package review

import (
	"strconv"

	"reversi/engine"
	"reversi/wasm/internal/board"
	"reversi/wasm/internal/ui"
)

// graph draws a bar a move, 10 units wide, upwards for the first player.
func (m *Mode) graph() *ui.Node {
	if len(m.verdicts) == 0 {
		return nil
	}
	reach := 16
	m.eachMove(func(ply int, after engine.State) {
		lead, _, _ := leadAfter(&m.verdicts[ply], after)
		reach = max(reach, lead, -lead)
	})
	var estimated, proven [2]string
	mistakes := ""
	m.eachMove(func(ply int, after engine.State) {
		lead, exact, _ := leadAfter(&m.verdicts[ply], after)
		bars, x, y := &estimated, "M"+strconv.Itoa(10*ply+5), strconv.Itoa(-lead*44/reach)
		if exact {
			bars = &proven
		}
		bars[leader(lead)] += x + " 0V" + y
		if m.verdicts[ply].Mistake() {
			mistakes += x + " " + y + "h.01"
		}
	})
	path := func(class, outline string) *ui.Node { return ui.Box("path", class).Set("d", outline) }
	length, text := len(m.verdicts), m.graphText()
	picture := ui.Box("svg", "", path("cursor", "M"+strconv.Itoa(10*m.ply-5)+" -50V50"), path("axis", "M0 0H640")).
		Set("role", "img").Set("aria-label", text).Set("preserveAspectRatio", "none").Set("viewBox", "0 -50 "+strconv.Itoa(10*length)+" 100")
	for side := range 2 {
		picture.Add(path("bars estimate", estimated[side]).Set("data-player", strconv.Itoa(side)), path("bars", proven[side]).Set("data-player", strconv.Itoa(side)))
	}
	slider := (&ui.Node{Tag: "input", Change: m.slideTo}).Set("type", "range").Set("min", "1").Set("max", strconv.Itoa(length)).
		Set("value", strconv.Itoa(max(m.ply, 1))).Set("aria-label", m.page.Text("graph.slider"))
	return ui.Box("figure", "", ui.Box("div", "graph", picture.Add(path("mistakes", mistakes)), slider), ui.Line("figcaption", "hint", text))
}

func (m *Mode) slideTo(value string) { m.goTo(ui.Number(value)) }

// graphText tells the costliest move, and since when the final leader has led.
func (m *Mode) graphText() string {
	p := m.page
	if !m.settled() {
		return p.Text("graph.title")
	}
	finalLead, _, _ := leadAfter(&m.verdicts[len(m.verdicts)-1], m.played.State())
	since, worst, worstText := len(m.verdicts), 0, p.Text("graph.no-mistake")
	m.eachMove(func(ply int, after engine.State) {
		verdict := &m.verdicts[ply]
		if lead, _, _ := leadAfter(verdict, after); lead*finalLead > 0 && since == ply+1 {
			since = ply
		}
		if verdict.Mistake() && verdict.Loss >= worst {
			worst = verdict.Loss
			worstText = p.Text("graph.worst", strconv.Itoa(ply+1), m.square(after.Last()), m.voice.Name(board.Mover(after)), strconv.Itoa(worst))
		}
	})
	if finalLead == 0 {
		return p.Text("graph.level") + " " + worstText
	}
	return m.voice.About(leader(finalLead), "graph.ahead", strconv.Itoa(since+1)) + " " + worstText
}
