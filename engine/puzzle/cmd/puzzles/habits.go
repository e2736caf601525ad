package main

import (
	"slices"

	"reversi/engine"
)

var corners = []engine.Cell{0, 7, 56, 63}

// habits returns the moves that a beginner would pick, the likeliest first: any
// corner, those that flip most without touching an empty corner, and those that
// flip most of all.
func habits(s engine.State) []engine.Cell {
	legal := s.LegalMoves(s.Player())
	taken := slices.DeleteFunc(slices.Clone(legal), func(c engine.Cell) bool { return !slices.Contains(corners, c) })
	safe := slices.DeleteFunc(slices.Clone(legal), func(c engine.Cell) bool { return touchesEmptyCorner(s, c) })
	return slices.Concat(taken, flippingMost(s, safe), flippingMost(s, legal))
}

func touchesEmptyCorner(s engine.State, cell engine.Cell) bool {
	row, column := s.Size().RowColumn(cell)
	return slices.ContainsFunc(corners, func(corner engine.Cell) bool {
		r, c := s.Size().RowColumn(corner)
		return s.At(corner) == engine.Nobody && max(r-row, row-r, c-column, column-c) == 1
	})
}

func flippingMost(s engine.State, moves []engine.Cell) (greedy []engine.Cell) {
	most := 0
	for _, move := range moves {
		switch flips := len(s.Captures(s.Player(), move)); {
		case flips > most:
			most, greedy = flips, []engine.Cell{move}
		case flips == most:
			greedy = append(greedy, move)
		}
	}
	return greedy
}
