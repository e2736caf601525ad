package review

import (
	"reversi/engine"
	"reversi/engine/internal/fact"
)

// findSweeps looks, in an ending, for one move that gains many discs for good.
func (c *comparison) findSweeps() {
	if !c.toTheEnd {
		return
	}
	best := c.best[0].cell
	if cell, kept := sweep(c.played, c.best, c.opponent); kept != nil {
		c.note(fact.AllowsSweep, counting, min(34+3*len(kept), 60), append([]engine.Cell{cell}, kept...), cell, len(kept), best)
	}
	if cell, kept := sweep(c.best, c.played, c.player); kept != nil {
		c.note(fact.MissesSweep, counting, min(33+3*len(kept), 60), append([]engine.Cell{cell}, kept...), cell, len(kept), best)
	}
}

// sweep returns the early move of a player in l that flips the most discs which are
// never flipped back, and which the player lacks at the end of the other line.
func sweep(l, other line, player engine.Player) (cell engine.Cell, most []engine.Cell) {
	const fewest = 3
	for at, p := range l[:min(len(l), trustedPlies)] {
		kept := without(p.after.Flipped(), heldBy(other.end(), player, p.after.Flipped()))
		for _, later := range l[at+1:] {
			kept = without(kept, later.after.Flipped())
		}
		if p.player == player && len(kept) >= max(fewest, len(most)+1) {
			cell, most = p.cell, kept
		}
	}
	return cell, most
}
