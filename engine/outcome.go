package engine

// Ending is the way in which a game ended.
type Ending string

// The endings. Their values never change.
const (
	Unfinished  Ending = ""
	OnBoard     Ending = "board" // neither side can move
	Resignation Ending = "resignation"
	OutOfTime   Ending = "time"
)

// Outcome is who won a game, and how. The zero Outcome is that of a game still
// being played.
type Outcome struct {
	// Winner is Nobody in a draw. It means nothing while the game is unfinished.
	Winner Player
	Ending Ending
}

// Over reports whether the game has ended, in whatever way.
func (o Outcome) Over() bool { return o.Ending != Unfinished }

// Forfeit reports whether the loser resigned or ran out of time, so that the
// discs do not tell the result.
func (o Outcome) Forfeit() bool {
	return o.Winner.isSide() && (o.Ending == Resignation || o.Ending == OutOfTime)
}

// Outcome returns the result on the board, or the zero Outcome before the end.
func (s State) Outcome() Outcome {
	if !s.over {
		return Outcome{}
	}
	return Outcome{Winner: s.Winner(), Ending: OnBoard}
}
