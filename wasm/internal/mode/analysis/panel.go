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

// panel explains the position on the board, in numbers on it and in words beside it.
// It is made for one drawing.
type panel struct {
	page       *mode.Page
	study      *study
	verdicts   *verdicts
	coach      *coach
	choice     choice
	startDrill func(plies []int, index int)
}

// card is the box beside the board. Its heading has room for one action, which in a
// variation is the way back.
func (pn *panel) card(heading, depth string, action *ui.Node, content ...*ui.Node) *ui.Node {
	if s := pn.study; s.varying() {
		action = pn.page.Button("review.return", func() { s.goToPlayed(s.fork(s.tree.Played()).Len()) })
	}
	top := ui.Box("p", "heading", ui.Line("span", "", heading), ui.Line("span", "depth", depth))
	return ui.Box("div", "card coach", ui.Box("div", "top", top, action)).Add(content...)
}

// describeVerdict words the choice of a played move. Two sentences fit beside the
// board on a small phone; what follows them may need a scroll.
func (pn *panel) describeVerdict(s *mode.Screen, ply int) *ui.Node {
	p, c, verdict, move := pn.page, &pn.choice, pn.verdicts.on(ply), &pn.verdicts.played[ply]
	sentences := pn.coach.verdictSentences(verdict, move.after)
	if verdict.Final {
		spoken := sentences
		if pn.study.heard != nil {
			spoken = pn.coach.verdictSentences(pn.study.heard, move.after)
		}
		s.Words.Commentary = ui.Join(" ", ui.Either(pn.study.lookingBack, "", p.Text("coach.played-next")), ui.Join(" ", spoken...))
	}
	heading := p.Text("coach.heading", strconv.Itoa(ply+1), pn.study.voice.Name(move.before.Player()))
	if !pn.study.lookingBack {
		heading = p.Text("coach.heading-next", pn.study.heading(), pn.study.square(move.after.Last()))
	}
	sentences = append(sentences, "")
	retry := p.Button("story.try-this", func() { pn.startDrill([]int{ply}, 0) }).Lead(true)
	box := pn.card(heading, pn.depthText(), ui.If(verdict.Mistake(), retry), ui.Line("p", "verdict", sentences[0]), ui.Line("p", "", sentences[1]))
	if verdict.Mistake() {
		pn.markMistake(&s.Board, verdict)
	}
	if pn.study.lookingBack {
		more := ui.Box("details", "", ui.Line("summary", "", p.Text("coach.more")), ui.Paragraphs("", sentences[2:]))
		box.Add(ui.Box("div", "further", ui.If(len(sentences) > 3, more), p.Button("story.all-values", func() { pn.study.goToPlayed(ply) }).Quiet()))
	} else if len(c.values) > 0 {
		box.Add(ui.Box("div", "further", pn.lines()))
	}
	return box.Flag("data-mistake", verdict.Mistake())
}

func (pn *panel) markMistake(b *board.Model, verdict *job.Verdict) {
	if len(verdict.Reasons) > 0 {
		for _, c := range verdict.Reasons[0].Cells {
			b.Mark(c).Pointer = "concerned"
		}
	}
	if pn.study.lookingBack {
		b.Mark(verdict.Better).Pointer = "better"
	}
}

// describeChoice tells how the position stands, and gives its best lines.
func (pn *panel) describeChoice(s *mode.Screen) *ui.Node {
	p, c, position := pn.page, &pn.choice, pn.study.position()
	if len(c.values) == 0 {
		return pn.card(pn.study.heading(), "", nil, p.Paragraph("", "analysis.wait"))
	}
	lead := c.values[0].Discs
	if position.Player() == engine.White {
		lead = -lead
	}
	standing := pn.coach.leadText(lead, proven(c.values))
	if proven(c.values) {
		s.Words.Commentary = p.Text("coach.best.proven", pn.study.square(c.values[0].Move)) + " " + standing
	}
	return pn.card(pn.study.heading(), pn.depthText(), nil, ui.Line("p", "verdict", standing), pn.lines())
}

func (pn *panel) depthText() string {
	switch p, c := pn.page, &pn.choice; {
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
func (pn *panel) lines() *ui.Node {
	p, c := pn.page, &pn.choice
	group := ui.Box("div", "lines").Set("role", "group").Set("aria-label", p.Text("lines.title"))
	for _, value := range c.values[:min(len(c.values), shownLines)] {
		line := value.Line[:min(len(value.Line), lineLength)]
		if len(line) == 0 {
			line = []engine.Cell{value.Move}
		}
		moves, number := board.Squares(pn.study.size(), line, " "), ui.Signed(value.Discs)
		button := ui.Box("button", "",
			ui.Line("i", ui.Either(value.Exact, "proven", "estimate"), number).Set("aria-hidden", "true"),
			ui.Line("span", "unseen", p.Text("lines.play", p.Text(ui.Either(value.Exact, "value.proven", "value.estimate"), number))+" "),
			ui.Line("b", "", moves[:2]), ui.Line("span", "rest", moves[2:]))
		button.Press = func() { pn.study.playLine(line) }
		group.Add(button.Set("type", "button"))
	}
	return group
}

// markValues numbers every move of a choice that is still open, and of a past one
// only the move played and the better one.
func (pn *panel) markValues(b *board.Model, played engine.Cell) {
	c := &pn.choice
	for _, value := range c.values {
		if !pn.study.lookingBack || value.Move == played || value.Move == pn.verdicts.on(pn.study.plyInQuestion()).Better {
			*b.Mark(value.Move) = board.Mark{
				Valued: true, Value: value.Discs, Proven: value.Exact, Best: value.Discs == c.values[0].Discs,
				Past: pn.study.lookingBack, Next: value.Move == played && !pn.study.lookingBack,
			}
		}
	}
}
