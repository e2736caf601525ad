package review

import (
	"slices"

	"reversi/engine"
	"reversi/engine/internal/fact"
)

func (c *comparison) findPasses() {
	best := c.best[0].cell
	if c.best[0].after.Passed() == c.opponent && c.played[0].after.Passed() != c.opponent {
		c.note(fact.MissesPass, tempo, 82, []engine.Cell{best}, best)
	}
	blocks := func(p ply) bool { return p.after.Passed() == c.player }
	if at := slices.IndexFunc(c.quotable(c.played, c.best), blocks); at >= 0 && at < trustedPlies && !slices.ContainsFunc(c.best, blocks) {
		c.note(fact.MustPass, tempo, 76-5*at, []engine.Cell{c.played[at].cell}, c.played[at].cell, best)
	}
}

// findOrder looks for a move that was good, only not yet.
func (c *comparison) findOrder() {
	move, best := c.played[0].cell, c.best[0].cell
	if later := c.best.takes(c.player, move); later < 0 || later >= trustedPlies {
		return
	}
	if isCorner(c.size, move) {
		c.note(fact.CornerCanWait, tempo, 68, []engine.Cell{move}, move, best)
	} else if at := c.played.takes(c.opponent, best); at >= 0 && at <= 3 {
		c.note(fact.WrongOrder, reply, 52, []engine.Cell{best, move}, move, best)
	}
}

// lastIn returns the last move of a line among some cells.
func (l line) lastIn(cells []engine.Cell) ply {
	for _, p := range slices.Backward(l) {
		if slices.Contains(cells, p.cell) {
			return p
		}
	}
	return ply{player: engine.Nobody}
}

// Beyond these sizes, the last move is too far off to explain the first.
const largestRegion, mostEmpties = 6, 12

func (c *comparison) findParity() {
	if !c.toTheEnd {
		return
	}
	best := c.best[0].cell
	cells := region(c.before, c.played[0].cell)
	last := c.played.lastIn(cells)
	if len(cells)%2 == 0 && len(cells) <= largestRegion {
		filled := len(heldBy(c.played.end(), engine.Nobody, cells)) == 0
		if filled && last.player == c.opponent && c.best.lastIn(cells).player == c.player {
			c.note(fact.LosesParity, tempo, 74-2*len(cells), cells, len(cells), last.cell, best)
		}
	}
	if last := c.played[len(c.played)-1]; c.before.Empties() <= mostEmpties && last.player == c.opponent && c.best[len(c.best)-1].player == c.player {
		c.note(fact.LosesLastMove, tempo, 62-2*c.before.Empties(), []engine.Cell{last.cell}, last.cell, best)
	}
}

func (c *comparison) findWipeout() {
	if len(c.played) <= trustedPlies && c.played.end().Scores()[c.player] == 0 && c.best.end().Scores()[c.player] > 0 {
		last := c.played[len(c.played)-1].cell
		c.note(fact.Wipeout, decisive, 100, []engine.Cell{last}, last, c.best[0].cell)
	}
}
