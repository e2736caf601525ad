package analysis

import (
	"strconv"

	"reversi/engine"
	"reversi/engine/tree"
	"reversi/wasm/internal/board"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/news"
	"reversi/wasm/internal/ui"
)

func (m *Mode) Screen() *mode.Screen {
	p, played := m.page, m.tree.Game()
	s := p.NewScreen(m.game(), m.voice.Players)
	s.Link, s.Amended, s.About, s.Official = m.link, m.amended, m.about, m.official()
	s.Words = news.Words{History: m.place(), Quiet: true}
	if m.task.active() {
		m.describeTask(s)
		return s
	}
	s.Played, s.Tree, s.Board.Play, s.Explore = &played, m.tree, m.play, m.explore
	if outcome := m.tree.Outcome(); m.at == m.tree.Played() && outcome.Forfeit() {
		s.Outcome = outcome
	}
	if m.position().Over() {
		s.Words.Outlook = m.result()
	}
	if m.tree.Len() == 0 && mode.StartsAsUsual(played) {
		s.Options.SetSize = func(size engine.Size) { m.analyse(tree.New(mode.Start(size)), news.Players{}) }
	}
	s.Moves = &mode.MoveList{Step: m.step, Lines: &mode.Lines{Tree: m.tree, Current: m.at, Pick: m.pick, Switch: m.switchVariation, Comment: m.comment}}
	s.Bar = append(p.StepButtons(m.step, m.at == "", m.at == m.tree.End(m.line)),
		p.Button(ui.Either(m.free(), "analysis.close", "review.close"), m.close).IconOnly("close"))

	s.Panel = []*ui.Node{ui.Line("p", "card remark", m.tree.At(m.at).Comment())}
	s.Details = []*ui.Node{ui.If(m.varying(), p.Button("review.return", func() { m.goToPlayed(m.fork(m.tree.Played()).Len()) }))}
	if m.describeSubject(s); !m.free() && !m.varying() && m.showsValues() {
		s.Details = append(s.Details, m.graph())
	}
	s.Details = append(s.Details, m.editButtons(), m.actions(), m.switches())
	if !m.free() && m.showsValues() {
		s.Details = append(s.Details, m.summaries())
	}
	s.Details = append(s.Details, ui.If(m.showsValues(), m.legend()), ui.Line("p", "hint about", m.aboutGame()))
	return s
}

func (m *Mode) close() { m.page.Close(m) }

// describeSubject puts beside the board the one thing that its marks are about, and
// the rest further down.
func (m *Mode) describeSubject(s *mode.Screen) {
	ended := s.Ended().Over()
	if m.atTheEnd() && ended && !m.lookingBack {
		s.Panel = append(s.Panel, m.story(ui.Either(s.Outcome.Forfeit(), m.voice.Forfeit(s.Outcome), s.Words.Outlook)))
		return
	}
	c := m.choice()
	if m.showsValues() {
		m.markValues(&s.Board, &c)
	}
	switch ply := m.plyInQuestion(); {
	case m.lookingBack || ply >= 0 && m.showsValues():
		m.describeVerdict(s, &c, ply)
	case ended:
		s.Panel = append(s.Panel, card(m.heading(), "", ui.Line("p", "verdict", s.Words.Outlook)))
	case m.showsValues():
		m.describeChoice(s, &c)
	default:
		s.Panel = append(s.Panel, card(m.heading(), "", ui.Line("p", "verdict", m.voice.Outlook(m.position())), m.page.Paragraph("", "analysis.hidden")))
	}
	switch {
	case m.atTheEnd() && !m.lookingBack:
		s.Panel = append(s.Panel, m.story(""))
	case !m.free() && !m.varying():
		s.Details = append(s.Details, m.story(""))
	}
}

// card is the box beside the board.
func card(heading, depth string, content ...*ui.Node) *ui.Node {
	top := ui.Box("p", "heading", ui.Line("span", "", heading), ui.Line("span", "depth", depth))
	return ui.Box("div", "card coach", top).Add(content...)
}

// heading names the position by the move that led to it.
func (m *Mode) heading() string {
	if m.at == "" {
		return m.page.Text("analysis.start")
	}
	return m.page.Text(ui.Either(m.varying(), "analysis.after-variation", "analysis.after"), strconv.Itoa(m.at.Len()), m.tree.At(m.at).Square())
}

// place tells which move is on the board.
func (m *Mode) place() string {
	if m.at == "" {
		return ui.Join(" ", m.page.Text("review.start"), m.tree.Root().Comment())
	}
	number := m.page.Text(ui.Either(m.varying(), "review.variation-move", "review.move"), strconv.Itoa(m.at.Len()))
	return ui.Join(" ", number, m.voice.Played(m.position()), m.tree.At(m.at).Comment())
}

// result words the end of the game on the board, by the count that is chosen.
func (m *Mode) result() string {
	position := m.position()
	if !m.official() || position.Empties() == 0 {
		return m.voice.Outlook(position)
	}
	scores := position.OfficialScores()
	most, least := strconv.Itoa(max(scores[0], scores[1])), strconv.Itoa(min(scores[0], scores[1]))
	if position.Winner() == engine.Nobody {
		return m.page.Text("draw", most, least)
	}
	return m.voice.About(position.Winner(), "won", most, least)
}

// markValues numbers every move of a choice that is still open, and of a past one
// only the move played and the better one.
func (m *Mode) markValues(b *board.Model, c *choice) {
	played := m.moveInQuestion()
	for _, value := range c.values {
		if !m.lookingBack || value.Move == played || value.Move == m.verdictOn(m.plyInQuestion()).Better {
			*b.Mark(value.Move) = board.Mark{
				Valued: true, Value: value.Discs, Proven: value.Exact, Best: value.Discs == c.values[0].Discs,
				Past: m.lookingBack, Next: value.Move == played && !m.lookingBack,
			}
		}
	}
}

// comment makes the move list the graph in words: each entry says who is then ahead.
func (m *Mode) comment(at tree.Path, after engine.State) (c mode.MoveComment) {
	if !at.Within(m.tree.Played()) || !m.showsValues() {
		return c
	}
	verdict := m.verdictOn(at.Len() - 1)
	if c.Mistake = verdict.Mistake(); c.Mistake {
		c.Badge = ui.Either(verdict.Exact, "", "≈") + ui.Signed(-verdict.Loss)
	}
	if verdict.Loss > 0 {
		c.Detail = m.page.Text("review.loses", m.discs(verdict.Loss, verdict.Exact))
	}
	if lead, exact, known := leadAfter(verdict, after); known {
		c.Detail = ui.Join(" ", c.Detail, m.leadText(lead, exact))
	}
	return c
}

// actions take the position elsewhere.
func (m *Mode) actions() *ui.Node {
	p, position := m.page, m.position()
	return ui.Box("div", "tools actions",
		p.Button("editor.open", func() { p.Send(mode.EditWanted{Position: position}) }).Icon("edit"),
		p.Button("play-from.open", func() { p.PlayFromHere(position) }).Icon("play").Idle(position.Over()),
		p.Button("exercise.share", m.shareExercise).Icon("exercise").Idle(position.Over()))
}

func (m *Mode) switches() *ui.Node {
	p := m.page
	return ui.Box("div", "switches",
		p.Checkbox("analysis.values", m.showsValues(), func(on bool) { m.choose(hiddenChoice, !on) }),
		p.Checkbox("analysis.official", m.official(), func(on bool) { m.choose(officialChoice, on) }),
		ui.If(m.official(), p.Paragraph("hint", "analysis.official.text")))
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
	where := ui.Join(" · ", about.Event, ui.Either(about.Round == "", "", m.page.Text("record.round", about.Round)), about.Date,
		ui.Either(about.Ratings == [2]string{}, "", m.page.Text("record.ratings", ui.Either(about.Ratings[0] == "", "?", about.Ratings[0]), ui.Either(about.Ratings[1] == "", "?", about.Ratings[1]))))
	if about.Disputed == "" {
		return where
	}
	return ui.Join(" ", where, m.page.Text("review.disputed", about.Disputed, strconv.Itoa(about.Scores[0]), strconv.Itoa(about.Scores[1])))
}
