package review

import (
	"reversi/engine"
	"reversi/engine/internal/fact"
)

// findAccess looks at which of the two moves could have waited a turn.
func (c *comparison) findAccess() {
	move, best := c.played[0].cell, c.best[0].cell
	answer, answered := c.played.answer()
	bestAnswer, bestAnswered := c.best.answer()
	if !answered || !bestAnswered || bestAnswer.after.Captures(c.player, move) == nil {
		return
	}
	// A move beside an empty corner is no asset to keep.
	if _, risky := emptyCornerBeside(c.before, move); risky && !c.toTheEnd {
		return
	}
	switch {
	case isCorner(c.size, move):
		if c.best.takes(c.opponent, move) < 0 {
			c.note(fact.CornerCanWait, tempo, 68, []engine.Cell{move}, move, best)
		}
	case answer.after.At(best) == engine.Nobody && answer.after.Captures(c.player, best) == nil:
		c.note(fact.LosesAccess, reply, 44, []engine.Cell{best}, best, answer.cell, move)
	case c.best[0].after.Captures(c.opponent, move) == nil && c.played[0].after.Captures(c.opponent, best) != nil && c.played.takes(c.player, best) < 0:
		c.note(fact.SpendsReserve, reply, 42, []engine.Cell{move, best}, move, best)
	}
}
