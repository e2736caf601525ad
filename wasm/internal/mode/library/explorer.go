package library

import (
	"strconv"

	"reversi/engine"
	"reversi/engine/opening"
	"reversi/wasm/internal/board"
	"reversi/wasm/internal/job"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

// explorerStep is how many games the explorer lists at first, and adds at each press.
const explorerStep = 5

// explorer shows what the filter's games played in the position on the board.
type explorer struct {
	page      *mode.Page
	filter    *filter
	toLibrary ui.Action
	view      mode.LibraryView
	// limit is how many games to list.
	limit int
	// These are set once the explorer and the words have changed places on a small screen.
	swappedInReview, swappedInAnalysis bool
}

// frame adds the opening's name and the explorer to a screen that allows them.
func (e *explorer) frame(f *mode.Frame) {
	p, s := e.page, f.Screen
	if name := opening.Name(s.Game); name != "" {
		s.Opening = append(s.Opening, ui.Box("p", "opening-name",
			ui.Line("span", "", p.Text("opening.label")), ui.Line("b", "", name).Set("data-opening", "").Set("lang", "en")))
	} else {
		s.Opening = append(s.Opening, ui.Box("p", "opening-name")) // or what follows would move when a name comes
	}
	if !p.HasLibrary() || filesOfGames(p) == 0 {
		return
	}
	view, through := &e.view, job.RecordOf(s.Game)
	if view.Answered.Record != through {
		e.limit = explorerStep
	}
	// Until the answer comes the last one stays, so that nothing jumps, but plays no move.
	current := p.BrowseAt(f, view, job.Query{Filter: e.filter.value(), Limit: e.limit}, through)
	top := ui.Box("div", "top", ui.Line("h2", "", p.Text("explorer.title")))
	card := ui.Box("section", "card explorer", top).Set("aria-busy", ui.Either(current, "false", "true"))
	if view.Answered.Kind != "" {
		top.Add(ui.Line("p", "hint", p.Count("explorer.count", view.Count, strconv.Itoa(view.Total))))
		card.Add(ui.If(e.filter.narrows(), ui.Box("p", "narrowed", ui.Line("span", "", e.filter.summary()), p.Button("library.clear", e.filter.clear).IconOnly("close"))),
			e.moves(s, current), e.games())
	}
	// A small screen has room beside the board for the explorer or for the words. A
	// review starts with its words, and the analysis board with the explorer.
	inReview, swapped := s.Tree.Played() != "", &e.swappedInAnalysis
	if inReview {
		swapped = &e.swappedInReview
	}
	raised := *swapped == inReview
	toggle := p.Button("explorer.title", func() {
		*swapped = !*swapped
		p.Do(ui.ShowBoard{})
	}).IconOnly("lesson").Set("class", "to-explorer").Set("aria-pressed", ui.Either(raised, "true", "false"))
	s.Opening = append(s.Opening, card.Add(p.Button("explorer.search", e.toLibrary).Quiet()).Flag("data-raised", raised))
	s.Bar = append([]*ui.Node{toggle}, s.Bar...)
}

func (e *explorer) moves(s *mode.Screen, current bool) *ui.Node {
	p, list := e.page, ui.Box("ul", "played")
	voice := p.Voice(s.Players)
	for _, played := range e.view.Moves {
		square, games := s.Game.State().Size().Square(played.Move), p.Count("explorer.games", played.Games)
		counts := [3]int{played.Wins[0], played.Draws, played.Wins[1]}
		shares, bar := percents(counts), shareBar(counts, [3]string{board.Side(engine.Black), "", board.Side(engine.White)}, "data-player")
		spoken := p.Text("explorer.move", voice.Colour(engine.Black), strconv.Itoa(shares[0]), strconv.Itoa(shares[1]), voice.Colour(engine.White), strconv.Itoa(shares[2]))
		button := ui.Box("button", "", ui.Line("b", "", square), ui.Line("span", "count", games), bar, ui.Line("span", "unseen", spoken)).Set("type", "button").Set("title", spoken)
		button.Press = func() {
			if current {
				s.Explore(played.Move)
			}
		}
		// Keyed by rank, so that the focus stays in the list as an opening is followed.
		list.Add(ui.Box("li", "", button).Keyed(strconv.Itoa(len(list.Children))))
	}
	return ui.If(len(list.Children) > 0, list)
}

// games lists the first games that reached the position, and offers more.
func (e *explorer) games() *ui.Node {
	p, list := e.page, ui.Box("ul", "games")
	for i := range e.view.Games {
		game := &e.view.Games[i]
		button := &ui.Node{Tag: "button", Text: describe(p, &game.Record), Press: func() { p.OpenRecord(&game.Record) }}
		list.Add(ui.Box("li", "", button.Set("type", "button")).Keyed(game.ID))
	}
	return ui.Box("div", "entry", ui.If(len(list.Children) > 0, list),
		ui.If(len(list.Children) < e.view.Count, p.Button("list.more", func() { e.limit += explorerStep }).Quiet()))
}

// percents returns each count's share of the three.
func percents(counts [3]int) (shares [3]int) {
	all := max(1, counts[0]+counts[1]+counts[2])
	for part, count := range counts {
		shares[part] = (100*count + all/2) / all
	}
	return shares
}

// shareBar draws wins, draws and losses. The style sheet colours each by its value of an attribute.
func shareBar(counts [3]int, values [3]string, attribute string) *ui.Node {
	bar := ui.Box("span", "shares").Set("aria-hidden", "true")
	for part, share := range percents(counts) {
		// The page's policy allows no style attribute, so the style sheet has a width for every fifth percent.
		bar.Add(ui.If(share > 0, ui.Box("span", "").Keyed(values[part]).SetIf("data-percent", ui.Either(share > 15, strconv.Itoa(share), "")).
			SetIf(attribute, values[part]).Set("data-share", strconv.Itoa((share+2)/5))))
	}
	return bar
}
