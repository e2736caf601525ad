package main

import (
	"slices"

	"reversi/engine"
)

// round is one step of the training.
type round struct {
	games     int
	depth     int     // of each move's search
	exactFrom int     // empties from which moves are solved
	window    int     // how many rounds of games the fit uses, this one included
	epochs    int     // passes over those games; with none, the round only plays
	rate      float64 // at which the fit starts
	// calibrationDepth is how deep the network is calibrated again; 0 keeps what it has.
	calibrationDepth int
}

// schedule returns the rounds of this run.
func (o options) schedule() []round {
	if o.refine {
		// Most rounds only play, so that an interruption loses little.
		playing := []round{{games: 50_000, depth: 6, exactFrom: 14}}
		return slices.Concat(
			slices.Repeat(playing, 8), []round{{10_000, 6, 14, 9, 1, 0.04, 6}},
			slices.Repeat(playing, 11), []round{{10_000, 6, 14, 21, 2, 0.04, 9}},
		)
	}
	if o.size == engine.Size6 {
		return []round{
			{400_000, 3, 9, 1, 2, 0.35, 6},
			{300_000, 4, 11, 2, 2, 0.2, 9},
		}
	}
	return []round{
		{840_000, 4, 12, 1, 2, 0.35, 6},
		{250_000, 4, 12, 2, 1, 0.25, 7},
		{350_000, 4, 12, 3, 2, 0.25, 7},
		{20_000, 4, 12, 3, 2, 0.06, 9},
	}
}
