package solver

// SmallEmpties is the most empty cells of a position given to a [Small].
const SmallEmpties = deepEmpties - 1

// Small solves the last moves for one thread of another search. It takes
// microseconds, so it shares no table and cannot be stopped.
type Small struct{ worker *worker }

// NewSmall returns one for a board and a way of counting, as in [Options].
func NewSmall(area uint64, official bool) Small {
	return Small{newWorker(nil, Options{Area: area, Official: official})}
}

// Value is [Solver.Value] for a position whose legal moves are given. It also
// returns the number of positions visited.
func (s Small) Value(own, opp, moves uint64, alpha, beta int) (value int, nodes uint64) {
	w := s.worker
	w.nodes = 0
	// Down from beta: what fails low gives the next value to try.
	for value = w.search(own, opp, moves, beta); value < beta && value > alpha; {
		beta = value
		value = min(beta, w.search(own, opp, moves, beta))
	}
	return value, w.nodes
}
