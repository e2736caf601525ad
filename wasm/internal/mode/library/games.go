package library

import (
	"strconv"

	"reversi/engine"
	"reversi/engine/opening"
	"reversi/engine/tree"
	"reversi/wasm/internal/job"
	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

const (
	// pageRows is how many games the list shows at a time. It asks the worker for no others.
	pageRows = 20
	// offeredNames is how many names the filter offers.
	offeredNames = 6
)

// games is the list of the games that the filter keeps.
type games struct {
	page       *mode.Page
	filter     *filter
	sortBy     string
	descending bool
	// first is the index of the top row, among the games of asked.
	first int
	asked job.Request
	view  mode.LibraryView
	// told is the last question whose answer was spoken.
	told job.Request
}

// want asks for the rows on screen, and returns to the top when other games are asked for.
func (g *games) want(f *mode.Frame) {
	p := g.page
	request := job.Request{Query: job.Query{Filter: g.filter.value(), SortBy: g.sortBy, Descending: g.descending, Limit: pageRows, Players: offeredNames}}
	if g.filter.here {
		request.Record = job.RecordOf(f.Screen.Game)
	}
	if request != g.asked || g.first >= g.view.Count {
		g.asked, g.first = request, 0
	}
	request.Query.First = g.first
	current := p.BrowseAt(f, &g.view, request.Query, request.Record)
	if current && request != g.told {
		if g.told.Query.Limit > 0 && g.view.Total > 0 {
			sameGames := request.Query.Filter == g.told.Query.Filter && request.Record == g.told.Record
			p.Announce(ui.Either(sameGames, g.rowsShown(), ui.Join(" ", p.Count("import.found", g.view.Count), g.tally())))
		}
		g.told = request
	}
	if place := f.Screen.Place; place != nil {
		place.Set("aria-busy", ui.Either(current, "false", "true"))
	}
}

func (g *games) rowsShown() string {
	first := g.view.Answered.Query.First
	return g.page.Text("library.rows", strconv.Itoa(first+1), strconv.Itoa(first+len(g.view.Games)), strconv.Itoa(g.view.Count))
}

// tally words the results of the filter's player.
func (g *games) tally() string {
	p, v := g.page, &g.view
	if v.Answered.Query.Filter.Player == "" || v.Count == 0 {
		return ""
	}
	return ui.Join(", ", p.Count("tally.wins", v.Wins), p.Count("tally.draws", v.Draws), p.Count("tally.losses", v.Losses),
		ui.Either(v.Mutual == 0, "", p.Count("tally.mutual", v.Mutual)))
}

func (g *games) draw() *ui.Node {
	p, v, filter := g.page, &g.view, g.filter
	if v.Total == 0 {
		return p.Section("library.games", p.Paragraph("hint", "import.reading"), ui.If(p.Keep.Trouble() == keep.Unreachable, p.Button("retry", p.Keep.Retry)))
	}
	narrowed := filter.narrows() || filter.here
	summary := ui.Box("div", "found-words", ui.Line("strong", "", ui.Either(narrowed, p.Count("import.found", v.Count), p.Count("explorer.games", v.Count))),
		ui.Line("span", "hint", filter.unseen()), ui.Line("span", "results", g.tally()))
	if g.tally() != "" {
		summary.Add(shareBar([3]int{v.Wins, v.Draws, v.Losses}, [3]string{"won", "", "lost"}, "data-fate"))
	}
	summary.Add(ui.Line("span", "hint folded", filter.folded()))
	actions := ui.Box("div", "library-ways",
		p.Button("library.clear", filter.clear).Quiet().Idle(!narrowed),
		p.Button("library.explore", g.explore).Icon("analysis").Idle(v.Count == 0),
		p.Button("library.report", func() { p.Send(mode.ReportWanted{Filter: filter.value(), Through: g.asked.Record}) }).Icon("chart").Lead(true).Idle(v.Count == 0))
	found := ui.Box("div", "card found", summary, actions)
	if v.Count == 0 {
		return p.Section("library.games", filter.draw(v.Players), found, p.Empty("analysis", "library.no-match"))
	}
	return p.Section("library.games", filter.draw(v.Players), found, ui.Box("div", "card game-list", g.table(), g.pager()))
}

// explore opens the analysis board, at the filter's opening if it names one.
func (g *games) explore() {
	game := mode.Start(engine.Size8)
	if len(g.view.Games) > 0 {
		first, _ := g.view.Games[0].Game() // the worker has replayed it
		game = mode.Start(first.State().Size())
	}
	for _, known := range opening.All() {
		if ui.Lowercase(known.Name) == ui.Lowercase(g.filter.opening) {
			game = known.Game
		}
	}
	analyse(g.page, game)
}

func analyse(p *mode.Page, game engine.Game) { p.Send(mode.AnalysisWanted{Tree: tree.New(game)}) }

func (g *games) table() *ui.Node {
	p, head, body := g.page, ui.Box("tr", ""), ui.Box("tbody", "")
	for _, column := range [...]string{"number", "black", "white", "result", "event", "date"} {
		by := ui.Either(column == "number", "", column)
		sort := p.Button("column."+column, func() { g.sortBy, g.descending = by, g.sortBy == by && !g.descending })
		head.Add(ui.Box("th", column, sort).Set("scope", "col").SetIf("aria-sort", ui.Either(g.sortBy == by, ui.Either(g.descending, "descending", "ascending"), "")))
	}
	head.Add(ui.Box("th", "edit", ui.Line("span", "unseen", p.Text("library.edit"))).Set("scope", "col"))
	for i := range g.view.Games {
		game := &g.view.Games[i]
		open := &ui.Node{Tag: "button", Text: strconv.Itoa(game.Number), Press: func() { p.OpenRecord(&game.Record) }}
		cell := func(class, text string, side engine.Player) *ui.Node {
			td := ui.Box("td", class).Flag("data-won", game.Outcome.Over() && side != engine.Nobody && game.Outcome.Winner == side)
			td.Text = text
			return td
		}
		body.Add(ui.Box("tr", "",
			ui.Box("th", "number", open.Set("type", "button").Set("aria-label", describe(p, &game.Record))).Set("scope", "row"),
			cell("black", game.Names[0], engine.Black), cell("white", game.Names[1], engine.White), cell("result", scores(&game.About), engine.Nobody),
			cell("event", game.Event, engine.Nobody), cell("date", game.Date, engine.Nobody),
			ui.Box("td", "edit", rowButton(p, "library.edit", p.Text("library.game", strconv.Itoa(game.Number)), "edit", func() { editGame(p, game) })),
		).Keyed(strconv.Itoa(i)).Set("aria-rowindex", strconv.Itoa(g.view.Answered.Query.First+i+2)))
	}
	return ui.Box("table", "game-table", ui.Line("caption", "unseen", g.rowsShown()), ui.Box("thead", "", head.Set("aria-rowindex", "1")), body).
		Set("aria-rowcount", strconv.Itoa(g.view.Count+1))
}

// pager has a slider, since a library may have ten thousand pages.
func (g *games) pager() *ui.Node {
	p, last := g.page, (g.view.Count-1)/pageRows
	slider := ui.Box("input", "").Set("type", "range").Set("min", "0").Set("max", strconv.Itoa(last)).Set("value", strconv.Itoa(g.first/pageRows)).
		Set("aria-label", p.Text("library.page")).Set("aria-valuetext", g.rowsShown())
	slider.Change = func(page string) { g.first = ui.Number(page) * pageRows }
	return ui.If(last > 0, ui.Box("div", "library-pager",
		p.Button("library.previous", func() { g.first -= pageRows }).IconOnly("previous").Idle(g.first == 0),
		slider,
		p.Button("library.next", func() { g.first += pageRows }).IconOnly("next").Idle(g.first >= last*pageRows),
		ui.Line("p", "hint", g.rowsShown())))
}

// rowButton is an icon whose name says which row it acts on.
func rowButton(p *mode.Page, key, row, icon string, action ui.Action) *ui.Node {
	return (&ui.Node{Tag: "button", Key: key, Text: p.Text("games.row-action", p.Text(key), row), Press: action}).Set("type", "button").IconOnly(icon)
}

func scores(about *job.About) string {
	return strconv.Itoa(about.Scores[0]) + "–" + strconv.Itoa(about.Scores[1])
}

func describe(p *mode.Page, record *job.Record) string {
	return strconv.Itoa(record.Number) + ". " + ui.Join(" · ", ui.Join(" – ", record.Names[:]...), scores(&record.About), record.Event,
		ui.Either(record.Date != "", record.Date, p.Count("moves", len(record.Moves)/2)))
}
