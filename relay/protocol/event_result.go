package protocol

import (
	"strconv"

	"reversi/engine"
)

// Finished reports whether the game has a result that counts.
func (b *Board) Finished() bool { return b.Result.Conclusion != "" && b.ProposedBy == 0 }

// Forfeit returns the outcome of a game that one player lost without playing it out, or else the zero one.
func (r Result) Forfeit() (outcome engine.Outcome) {
	switch r.Conclusion {
	case Resigned:
		outcome.Ending = engine.Resignation
	case LostOnTime, NotPlayed:
		outcome.Ending = engine.OutOfTime
	default:
		return outcome
	}
	if outcome.Winner = engine.Black; r.White > r.Black {
		outcome.Winner = engine.White
	}
	return outcome
}

// Forfeit is [Result.Forfeit] for a game that has moves. An absent player who had moved has withdrawn, which is resigning.
func (r *Recording) Forfeit(result Result) engine.Outcome {
	if result.Conclusion == NotPlayed && len(r.Moves) > len("d3") {
		result.Conclusion = Resigned
	}
	return result.Forfeit()
}

// Replay returns the game, with the moves of an opening at its start.
func (r *Recording) Replay(size engine.Size) (engine.Game, error) {
	game, err := r.Start.Game(size)
	if err != nil {
		return game, err
	}
	return game.PlayTranscript(r.Moves)
}

// Points writes the points as a decimal number.
func (s Standing) Points() string {
	if s.Halves%2 == 1 {
		return strconv.Itoa(s.Halves/2) + ".5"
	}
	return strconv.Itoa(s.Halves / 2)
}

// MostRounds returns how many rounds a field can play with no rematch. In an odd one, the bye is one more opponent.
func MostRounds(players int) int { return players - 1 + players%2 }
