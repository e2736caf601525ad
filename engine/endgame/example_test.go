package endgame_test

import (
	"fmt"

	"reversi/engine"
	"reversi/engine/endgame"
)

// Ten cells before the end of the perfect 6 × 6 game, which Black loses 16–20.
func Example() {
	game, _ := engine.Replay(engine.Size6, "c2b4c5d2e4e3d1c1b1d5d6f4b3b2f3f2e2b6a4c6a6a2")
	state := game.State()
	for !state.Over() {
		move, _ := endgame.Best(state)
		state, _ = state.Play(move)
	}
	_, lead := endgame.Best(game.State())
	fmt.Println(lead, state.Scores())
	// Output: -4 [16 20]
}
