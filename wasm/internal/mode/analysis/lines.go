package analysis

import (
	"strconv"

	"reversi/engine"
	"reversi/wasm/internal/board"
	"reversi/wasm/internal/job"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

const (
	shownLines = 3
	// lineLength is how many moves of a line fit across a small phone.
	lineLength = 10
)

// describeChoice tells how the position stands, and gives its best lines.
func (m *Mode) describeChoice(s *mode.Screen, c *choice) {
	p, position := m.page, m.position()
	if len(c.values) == 0 {
		s.Panel = append(s.Panel, card(m.heading(), "", p.Paragraph("", "analysis.wait")))
		return
	}
	lead := c.values[0].Discs
	if position.Player() == engine.White {
		lead = -lead
	}
	standing := m.leadText(lead, proven(c.values))
	if proven(c.values) {
		s.Words.Commentary = p.Text("coach.best.proven", m.square(c.values[0].Move)) + " " + standing
	}
	s.Panel = append(s.Panel, card(m.heading(), m.depthText(c), ui.Line("p", "verdict", standing), m.lines(c)))
}

func (m *Mode) depthText(c *choice) string {
	switch p := m.page; {
	case len(c.values) == 0:
		return ""
	case proven(c.values):
		return p.Text("depth.proven")
	case c.fromBook:
		return p.Text("depth.book")
	case c.least.Certainty == job.Proven:
		// A verdict's two moves may be proven while others are not.
		return p.Text("depth.partly")
	case c.least.Certainty > 0:
		return p.Text("depth.certainty", strconv.Itoa(c.least.Certainty))
	default:
		return p.Text("depth.plies", strconv.Itoa(c.least.Depth))
	}
}

// lines are buttons. Each keeps its place while its moves change, and so the focus.
func (m *Mode) lines(c *choice) *ui.Node {
	p := m.page
	group := ui.Box("div", "lines").Set("role", "group").Set("aria-label", p.Text("lines.title"))
	for _, value := range c.values[:min(len(c.values), shownLines)] {
		line := value.Line[:min(len(value.Line), lineLength)]
		if len(line) == 0 {
			line = []engine.Cell{value.Move}
		}
		moves, number := board.Squares(m.size(), line, " "), ui.Signed(value.Discs)
		button := ui.Box("button", "",
			ui.Line("i", ui.Either(value.Exact, "proven", "estimate"), number).Set("aria-hidden", "true"),
			ui.Line("span", "unseen", p.Text("lines.play", p.Text(ui.Either(value.Exact, "value.proven", "value.estimate"), number))+" "),
			ui.Line("b", "", moves[:2]), ui.Line("span", "rest", moves[2:]))
		button.Press = func() { m.playLine(line) }
		group.Add(button.Set("type", "button"))
	}
	return group
}
