package room

import (
	"reversi/engine"
	"reversi/relay/protocol"
)

// tally counts finished games by seat.
type tally struct {
	wins  [2]int
	draws int
	// These are among the wins.
	onTime, byResignation [2]int
}

// tally adds the current game to the earlier ones. It is not stored with them
// until the next begins, because an undo can still take its result back.
func (r *Room) tally() tally {
	t := r.earlier
	outcome := r.match.Outcome()
	winner := r.seatOf(outcome.Winner)
	switch {
	case !outcome.Over() || r.unplayed() == protocol.NeitherCame:
		return t
	case outcome.Winner == engine.Nobody:
		t.draws++
		return t
	case outcome.Ending == engine.OutOfTime:
		t.onTime[winner]++
	case outcome.Ending == engine.Resignation:
		t.byResignation[winner]++
	}
	t.wins[winner]++
	return t
}
