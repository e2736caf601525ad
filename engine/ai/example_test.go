package ai_test

import (
	"context"
	"fmt"

	"reversi/engine"
	"reversi/engine/ai"
	"reversi/engine/ai/knowledge"
)

func Example() {
	k, _ := knowledge.For(engine.Size6)
	game, _ := engine.Replay(engine.Size6, "c2b4c5d2e4e3d1c1b1d5d6f4b3b2f3f2")
	// Without a limit, the search goes on to a proof.
	report, _ := ai.New(k).Search(context.Background(), game.State().Position(), ai.Limits{}, nil)
	fmt.Println(report.Variations[0].Discs, report.Exact())
	// Output: -4 true
}
