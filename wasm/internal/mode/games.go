package mode

import (
	"reversi/engine"
	"reversi/wasm/internal/ui"
)

// Start returns a game at the standard start, on 8 × 8 unless the size is another valid one.
func Start(size engine.Size) engine.Game {
	game, err := engine.NewGame(size)
	if err != nil {
		return Start(engine.Size8)
	}
	return game
}

// BeforeLastMoveOf returns the game just before a player's last move, however
// many replies followed, and whether there is such a move.
func BeforeLastMoveOf(player engine.Player, game engine.Game) (engine.Game, bool) {
	for {
		before, err := game.Undo()
		if err != nil || before.State().Player() == player {
			return before, err == nil
		}
		game = before
	}
}

// StartsAsUsual reports whether a game begins at the standard start.
func StartsAsUsual(game engine.Game) bool {
	start := game.Prefix(0).State()
	return start.Position() == Start(start.Size()).State().Position()
}

// GameLink returns the "#…" that opens a game for review. The first move tells
// the size; without one, or from another start, the position goes in front.
func GameLink(game engine.Game) string {
	if game.Len() > 0 && StartsAsUsual(game) {
		return "game=" + game.Transcript()
	}
	return "game=" + ui.Join(" ", game.Prefix(0).State().String(), game.Transcript())
}
