package mode

import (
	"reversi/engine"
	"reversi/wasm/internal/news"
)

// PlayWanted asks for a game from a position. The mode that serves it opens its
// dialog, where the player can still cancel.
type PlayWanted struct {
	Start engine.State
	// Against is [news.Computer], [news.Opponent] for a friend in a room, or empty
	// for two players on this device.
	Against news.Role
}
