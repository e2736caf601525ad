package analysis

import (
	"strconv"

	"reversi/engine"
	"reversi/engine/tree"
	"reversi/wasm/internal/board"
	"reversi/wasm/internal/job"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

// report draws the verdicts on a whole game: its story, its graph and each side's summary.
type report struct {
	page       *mode.Page
	study      *study
	verdicts   *verdicts
	coach      *coach
	startDrill func(plies []int, index int)
}

// describe adds to a screen what a review has beyond the analysis board.
func (r *report) describe(s *mode.Screen, showsValues bool) {
	// Where the story is out of view, the bar leads to it.
	toStory := r.page.Button("story.open", func() { r.page.Do(ui.Focus{ID: "turning-points"}) }).Icon("flag").Set("class", "to-story")
	s.Layout, s.Story, s.Bar = "tree review", r.story(!ui.Has(s.Panel, "story.try-this")), append([]*ui.Node{toStory}, s.Bar...)
	if showsValues {
		s.Graph, s.Details = r.graph(), append(s.Details, r.summaries())
	}
}

// story lists the turning points. Trying the first again may be the screen's leading action.
func (r *report) story(leads bool) *ui.Node {
	p, points, settled := r.page, r.verdicts.turningPoints(), r.verdicts.settled()
	title := ui.Line("h2", "", r.verdicts.storyTitle()).Set("id", "story-title")
	box := ui.Box("section", "card story", ui.Box("div", "top", title, ui.If(!settled, r.progress()))).Focusable("turning-points").Set("aria-labelledby", "story-title").
		SetIf("data-story", ui.Either(settled, "settled", ui.Either(r.verdicts.storyKnown(), "confirmed", "")))
	for i, ply := range points {
		verdict, move, number := r.verdicts.on(ply), &r.verdicts.played[ply], strconv.Itoa(ply+1)
		player, square := move.before.Player(), r.study.square(move.after.Last())
		after := r.study.tree.Played().Prefix(ply + 1)
		title := p.Text("story.point", number, square, r.coach.discs(verdict.Loss, verdict.Exact))
		show := &ui.Node{Tag: "button", Key: "show", Text: title, Press: func() { r.study.pick(after, r.verdicts) }}
		show.Set("type", "button").Set("class", "colour").Set("data-player", board.Side(player)).Set("aria-label", title+" ("+r.study.voice.Name(player)+")").
			SetIf("aria-current", ui.Either(after == r.study.at, "true", ""))
		again := p.Button("story.try", func() { r.startDrill(points, i) }).Lead(leads && i == 0).Set("aria-label", p.Text("story.try-move", number))
		box.Add(ui.Box("div", "point", show, again, ui.Line("p", "", r.coach.reason(verdict))).Keyed(number))
	}
	return box
}

func (r *report) progress() *ui.Node {
	moves := len(r.verdicts.played)
	text := r.page.Text("review.progress", strconv.Itoa(r.verdicts.judged(job.Thorough)), strconv.Itoa(moves))
	steps := r.verdicts.judged(job.Glance) + r.verdicts.judged(job.Confirm) + r.verdicts.judged(job.Thorough)
	return ui.Box("div", "progress",
		ui.Box("progress", "").Set("max", strconv.Itoa(3*moves)).Set("value", strconv.Itoa(steps)).Set("aria-label", text),
		ui.Line("p", "hint", text))
}

func (r *report) summaries() *ui.Node {
	var (
		tallies   [2]job.Tally
		mistakes  [2][]int
		estimated [2]bool
	)
	verdicts := r.verdicts.all()
	for ply := range verdicts {
		player, verdict := r.verdicts.played[ply].before.Player(), &verdicts[ply]
		tallies[player].Add(verdict.Tally)
		estimated[player] = estimated[player] || verdict.Loss > 0 && !verdict.Exact
		if verdict.Mistake() {
			mistakes[player] = append(mistakes[player], ply)
		}
	}
	p, cards := r.page, ui.Box("div", "summaries", ui.Line("p", "hint", r.graphText()))
	for i, tally := range tallies {
		player := engine.Player(i)
		name := r.study.voice.Name(player)
		label := ui.Either(r.study.voice.Own() == player.Opponent(), "drill.start-theirs", "drill.start")
		cards.Add(ui.Box("div", "card",
			ui.Line("h2", "colour", name).Set("data-player", board.Side(player)),
			ui.Box("ul", "",
				ui.Line("li", "", p.Count("summary.mistakes", tally.Mistakes)),
				ui.Line("li", "", p.Count(ui.Either(estimated[i], "summary.about-lost", "summary.lost"), tally.Loss)),
				ui.Line("li", "", p.Count("summary.best", tally.Best, strconv.Itoa(tally.Choices)))),
			p.Button(label, ui.When(tally.Mistakes > 0 && r.verdicts.settled(), func() { r.startDrill(mistakes[i], 0) })).
				Set("aria-label", p.Text(label)+" ("+name+")")))
	}
	return cards
}

// comment makes the move list the graph in words: each entry says who is then ahead.
func (r *report) comment(at tree.Path, after engine.State) (c mode.MoveComment) {
	if !at.Within(r.study.tree.Played()) {
		return c
	}
	verdict := r.verdicts.on(at.Len() - 1)
	if c.Mistake = verdict.Mistake(); c.Mistake {
		c.Badge = ui.Either(verdict.Exact, "", "≈") + ui.Signed(-verdict.Loss)
	}
	if verdict.Loss > 0 {
		c.Detail = r.page.Text("review.loses", r.coach.discs(verdict.Loss, verdict.Exact))
	}
	if lead, exact, known := leadAfter(verdict, after); known {
		c.Detail = ui.Join(" ", c.Detail, r.coach.leadText(lead, exact))
	}
	return c
}
