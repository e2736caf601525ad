package eval

import "reversi/engine/internal/bitboard"

// Stages is the number of parts into which a game is divided.
const Stages = 13

// SpreadDepths bounds the depths for which errors of prediction are measured.
const SpreadDepths = 13

// Spreads tells how far a shallow search misses a deep one: the root mean
// square of the difference, in units of score. Zero means not measured.
type Spreads struct {
	// Static and Midgame are by stage and by the deep search's depth. They are
	// for the static score and for the shallow search that goes with that depth.
	Static, Midgame [Stages][SpreadDepths]uint8
	// Endgame is by stage and by the shallow search's depth; the deep search
	// goes to the end of the game.
	Endgame [Stages][SpreadDepths]uint8
}

// Stage returns the stage of a position, counted back from the end of the game.
func (b Board) Stage(empties int) int {
	if b.Area == bitboard.Area8 {
		empties /= 2
	}
	return max(0, min(Stages-1, empties/2-1))
}

func (s *Spreads) rows() (rows [][]uint8) {
	for stage := range Stages {
		rows = append(rows, s.Static[stage][:], s.Midgame[stage][:], s.Endgame[stage][:])
	}
	return rows
}
