package analysis

import (
	"strconv"

	"reversi/engine"
	"reversi/engine/tree"
	"reversi/wasm/internal/job"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/news"
	"reversi/wasm/internal/ui"
)

func (w *workspace) screen() *mode.Screen {
	p, played := w.page, w.study.tree.Game()
	s := p.NewScreen(w.study.game(), w.study.voice.Players)
	s.Link, s.Amended, s.About, s.Official = w.address.link, w.address.amended, w.about, w.choices.official()
	s.Bookmark = w.bookmark()
	s.Words = news.Words{History: w.study.place(), Quiet: true}
	s.Played, s.Tree = &played, w.study.tree
	if task := w.study.task; task != nil {
		s.Layout = "task"
		task.answer().describe(s, w.study.voice)
		task.describe(s)
		return s
	}
	s.Board.Play, s.Explore, s.Saved = w.study.play, w.study.explore, &w.saved
	if outcome := w.study.tree.Outcome(); w.study.at == w.study.tree.Played() && outcome.Forfeit() {
		s.Outcome = outcome
	}
	if w.study.position().Over() {
		s.Words.Outlook = w.result()
	}
	if w.study.tree.Len() == 0 && mode.StartsAsUsual(played) {
		s.Options.SetSize = func(size engine.Size) { p.Send(mode.AnalysisWanted{Tree: tree.New(mode.Start(size))}) }
	}
	r := &report{page: p, study: w.study, verdicts: w.verdicts, coach: w.coach, startDrill: w.startDrill}
	s.Moves = &mode.MoveList{Step: w.study.step, Lines: &mode.Lines{
		Tree: w.study.tree, Current: w.study.at, Switch: w.study.switchVariation,
		Pick: func(at tree.Path) { w.study.pick(at, w.verdicts) },
		Comment: func(at tree.Path, after engine.State) mode.MoveComment {
			if !w.choices.showsValues() {
				return mode.MoveComment{}
			}
			return r.comment(at, after)
		},
	}}
	s.Bar = append(p.StepButtons(w.study.step, w.study.at == "", w.study.at == w.study.tree.End(w.study.line)),
		p.Button(ui.Either(w.study.free(), "analysis.close", "review.close"), w.close).IconOnly("close"))

	s.Layout, s.Assignable = "tree analysis", !w.study.position().Over()
	s.Details = []*ui.Node{ui.Box("div", "toolbox", w.study.editButtons(), w.actions()), w.choices.switches()}
	if w.describeSubject(s); !w.study.free() {
		r.describe(s, w.choices.showsValues())
	}
	s.Details = append(s.Details, ui.If(w.choices.showsValues(), legend(p)), ui.Line("p", "hint about", aboutGame(p, &w.about)))
	return s
}

// describeSubject puts beside the board the one thing that its marks are about.
func (w *workspace) describeSubject(s *mode.Screen) {
	p, st, ply := w.page, w.study, w.study.plyInQuestion()
	pn := &panel{page: p, study: st, verdicts: w.verdicts, coach: w.coach, choice: w.verdicts.choice(ply, w.findings()), startDrill: w.startDrill}
	if w.choices.showsValues() {
		pn.markValues(&s.Board, w.moveInQuestion())
	}
	result := ui.Line("p", "verdict", ui.Either(s.Outcome.Forfeit(), st.voice.Forfeit(s.Outcome), s.Words.Outlook))
	var words *ui.Node
	switch ended := s.Ended().Over(); {
	case st.lookingBack || ply >= 0 && w.choices.showsValues():
		words = pn.describeVerdict(s, ply)
	case st.untouched:
		words = pn.card(st.heading(), "", nil, result, p.Paragraph("loading", "review.opening"))
	case ended && st.atTheEnd():
		words = pn.card(st.heading(), "", nil, result, ui.If(w.verdicts.storyKnown() && len(w.verdicts.turningPoints()) == 0, ui.Line("p", "", w.verdicts.storyTitle())))
	case ended:
		words = pn.card(st.heading(), "", nil, result)
	case w.choices.showsValues():
		words = pn.describeChoice(s)
	default:
		words = pn.card(st.heading(), "", nil, ui.Line("p", "verdict", st.voice.Outlook(st.position())), p.Paragraph("", "analysis.hidden"))
	}
	s.Panel = []*ui.Node{ui.Line("p", "card remark", st.tree.At(st.at).Comment()), words}
}

// result words the end of the game on the board, by the count that is chosen.
func (w *workspace) result() string {
	position := w.study.position()
	if !w.choices.official() || position.Empties() == 0 {
		return w.study.voice.Outlook(position)
	}
	scores := position.OfficialScores()
	most, least := strconv.Itoa(max(scores[0], scores[1])), strconv.Itoa(min(scores[0], scores[1]))
	if position.Winner() == engine.Nobody {
		return w.page.Text("draw", most, least)
	}
	return w.study.voice.About(position.Winner(), "won", most, least)
}

// actions take the position elsewhere.
func (w *workspace) actions() *ui.Node {
	p, position := w.page, w.study.position()
	return ui.Box("div", "tools actions",
		p.Button("editor.open", func() { p.Send(mode.EditWanted{Position: position}) }).Icon("edit"),
		p.Button("play-from.open", func() { p.PlayFromHere(position) }).Icon("play").Idle(position.Over()),
		p.Button("exercise.share", func() { shareExercise(p, w.study.game(), w.choices.official()) }).Icon("exercise").Idle(position.Over()))
}

func legend(p *mode.Page) *ui.Node {
	legend := ui.Box("p", "hint legend", ui.Line("span", "", p.Text("legend.values")))
	for _, kind := range [...]string{"estimate", "proven", "best", "next"} {
		legend.Add(ui.Box("span", "sample", ui.Line("i", kind, "+4").Set("aria-hidden", "true"), ui.Line("span", "", p.Text("legend."+kind))))
	}
	return legend
}

func aboutGame(p *mode.Page, about *job.About) string {
	where := ui.Join(" · ", about.Event, ui.Either(about.Round == "", "", p.Text("record.round", about.Round)), about.Date,
		ui.Either(about.Ratings == [2]string{}, "", p.Text("record.ratings", ui.Either(about.Ratings[0] == "", "?", about.Ratings[0]), ui.Either(about.Ratings[1] == "", "?", about.Ratings[1]))))
	if about.Disputed == "" {
		return where
	}
	return ui.Join(" ", where, p.Text("review.disputed", about.Disputed, strconv.Itoa(about.Scores[0]), strconv.Itoa(about.Scores[1])))
}
