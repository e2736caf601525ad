package main

import (
	"slices"

	"reversi/engine"
)

// round is one step of the training.
type round struct {
	games     int
	depth     int // of each move's search
	exactFrom int // empties from which moves are solved
	window    int // how many rounds of games the fit uses, this one included
	epochs    int // passes over those games
	// spreadDepth is how deep ProbCut's spreads are measured again; 0 keeps them.
	spreadDepth int
}

// scheduleOf returns the rounds for a board. Each carries knowledge only a few
// moves back from the solved endings, so the first are many and cheap.
func scheduleOf(size engine.Size) []round {
	if size == engine.Size6 {
		return slices.Concat(
			repeat(12, round{5_000, 2, 8, 2, 1, 7}),
			repeat(8, round{25_000, 4, 11, 2, 1, 0}),
			repeat(1, round{25_000, 4, 11, 6, 2, 9}),
		)
	}
	return slices.Concat(
		repeat(24, round{5_000, 2, 8, 2, 1, 7}),
		repeat(12, round{20_000, 4, 11, 2, 1, 8}),
		repeat(7, round{60_000, 4, 12, 2, 1, 9}),
		repeat(6, round{25_000, 6, 14, 3, 1, 0}),
	)
}

// repeat measures the spreads only after the last of the rounds.
func repeat(times int, r round) []round {
	rounds := slices.Repeat([]round{r}, times)
	for i := range times - 1 {
		rounds[i].spreadDepth = 0
	}
	return rounds
}
