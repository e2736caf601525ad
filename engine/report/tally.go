package report

import (
	"reversi/engine"
	"reversi/engine/review"
)

// The phases are the thirds of a game that fills the board.
const (
	Opening = "opening"
	Midgame = "midgame"
	Ending  = "ending"
)

var phases = [...]string{Opening, Midgame, Ending}

func phaseOf(s engine.State) string {
	const startingDiscs = 4
	moves := s.Size().Cells() - startingDiscs
	return phases[max(0, moves-s.Empties())*len(phases)/moves]
}

// tally is what one side lost in one game.
type tally struct {
	// total is over all moves, and inMistakes over the mistakes alone.
	total, inMistakes float64
	// byPhase has no entry for a phase in which the side made no move of its own.
	byPhase, byKind map[string]float64
	byReason        map[review.Kind]int
}

// count returns the tally of each colour.
func count(game engine.Game, imposed int, judged Judgement) (sides [2]tally) {
	for i := range sides {
		sides[i] = tally{byPhase: map[string]float64{}, byKind: map[string]float64{}, byReason: map[review.Kind]int{}}
	}
	for i := game.Len() - 1; i >= max(imposed, 0); i-- {
		game, _ = game.Undo() // cannot fail before the start
		side, loss := &sides[game.State().Player()], judged[i]
		discs := float64(loss.Discs)
		side.total += discs
		side.byPhase[phaseOf(game.State())] += discs
		if loss.Discs >= review.MistakeLoss {
			side.inMistakes += discs
			side.byKind[kindOf(loss.Reason)] += discs
			side.byReason[loss.Reason] += loss.Discs
		}
	}
	return sides
}
