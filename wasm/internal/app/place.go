package app

import (
	"slices"
	"strings"

	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/news"
	"reversi/wasm/internal/ui"
)

// Visit implements [mode.Host].
func (a *App) Visit(place *mode.Place) {
	if a.embed.on && !embedMayVisit(place) {
		return
	}
	if place.DuringGame || a.admits(mode.Study) {
		a.Dismiss()
		a.setPlace(place)
	}
}

// Visiting implements [mode.Host].
func (a *App) Visiting(place *mode.Place) bool { return place != nil && a.place == place }

// Leave implements [mode.Host].
func (a *App) Leave() {
	if a.place != nil {
		a.setPlace(nil)
	}
}

func (a *App) setPlace(place *mode.Place) {
	a.place = place
	if mistyped := a.address.mistyped; mistyped != "" && place != nil && place.Link == nearestPlace(mistyped) {
		a.sayUnreadable("#" + mistyped) // again, since a new screen clears the news
	}
	a.address.mistyped = ""
	a.Restart()
	a.screenChanged()
}

// currentScreen is the open mode's. Under a place it keeps only its game, on which the
// navigation still acts.
func (a *App) currentScreen() *mode.Screen {
	s, place := a.open().Screen(), a.place
	if place == nil {
		return s
	}
	actions := []*ui.Node{a.page.Button("close", a.Leave).IconOnly("close")}
	s.Place = ui.Place(place.Link, ui.Either(place.Heading == "", a.page.Text(place.Title), place.Heading), actions, place.Body()...)
	s.Link, s.Bookmark, s.Amended = place.Link, place.Bookmark, false
	s.Panel, s.Result, s.Details, s.Bar, s.Explore = nil, nil, nil, nil, nil
	s.Graph, s.Opening, s.Story, s.Layout = nil, nil, nil, ""
	s.Board.Play, s.Board.Busy = nil, false
	return s
}

// coversLiveGame reports whether a place hides a game that will not wait for its player.
func (a *App) coversLiveGame() bool { return a.place != nil && !a.Allows(mode.Study) }

// wayBack keeps such a game in sight, with the clock that runs. The status tells its moves.
func (a *App) wayBack(s *mode.Screen) *ui.Node {
	if !a.coversLiveGame() {
		return nil
	}
	p, toMove := a.page, s.Game.State().Player()
	card := ui.Box("div", "card way-back", p.Paragraph("", "place.game-goes-on"))
	if !s.Game.State().Over() && s.Clocks[toMove].Running {
		card.Add(ui.Line("strong", "", p.Countdown(p.Now+s.Clocks[toMove].Left).Clock()))
	}
	return card.Add(p.Button("back-to-game", a.Leave).Lead(true))
}

// tellHiddenEnd gives the result of a game that ends under a place, which hides its result card.
func (a *App) tellHiddenEnd(s *mode.Screen, voice *news.Voice) {
	sameGame := a.screen != nil && a.restarts == a.drawnRestarts
	if sameGame && s.Ended().Over() && !a.screen.Ended().Over() {
		a.page.Say(outlook(s, voice))
	}
}

// letNotesPass gives notes a topic, so that they go in time. In a place they lie over the list,
// and no move comes to clear them.
func letNotesPass(notes []ui.Note) {
	for i := range notes {
		if notes[i].Topic == "" && !notes[i].Unseen {
			notes[i].Topic = "place"
		}
	}
}

// aimAtPlace redirects the effects that were meant for the board, which a place hides.
func aimAtPlace(effects []ui.Effect) []ui.Effect {
	for i, effect := range effects {
		if focus, ok := effect.(ui.Focus); ok && focus.ID == "board" {
			effects[i] = ui.Focus{ID: ui.PlaceTitle}
		}
	}
	return slices.DeleteFunc(effects, func(effect ui.Effect) bool {
		_, scrolls := effect.(ui.ShowBoard)
		return scrolls
	})
}

// nearestPlace returns the link of the place whose name begins as an unknown one does, if any.
func nearestPlace(name string) string {
	const telling = 3
	for _, link := range placeLinks {
		if strings.HasPrefix(ui.Lowercase(name), link[:telling]) {
			return link
		}
	}
	return ""
}
