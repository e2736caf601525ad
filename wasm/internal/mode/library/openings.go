package library

import (
	"reversi/engine/opening"
	"reversi/wasm/internal/board"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

const openingsLink = "openings"

// openings is the place that lists the named openings.
type openings struct {
	page   *mode.Page
	place  mode.Place
	boards ui.BoardList
	finder finder
}

func (o *openings) init(page *mode.Page) {
	o.page, o.place = page, mode.Place{Title: "openings.title", Link: openingsLink, Body: o.draw}
}

func (o *openings) visit() { o.page.Visit(&o.place) }

func (o *openings) draw() []*ui.Node {
	p, all := o.page, opening.All()
	hasGames := p.HasLibrary() && filesOfGames(p) > 0
	var found []*opening.Opening
	for i := range all {
		if o.finder.finds(all[i].Name) {
			found = append(found, &all[i])
		}
	}
	card := func(i int) *ui.Node {
		name, game := found[i].Name, found[i].Game
		games := rowButton(p, "openings.games", name, "list", func() { p.Send(mode.LibraryWanted{Filter: mode.Filter{Opening: name}}) })
		return o.boards.Card(ui.BoardCard{
			Key: name, Title: name, Text: board.Squares(game.State().Size(), game.Moves(), " "), Position: game.State(),
			Open: func() { analyse(p, game) }, Aside: ui.If(hasGames, games),
		})
	}
	return []*ui.Node{
		o.finder.field(p, "openings.find", len(all)),
		o.boards.Draw(p.Context, openingsLink, len(found), card),
		ui.If(len(found) == 0, p.Empty("analysis", "library.no-name")),
	}
}
