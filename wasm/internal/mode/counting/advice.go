package counting

import (
	"reversi/engine"
	"reversi/engine/endgame"
	"reversi/wasm/internal/mode"
)

// advice tells whether a finished game calls for the drill. It keeps its last answer, which took a search.
type advice struct {
	ending engine.State
	// lead is that of the side to move there, with perfect play.
	lead int
}

// lostAtTheEnd reports whether the player lost a game that was theirs to win when as many cells
// were empty as the drill ever asks about.
func (a *advice) lostAtTheEnd(s *mode.Screen) bool {
	end, own := s.Game.State(), s.Players.Own()
	if end.Winner() != own.Opponent() || end.Empties() >= mostEmpties {
		return false
	}
	if ending := s.Game.Prefix(max(0, s.Game.Len()+end.Empties()-mostEmpties)).State(); ending != a.ending {
		_, a.lead = endgame.Best(ending)
		a.ending = ending
	}
	return a.lead != 0 && (a.lead > 0) == (a.ending.Player() == own)
}
