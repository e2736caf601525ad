package report

import (
	"strconv"

	"reversi/wasm/internal/job"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

func (r *Part) draw() []*ui.Node {
	p, j := r.page, &r.judging
	ready := r.refresh()
	summary := ui.Box("div", "report-summary")
	body := []*ui.Node{ui.Box("div", "report-top", r.drawSubject(), summary)}
	switch {
	case !ready:
		summary.Add(p.Paragraph("hint", "import.reading"))
	case len(j.games) == 0:
		summary.Add(r.drawEmpty())
	default:
		summary.Add(r.drawProgress())
		if len(j.figures) > 0 {
			summary.Add(r.drawVerdict()...)
			body = append(body, r.drawCharts()...)
		}
		body = append(body, ui.If(!p.Keep.On(), ui.Box("div", "caution offer", p.Paragraph("", "report.this-visit"), p.RememberOffer())))
	}
	return body
}

func (r *Part) openLibrary(filter mode.Filter) ui.Action {
	return func() { r.page.Send(mode.LibraryWanted{Filter: filter}) }
}

func (r *Part) drawSubject() *ui.Node {
	p, s := r.page, r.subject
	card := ui.Box("div", "card report-subject",
		p.Choice("report.source", []string{myGames, library}, ui.Either(s.inLibrary, library, myGames), func(source string) {
			s.inLibrary, s.count = source == library, ""
			r.choose(s)
		}))
	if s.inLibrary && !r.libraryIsEmpty() {
		narrowed := s.filter != mode.Filter{Player: s.filter.Player} || s.through != ""
		card.Add(r.names.draw(p, r.chooseNames), ui.If(narrowed, p.Button("report.filter", r.openLibrary(s.filter)).Quiet()))
	}
	return card.Add(ui.If(len(r.judging.games) > 0 || s.count != "", p.Checkbox("analysis.official", r.judging.byTournament || s.count == "official", func(on bool) {
		s.count = ui.Either(on, "official", "discs")
		r.choose(s)
	})))
}

func (r *Part) drawEmpty() *ui.Node {
	p := r.page
	toLibrary := p.Button("report.library", r.openLibrary(r.subject.filter)).Lead(true)
	switch {
	case !r.subject.inLibrary:
		return p.Empty("chart", "report.no-games", p.Button("games.play", p.Leave).Lead(true))
	case r.subject.filter.Player == "" && r.names.noneFits() && r.names.view.Answered.Query.Filter.Player == "" && r.names.view.Count > 0:
		return p.Empty("chart", "report.nameless", toLibrary)
	case r.subject.filter.Player == "" && !r.libraryIsEmpty():
		return p.Empty("chart", "report.tick")
	default:
		return p.Empty("chart", "report.no-match", toLibrary)
	}
}

// drawProgress has one button to stop and to go on, so that it keeps the focus.
func (r *Part) drawProgress() *ui.Node {
	p, j, running := r.page, &r.judging, r.choice.running()
	all := len(j.games)
	limit := ui.If(j.found > job.MostReported, p.Paragraph("hint", "report.limit", strconv.Itoa(job.MostReported), strconv.Itoa(j.found)))
	if len(j.waiting) == 0 {
		return limit
	}
	return ui.Box("div", "card progress",
		ui.Box("div", "standing-so-far", ui.Line("strong", "", p.Text("report.progress", strconv.Itoa(j.done()), strconv.Itoa(all))),
			ui.Meter(j.done(), all), p.Paragraph("hint", ui.Either(running, "report.running", "report.stopped")), limit),
		p.Button(ui.Either(running, "report.stop", "report.go-on"), func() { r.choice.run(!running) }).Lead(!running).Keyed("run"))
}

// drawVerdict waits for the last game or a stop. Looking again after each game would find weaknesses by chance.
func (r *Part) drawVerdict() (cards []*ui.Node) {
	p, j := r.page, &r.judging
	if r.choice.running() && len(j.waiting) > 0 || !j.complete() {
		return nil
	}
	all, leads := &j.figures[0], len(j.waiting) == 0
	cards = append(cards, ui.Box("div", "card report-total",
		ui.Line("h3", "", p.Count("report.reviewed", len(all.Games))), p.Paragraph("", "report.total", r.discs(all.Lost), r.discs(all.Usual))))
	var costliest *job.Figure
	for i := range j.figures {
		f := &j.figures[i]
		if f.Weak {
			cards = append(cards, ui.Box("div", "card weakness", p.Paragraph("hint", "report.weakness"), ui.Line("h3", "", r.label(f)),
				p.Paragraph("", "report.excess", r.discs(f.Lost), r.discs(f.Usual)),
				ui.Buttons(r.lessonButton(f).Lead(leads), p.Button("report.games", func() { r.listGames(f.ID) }))).Keyed(f.ID))
			leads = false
		} else if costliest == nil && f.Chart == kindChart && f.Topic != "" {
			costliest = f
		}
	}
	if len(cards) == 1 {
		cards[0].Add(p.Paragraph("", ui.Either(all.TooFew, "report.too-few", "report.no-weakness")))
		if costliest != nil {
			cards[0].Add(p.Paragraph("", "report.costliest", r.label(costliest)), r.lessonButton(costliest).Lead(leads))
		}
	}
	return cards
}

func (r *Part) lessonButton(f *job.Figure) *ui.Node {
	return r.page.Button("report.lesson", func() { r.page.Send(mode.LessonWanted{Topic: f.Topic}) }).Icon("lesson")
}

// drawGames lists the games of one figure.
func (r *Part) drawGames() []*ui.Node {
	p, j := r.page, &r.judging
	ready := r.refresh()
	actions := ui.Buttons(p.Button("report.back", func() { p.Visit(&r.place) }).Icon("previous"))
	for i := range j.figures {
		f := &j.figures[i]
		if f.ID != r.listed {
			continue
		}
		filter := mode.Filter{Player: r.subject.filter.Player, Colour: r.subject.filter.Colour}
		for _, index := range f.Games {
			filter.Games = ui.Join(" ", filter.Games, j.games[index].libraryID)
		}
		actions.Add(ui.If(f.Topic != "", r.lessonButton(f).Lead(true)), ui.If(filter.Games != "", p.Button("report.in-library", r.openLibrary(filter))))
		return []*ui.Node{
			ui.Box("div", "card report-total", ui.Line("h3", "", r.label(f)), p.Paragraph("", "report.excess", r.discs(f.Lost), r.discs(f.Usual)), ui.Line("p", "hint", r.details(f)), actions),
			p.Section("report.costliest-first", r.boards.Draw(p.Context, link, len(f.Games), func(i int) *ui.Node { return r.drawGame(f.Games[i]) })),
		}
	}
	return []*ui.Node{p.Empty("chart", ui.Either(ready && (j.done() == 0 || j.complete()), "report.no-figure", "import.reading"), actions)}
}

func (r *Part) drawGame(index int) *ui.Node {
	p, g := r.page, &r.judging.games[index]
	if !g.end.Size().Valid() {
		moves, _ := g.Game() // the worker has replayed it
		g.end = moves.State()
	}
	voice, scores := p.Voice(g.players()), g.end.Scores()
	if r.judging.byTournament {
		scores = g.end.OfficialScores()
	}
	return r.boards.Card(ui.BoardCard{
		Key: strconv.Itoa(index), Title: voice.Name(0) + " – " + voice.Name(1), Position: g.end,
		Text: ui.Join(" · ", strconv.Itoa(scores[0])+"–"+strconv.Itoa(scores[1]), g.Event, g.Date),
		Open: func() { g.open(p, r.judging.byTournament) },
	})
}
