package board

import (
	"reversi/engine"
	"reversi/wasm/internal/ui"
)

// Ended returns the outcome that the board shows, however it came.
func (m *Model) Ended() engine.Outcome {
	if m.Edit != nil {
		return engine.Outcome{Winner: engine.Nobody}
	}
	if m.Outcome.Forfeit() {
		return m.Outcome
	}
	return m.Position.Outcome()
}

// markOutcome tells on the grid whose turn it is, or who won and how.
func (m *Model) markOutcome(grid *ui.Node) {
	outcome := m.Ended()
	if !outcome.Over() {
		grid.Set("data-turn", Side(m.Position.Player()))
		return
	}
	grid.Set("data-result", ui.Either(outcome.Winner == engine.Nobody, "draw", Side(outcome.Winner))).
		SetIf("data-ending", ui.Either(outcome.Forfeit(), string(outcome.Ending), ""))
}
