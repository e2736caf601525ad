// Package turning picks the turning points of a reviewed game. It imports no
// search, so a page that only holds the losses can link it.
package turning

import "slices"

// Three are as many as a player takes away from one game.
const most = 3

// Points takes the discs lost by each move that is one of the player's mistakes,
// and zero for any other. It returns the indexes of at most three, the costliest
// first, and of equal ones the earliest.
func Points(losses []int) (moves []int) {
	for move, loss := range losses {
		at := len(moves)
		for at > 0 && losses[moves[at-1]] < loss {
			at--
		}
		if loss > 0 {
			moves = slices.Insert(moves, at, move)
		}
	}
	return moves[:min(len(moves), most)]
}
