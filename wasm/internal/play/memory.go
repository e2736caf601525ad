package play

import (
	"strconv"

	"reversi/engine"
	"reversi/engine/clock"
	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

// This file ties the game on the board to its line in package keep.

func (g *Game) line() keep.Line {
	line := keep.LineOf(g.Moves, g.forfeit)
	line.Imposed, line.Players, line.Mode, line.Level, line.Seed, line.Opening = g.Imposed, g.Players, g.kind, g.Level, g.Seed, string(g.Start)
	if !g.Control.Casual() {
		line.Clock, line.Left = g.Control.String(), [2]ui.Duration{ui.Duration(g.clock.Bank[0]), ui.Duration(g.clock.Bank[1])}
	}
	return line
}

// Remember follows every event, and keeps the game if it has changed.
func (g *Game) Remember(event ui.Event, onScreen bool) {
	store, line := g.page.Keep, g.line()
	switch hasMoves := g.Moves.Len() > g.Imposed; {
	case !hasMoves: // a board that nobody has played on is no game yet
		g.discard()
	case g.kept.ID == "" || line.Path() != g.kept.Path():
		if g.kept.ID == "" {
			g.kept = keep.Listing{ID: strconv.Itoa(g.page.RandomInt()) + "-" + strconv.Itoa(g.page.RandomInt())}
		}
		line.At, line.Order = g.page.Now, store.NextOrder()
		g.kept.Line = store.Games.Advance(g.kept.ID, g.kept.Line, line)
	}
	if g.kept.ID != "" {
		store.Want(store.Games.ArchiveOf(g.kept.ID)) // where the game goes if another tab finishes it
	}
	_, shown := event.(mode.ScreenChanged)
	g.chosen = g.chosen || g.kept.ID != "" || shown && onScreen
}

// noteBoard lets a reload find this board. Until the player has come to it, a reload looks
// for the game last in progress instead.
func (g *Game) noteBoard() {
	if g.kept.ID == "" {
		g.kept.Line = g.line()
	}
	if g.chosen {
		g.page.Keep.Tab.Board = g.kept
	}
}

// discard removes the game from the player's, unless it is finished.
func (g *Game) discard() {
	if g.kept.ID != "" && !g.kept.Finished {
		g.page.Keep.Games.RemoveLine(g.kept.ID, g.kept.Line)
	}
	g.kept = keep.Listing{}
}

// WouldBeKept reports whether the unfinished game stays among the player's if another begins.
// It does while remembering is on, since another tab may be playing it.
func (g *Game) WouldBeKept() bool {
	return g.page.Keep.On() && (g.Players.Own() == engine.Nobody || g.hasMoved(g.Players.Own()))
}

func (g *Game) hasMoved(player engine.Player) bool {
	before, moved := mode.BeforeLastMoveOf(player, g.Moves)
	return moved && before.Len() >= g.Imposed
}

// leave makes way for another game.
func (g *Game) leave() {
	game, _ := g.page.Keep.Games.Get(g.kept.ID)
	listed := false
	for _, line := range game.Listed() {
		listed = listed || line.Same(&g.kept.Line)
	}
	if !listed || !g.WouldBeKept() {
		g.discard()
	}
}

// Follow brings the board up to date with another tab or a loaded file. It reports whether the
// game went on there, and whether it was removed, which leaves the board for the caller to reset.
func (g *Game) Follow() (changed, removed bool) {
	store := g.page.Keep
	if g.kept.ID == "" || !store.Has(store.Games.ArchiveOf(g.kept.ID)) {
		return false, false
	}
	if store.Games.Version() == g.followed {
		return false, false
	}
	g.followed = store.Games.Version()
	game, _ := store.Games.Get(g.kept.ID)
	next, found := game.Successor(&g.kept.Line)
	if !found {
		g.kept = keep.Listing{}
		return false, true
	}
	return !next.Same(&g.kept.Line) && g.take(keep.Listing{ID: g.kept.ID, Line: next}), false
}

// Restore reports whether a kept game is one of this mode's, and if so takes it up.
// The game that it replaces stays among the player's.
func (g *Game) Restore(game keep.Listing) bool {
	switch {
	case game.Mode != g.kind:
		return false
	case game.ID != "" && game.ID == g.kept.ID && game.Same(&g.kept.Line):
		return true
	case !g.take(game):
		return false
	}
	g.page.Restart()
	return true
}

// RestoreLast takes up this mode's game last in progress, if there is one.
func (g *Game) RestoreLast() bool {
	game, found := g.page.Keep.Games.LastInProgress(g.kind)
	return found && g.Restore(game)
}

// take puts a line on the board, with its clock still until the next move.
func (g *Game) take(game keep.Listing) bool {
	moves, ok := game.Replay()
	if !ok {
		g.page.Say(g.page.Text("games.damaged"))
		return false
	}
	start := moves.Prefix(0).State()
	setup := Setup{Size: start.Size(), Start: Usual}
	if opening := Start(game.Opening); opening == Given {
		setup = setup.From(start)
	} else if opening == Balanced {
		setup.Start = Balanced
	}
	if control, _ := clock.ParseControl(game.Clock); control.Timed() {
		setup.Control = control
	}
	*g = Game{
		page: g.page, kind: g.kind, Setup: setup, Players: game.Players, Level: game.Level, Seed: game.Seed,
		Moves: moves, Imposed: min(game.Imposed, moves.Len()), Drawing: setup.Start == Balanced && moves.Len() == 0,
		clock: clock.New(setup.Control), held: true, forfeit: game.Forfeit, kept: game, chosen: true, followed: -1,
	}
	for player := range engine.Player(2) {
		if setup.Control.Timed() {
			g.clock.Bank[player], g.clock.Moved[player] = clock.Duration(game.Left[player]), g.hasMoved(player)
		}
	}
	return true
}
