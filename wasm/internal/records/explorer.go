package records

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

// frameOpening adds the opening's name and the explorer to a screen that allows them.
func (i *Import) frameOpening(f *mode.Frame) {
	p, s := i.page, f.Screen
	if s.Explore == nil {
		return
	}
	if name := opening.Name(s.Game); name != "" {
		s.Opening = append(s.Opening, ui.Box("p", "opening-name",
			ui.Line("span", "", p.Text("opening.label")), ui.Line("b", "", name).Set("data-opening", "").Set("lang", "en")))
	} else {
		s.Opening = append(s.Opening, ui.Box("p", "opening-name")) // or what follows would move when a name comes
	}
	if i.library.id == 0 {
		return
	}
	view := &i.explored
	if view.answered.Record.Moves != s.Game.Transcript() {
		view.limit = explorerStep
	}
	// Until the answer comes the last one stays, so that nothing jumps, but plays no move.
	current := i.library.look(f, view, &s.Game)
	top := ui.Box("div", "top", ui.Line("h2", "", p.Text("explorer.title")))
	card := ui.Box("section", "card explorer", top).Set("aria-busy", ui.Either(current, "false", "true"))
	if view.answered.Seed == i.library.id {
		top.Add(ui.Line("p", "hint", p.Count("explorer.count", view.answer.Found, strconv.Itoa(i.library.games))))
		card.Add(i.moves(s, current), i.library.list(view, explorerStep))
	}
	// A small screen has room beside the board for the explorer or for the words. A
	// review starts with its words, and the analysis board with the explorer.
	inReview, swapped := s.Tree.Played() != "", &i.swappedInAnalysis
	if inReview {
		swapped = &i.swappedInReview
	}
	raised := *swapped == inReview
	toggle := p.Button("explorer.title", func() {
		*swapped = !*swapped
		p.Do(ui.ShowBoard{})
	}).IconOnly("lesson").Set("class", "to-explorer").Set("aria-pressed", ui.Either(raised, "true", "false"))
	s.Opening = append(s.Opening, card.Add(p.Button("explorer.search", i.listing.visit).Quiet()).Flag("data-raised", raised))
	s.Bar = append([]*ui.Node{toggle}, s.Bar...)
}

func (i *Import) moves(s *mode.Screen, current bool) *ui.Node {
	p, list := i.page, ui.Box("ul", "played")
	voice := p.Voice(s.Players)
	for _, played := range i.explored.answer.Moves {
		square, games := s.Game.State().Size().Square(played.Move), p.Count("explorer.games", played.Games)
		shares := sharesOf(&played)
		bar := ui.Box("span", "shares").Set("aria-hidden", "true")
		for part, player := range [...]engine.Player{engine.Black, engine.Nobody, engine.White} {
			// The page's policy allows no style attribute, so the style sheet has a width for every fifth percent.
			bar.Add(ui.If(shares[part] > 0, ui.Box("span", "").Keyed(board.Side(player)).SetIf("data-percent", ui.Either(shares[part] > 15, strconv.Itoa(shares[part]), "")).
				SetIf("data-player", board.Side(player)).Set("data-share", strconv.Itoa((shares[part]+2)/5))))
		}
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

// sharesOf returns the percent of the finished games that Black won, that were drawn,
// and that White won.
func sharesOf(played *job.Played) (shares [3]int) {
	finished := max(1, played.Wins[0]+played.Draws+played.Wins[1])
	for part, games := range [...]int{played.Wins[0], played.Draws, played.Wins[1]} {
		shares[part] = (100*games + finished/2) / finished
	}
	return shares
}
