package review_test

import (
	"context"
	"fmt"

	"reversi/engine"
	"reversi/engine/ai"
	"reversi/engine/ai/knowledge"
	"reversi/engine/review"
)

func Example() {
	game, err := engine.Replay(engine.Size8, "e6f4e3f6g5d6e7f5c5")
	if err != nil {
		panic(err)
	}
	k, err := knowledge.For(engine.Size8)
	if err != nil {
		panic(err)
	}
	moves, err := review.Options{Official: true}.Game(context.Background(), ai.New(k), game, review.Fair, review.Fair, nil)
	if err != nil {
		panic(err)
	}
	worst := review.TurningPoints(moves, engine.White)[0]
	fmt.Println(worst+1, engine.Size8.Square(moves[worst].Played.Move), moves[worst].Reasons[0].Kind)
	// Output: 8 f5 wipeout
}
