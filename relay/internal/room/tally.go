package room

import "reversi/engine"

// tally counts finished games by seat.
type tally struct {
	wins  [2]int
	draws int
}

// tally adds the current game to the earlier ones. It is not stored with them
// until the next begins, because an undo can still take its result back.
func (r *Room) tally() tally {
	t := r.earlier
	switch winner := r.state.Winner(); {
	case winner != engine.Nobody:
		t.wins[r.seatOf(winner)]++
	case r.state.Over():
		t.draws++
	}
	return t
}
