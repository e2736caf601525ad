// Command searcher stands in for the worker's module, under its loader. Unlike the worker,
// it tells how many nodes a search took, and how long.
package main

import (
	"context"
	"math/rand/v2"
	"syscall/js"
	"time"

	"reversi/engine"
	"reversi/engine/ai"
)

var self = js.Global()

func main() {
	weights := make(chan []byte, 1)
	self.Call("downloadBytes", self.Get("assets").Get("weights8")).Call("then", js.FuncOf(func(_ js.Value, arguments []js.Value) any {
		file := make([]byte, arguments[0].Length())
		js.CopyBytesToGo(file, arguments[0])
		weights <- file
		return nil
	}))
	searcher := ai.New(must(ai.Load(engine.Size8, <-weights, nil)))
	listener := js.FuncOf(func(_ js.Value, arguments []js.Value) any {
		answer(searcher, arguments[0].Get("data"))
		return nil
	})
	self.Set("onmessage", listener)
	self.Get("early").Call("forEach", listener)
	select {}
}

func answer(searcher *ai.Engine, request js.Value) {
	position := seededPosition(searcher, request.Get("Seed").Int(), request.Get("Empties").Int())
	limits := ai.Limits{Depth: request.Get("Depth").Int(), Certainty: request.Get("Certainty").Int(), Best: 2, Repeatable: true}
	start := time.Now()
	report := must(searcher.Search(context.Background(), position.Position(), limits, nil))
	self.Call("postMessage", map[string]any{"Report": report.String(), "Seconds": time.Since(start).Seconds(), "Nodes": report.Nodes})
}

// seededPosition plays a few random moves, and then sensible ones, which depend on the weights alone.
func seededPosition(searcher *ai.Engine, seed, empties int) engine.State {
	const randomMoves = 6
	game, random := must(engine.NewGame(engine.Size8)), rand.New(rand.NewPCG(uint64(seed), 0))
	for game.State().Empties() > empties {
		moves := must(searcher.Search(context.Background(), game.State().Position(), ai.Limits{Depth: 1, Best: ai.AllMoves, Repeatable: true}, nil)).Variations
		choice := 0
		if game.Len() < randomMoves {
			choice = random.IntN(len(moves))
		}
		game = must(game.Play(moves[choice].Move))
	}
	return game.State()
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
