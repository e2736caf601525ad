package main

import "reversi/engine"

// round is one step of the training.
type round struct {
	games     int
	depth     int     // of each move's search
	exactFrom int     // empties from which moves are solved
	window    int     // how many rounds of games the fit uses, this one included
	epochs    int     // passes over those games
	rate      float64 // at which the fit starts
	// calibrationDepth is how deep the network is calibrated again; 0 keeps what it has.
	calibrationDepth int
}

// scheduleOf returns the rounds for a board.
func scheduleOf(size engine.Size) []round {
	if size == engine.Size6 {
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
