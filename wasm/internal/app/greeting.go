package app

import (
	"slices"

	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

// greetingPause leaves the start, and a quick first move, to the game alone.
const greetingPause = 600 * ui.Millisecond

// greeting tells a player who is remembered what waits, from the opening until their first move.
type greeting struct {
	// at is when it begins, or zero for a player who was not remembered.
	at    ui.Duration
	ended bool
	// beforeMenu are the tiles that there were when the menu was last closed.
	beforeMenu []ui.Tile
}

func (a *App) startGreeting(change keep.Changed) {
	if change.AtStart && a.page.Keep.On() {
		a.greeting.at = a.page.Now + greetingPause
	}
}

// playerMoved reports whether this event is the player's move in a game.
func (a *App) playerMoved(s *mode.Screen) bool {
	sameGame := a.screen != nil && a.restarts == a.drawnRestarts
	return a.byPlayer && sameGame && !s.Words.Quiet && s.Game.Len() > a.screen.Game.Len()
}

// greets reports whether a screen is one to show it on: a game that can be left.
func (a *App) greets(s *mode.Screen) bool {
	g, p := &a.greeting, a.page
	g.ended = g.ended || a.playerMoved(s)
	if g.at == 0 || g.ended || !p.Keep.On() || s.Words.Quiet || s.Place != nil || len(s.Result) > 0 || !a.Allows(mode.Study) {
		return false
	}
	if p.Now < g.at {
		p.WakeAt(g.at)
	}
	return p.Now >= g.at
}

// drawWaiting gives a wide screen the tiles. A phone has room for one more button only, which
// names them all and opens the menu, where they are.
func (a *App) drawWaiting(f *mode.Frame) *ui.Node {
	root := ui.Root("waiting")
	if len(f.Waiting) == 0 || a.menuOpen {
		return root
	}
	summary := &ui.Node{Tag: "button", Press: func() { a.setMenu(true) }}
	summary.Set("type", "button").Set("class", "summary").Add(ui.Line("span", "unseen", a.page.Text("waiting.title")+" "))
	for _, tile := range f.Waiting {
		summary.Add(ui.Line("span", "", tile.Title+" ").Icon(tile.Icon).Keyed(tile.Icon))
	}
	return root.Add(summary, ui.Box("div", "wide-only", a.waitingTiles(f.Waiting)))
}

// waitingInMenu leaves out a tile that comes while the menu is open, since it would push
// another entry under the player's finger.
func (a *App) waitingInMenu(f *mode.Frame) *ui.Node {
	if !a.menuOpen {
		a.greeting.beforeMenu = f.Waiting
		return nil
	}
	return a.waitingTiles(slices.DeleteFunc(slices.Clone(f.Waiting), func(tile ui.Tile) bool {
		return !slices.ContainsFunc(a.greeting.beforeMenu, func(known ui.Tile) bool { return known.Icon == tile.Icon })
	}))
}

func (a *App) waitingTiles(waiting []ui.Tile) *ui.Node {
	var tiles []ui.Tile
	for _, tile := range waiting {
		open := tile.Open
		tile.Open = func() {
			a.setMenu(false)
			open()
		}
		tiles = append(tiles, tile)
	}
	return ui.If(len(tiles) > 0, ui.Box("div", "waiting", a.page.Paragraph("title", "waiting.title"), ui.Tiles(tiles...)))
}
