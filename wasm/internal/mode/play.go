package mode

import (
	"reversi/engine"
	"reversi/wasm/internal/news"
)

// ScreenChanged follows the showing or closing of a mode, so that the others can stop or go on.
type ScreenChanged struct{}

// PlayWanted asks for a game from a position. The mode that serves it opens its
// dialog, where the player can still cancel.
type PlayWanted struct {
	Start engine.State
	// Against is [news.Computer], [news.Opponent] for a friend in a room, or empty
	// for two players on this device.
	Against news.Role
}
