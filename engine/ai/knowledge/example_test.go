package knowledge_test

import (
	"context"
	"fmt"

	"reversi/engine"
	"reversi/engine/ai"
	"reversi/engine/ai/knowledge"
)

func Example() {
	k, _ := knowledge.For(engine.Size8)
	game, _ := engine.Replay(engine.Size8, knowledge.Openings()[0])
	reply, _ := ai.New(k).Choose(context.Background(), game.State(), 3, 0, 1)
	game, err := game.Play(reply.Move)
	fmt.Println(game.Len(), err)
	// Output: 9 <nil>
}
