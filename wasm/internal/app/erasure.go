package app

import (
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/news"
	"reversi/wasm/internal/ui"
)

// makeParts starts the modes afresh, on the first of them.
func (a *App) makeParts() {
	if a.embed.on {
		a.parts = newEmbedParts(a.page)
	} else {
		a.parts = newParts(a.page)
	}
	for _, part := range a.moreParts {
		a.parts = append(a.parts, part(a.page))
	}
	a.place, a.interrupted, a.greeting = nil, nil, greeting{}
	a.layers = [mode.Layers]mode.Mode{mode.Device: a.parts[0].(mode.Mode)}
}

// forgetEverything follows the player's erasing. The modes are made anew instead of being
// asked to forget, so that none can keep a name or a game by mistake.
func (a *App) forgetEverything() {
	a.dialog, a.status, a.page.Aid, a.page.Notes = nil, news.Status{}, false, nil
	a.setMenu(false)
	a.page.CloseSockets()
	a.workers.Stop()
	a.page.ForgetLibrary()
	a.makeParts()
	a.address.forgetBookmarks()
	a.Restart()
	a.coverings++
	a.page.Do(ui.Focus{ID: "board"}, ui.ShowBoard{})
}
