package analysis

import (
	"strconv"

	"reversi/engine"
	"reversi/wasm/internal/board"
	"reversi/wasm/internal/job"
	"reversi/wasm/internal/ui"
)

// storyKnown reports whether every move has had the look that can confirm a mistake.
func (m *Mode) storyKnown() bool { return m.judged(job.Confirm) == len(m.played) }

// turningPoints are the player's own, or both sides' in a game between others.
func (m *Mode) turningPoints() []int {
	if !m.storyKnown() {
		return nil
	}
	return job.TurningPoints(m.allVerdicts(), m.voice.Own())
}

func (m *Mode) storyTitle() string {
	whose := ui.Either(m.voice.Own() == engine.Nobody, "", "-own")
	switch points := len(m.turningPoints()); {
	case !m.storyKnown():
		return m.page.Text("story.wait")
	case points == 0:
		return m.page.Text("story.none" + whose)
	default:
		return m.page.Count("story.title"+whose, points)
	}
}

// story lists the turning points under the result, if there is one.
func (m *Mode) story(result string) *ui.Node {
	p, points, settled := m.page, m.turningPoints(), m.settled()
	top := ui.Box("div", "top", ui.Line("h2", "", m.storyTitle()), ui.Line("p", "hint", result))
	box := ui.Box("div", "card story", top).SetIf("data-story", ui.Either(settled, "settled", ui.Either(m.storyKnown(), "confirmed", "")))
	for i, ply := range points {
		verdict, move, number := m.verdictOn(ply), &m.played[ply], strconv.Itoa(ply+1)
		player, square := move.before.Player(), m.square(move.after.Last())
		title := p.Text("story.point", number, square, m.discs(verdict.Loss, verdict.Exact))
		show := &ui.Node{Tag: "button", Key: "show", Text: title, Press: func() { m.pick(m.tree.Played().Prefix(ply + 1)) }}
		show.Set("type", "button").Set("class", "colour").Set("data-player", board.Side(player)).Set("aria-label", title+" ("+m.voice.Name(player)+")")
		again := p.Button("story.try", func() { m.startDrill(points, i) }).Lead(i == 0).Set("aria-label", p.Text("story.try-move", number))
		box.Add(ui.Box("div", "point", show, again, ui.Line("p", "", m.reason(verdict))).Keyed(number))
	}
	return box.Add(ui.If(!settled, m.progress()))
}

func (m *Mode) progress() *ui.Node {
	moves := len(m.played)
	text := m.page.Text("review.progress", strconv.Itoa(m.judged(job.Thorough)), strconv.Itoa(moves))
	steps := m.judged(job.Glance) + m.judged(job.Confirm) + m.judged(job.Thorough)
	return ui.Box("div", "progress",
		ui.Box("progress", "").Set("max", strconv.Itoa(3*moves)).Set("value", strconv.Itoa(steps)).Set("aria-label", text),
		ui.Line("p", "hint", text))
}

func (m *Mode) summaries() *ui.Node {
	var (
		tallies   [2]job.Tally
		mistakes  [2][]int
		estimated [2]bool
	)
	verdicts := m.allVerdicts()
	for ply := range verdicts {
		player, verdict := m.played[ply].before.Player(), &verdicts[ply]
		tallies[player].Add(verdict.Tally)
		estimated[player] = estimated[player] || verdict.Loss > 0 && !verdict.Exact
		if verdict.Mistake() {
			mistakes[player] = append(mistakes[player], ply)
		}
	}
	p, cards := m.page, ui.Box("div", "summaries")
	for i, tally := range tallies {
		player := engine.Player(i)
		name := m.voice.Name(player)
		label := ui.Either(m.voice.Own() == player.Opponent(), "drill.start-theirs", "drill.start")
		cards.Add(ui.Box("div", "card",
			ui.Line("h2", "colour", name).Set("data-player", board.Side(player)),
			ui.Box("ul", "",
				ui.Line("li", "", p.Count("summary.mistakes", tally.Mistakes)),
				ui.Line("li", "", p.Count(ui.Either(estimated[i], "summary.about-lost", "summary.lost"), tally.Loss)),
				ui.Line("li", "", p.Count("summary.best", tally.Best, strconv.Itoa(tally.Choices)))),
			p.Button(label, ui.When(tally.Mistakes > 0 && m.settled(), func() { m.startDrill(mistakes[i], 0) })).
				Set("aria-label", p.Text(label)+" ("+name+")")))
	}
	return cards
}
