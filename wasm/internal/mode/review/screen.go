package review

import (
	"strconv"

	"reversi/engine"
	"reversi/wasm/internal/board"
	"reversi/wasm/internal/job"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/news"
	"reversi/wasm/internal/ui"
)

func (m *Mode) Screen() *mode.Screen {
	p := m.page
	s := p.NewScreen(m.shown, m.voice.Players)
	s.Link, s.About, s.Words = m.link, m.about, news.Words{History: m.place(), Quiet: true}
	s.Played = &m.played
	if m.drill.active() {
		m.describeDrill(s)
		return s
	}
	sentences, further := m.coachSentences()
	if m.behind().Final {
		s.Words.Commentary = ui.Join(" ", append(sentences, further...)...)
	}
	s.Board.Play = m.try
	m.mark(&s.Board)
	s.Panel = []*ui.Node{ui.Paragraphs("card coach", sentences).Flag("data-mistake", m.behind().Mistake())}
	s.Moves = &mode.MoveList{Game: m.played, Current: m.ply, GoTo: m.goTo, Step: m.step, Comment: m.comment}
	s.Details = []*ui.Node{
		ui.If(m.varying(), p.Button("review.return", func() { m.goTo(m.ply) }).Lead(true)),
		m.graph(), ui.If(len(further) > 0, ui.Paragraphs("further", further)), m.progress(), m.summaries(), m.legend(),
		ui.Line("p", "hint", m.aboutGame()),
	}
	s.Bar = append(p.StepButtons(m.step, m.shown.Len() == 0, m.varying() || m.ply == m.played.Len()),
		p.Button("review.close", func() { p.Close(m) }).IconOnly("close"))
	return s
}

// place tells which move is on the board.
func (m *Mode) place() string {
	if m.shown.Len() == 0 {
		return m.page.Text("review.start")
	}
	return m.page.Text(ui.Either(m.varying(), "review.variation-move", "review.move"), strconv.Itoa(m.shown.Len())) + " " + m.voice.Played(m.shown.State())
}

func (m *Mode) mark(b *board.Model) {
	values := m.ahead().Values
	for _, value := range values {
		*b.Mark(value.Move) = board.Mark{Valued: true, Value: value.Discs, Proven: value.Exact, Best: value.Discs == values[0].Discs}
	}
	if next := m.nextPlayed(); next != engine.NoCell {
		b.Mark(next).Next = true
	}
	if verdict := m.behind(); verdict.Mistake() {
		for _, reason := range verdict.Reasons {
			for _, c := range reason.Cells {
				b.Mark(c).Pointer = "concerned"
			}
		}
		b.Mark(verdict.Values[0].Move).Pointer = "better"
	}
}

// comment makes the move list the graph in words: each entry says who is then ahead.
func (m *Mode) comment(ply int, after engine.State) (c mode.MoveComment) {
	verdict := &m.verdicts[ply]
	if verdict.Loss > 0 {
		c = mode.MoveComment{Badge: ui.Signed(-verdict.Loss), Detail: m.page.Count("review.loses", verdict.Loss), Mistake: verdict.Mistake()}
	}
	if lead, exact, known := leadAfter(verdict, after); known {
		c.Detail = ui.Join(" ", c.Detail, m.leadText(lead, exact))
	}
	return c
}

func (m *Mode) progress() *ui.Node {
	judged, all := strconv.Itoa(m.judged()), strconv.Itoa(len(m.verdicts))
	text := m.page.Text("review.progress", judged, all)
	return ui.If(!m.settled(), ui.Box("div", "progress",
		ui.Box("progress", "").Set("max", all).Set("value", judged).Set("aria-label", text),
		ui.Line("p", "hint", text)))
}

func (m *Mode) summaries() *ui.Node {
	var tallies [2]job.Tally
	m.eachMove(func(ply int, after engine.State) { tallies[board.Mover(after)].Add(m.verdicts[ply].Tally) })
	p, cards := m.page, ui.Box("div", "summaries")
	for i, tally := range tallies {
		player := engine.Player(i)
		name := m.voice.Name(player)
		label := ui.Either(m.voice.Own() == player.Opponent(), "drill.start-theirs", "drill.start")
		cards.Add(ui.Box("div", "card",
			ui.Line("h2", "colour", name).Set("data-player", board.Side(player)),
			ui.Box("ul", "",
				ui.Line("li", "", p.Count("summary.mistakes", tally.Mistakes)),
				ui.Line("li", "", p.Count("summary.lost", tally.Loss)),
				ui.Line("li", "", p.Count("summary.best", tally.Best, strconv.Itoa(tally.Choices)))),
			p.Button(label, ui.When(tally.Mistakes > 0 && m.settled(), func() { m.startDrill(player) })).
				Set("aria-label", p.Text(label)+" ("+name+")")))
	}
	return cards
}

func (m *Mode) legend() *ui.Node {
	legend := ui.Box("p", "hint legend", ui.Line("span", "", m.page.Text("legend.values")))
	for _, kind := range [...]string{"estimate", "proven", "best", "next"} {
		legend.Add(ui.Box("span", "sample", ui.Line("i", kind, "+4").Set("aria-hidden", "true"), ui.Line("span", "", m.page.Text("legend."+kind))))
	}
	return legend
}

func (m *Mode) aboutGame() string {
	about := &m.about
	if about.Disputed == "" {
		return about.Date
	}
	return ui.Join(" ", about.Date, m.page.Text("review.disputed", about.Disputed, strconv.Itoa(about.Scores[0]), strconv.Itoa(about.Scores[1])))
}
