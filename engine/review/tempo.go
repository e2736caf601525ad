package review

import (
	"slices"

	"reversi/engine"
)

func (c *comparison) findPasses() {
	best := c.best[0].cell
	if c.best[0].after.Passed() == c.opponent && c.played[0].after.Passed() != c.opponent {
		c.note(MissesPass, tempo, 82, []engine.Cell{best}, best)
	}
	blocks := func(p ply) bool { return p.after.Passed() == c.player }
	if at := slices.IndexFunc(c.quotable(c.played, c.best), blocks); at >= 0 && at < trustedPlies && !slices.ContainsFunc(c.best, blocks) {
		c.note(MustPass, tempo, 76-5*at, []engine.Cell{c.played[at].cell}, c.played[at].cell, best)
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

func (c *comparison) findParity() {
	// Beyond these sizes, the last move is too far off to explain the first.
	const largestRegion, mostEmpties = 6, 12
	if !c.toTheEnd {
		return
	}
	best := c.best[0].cell
	cells := region(c.before, c.played[0].cell)
	last := c.played.lastIn(cells)
	if len(cells)%2 == 0 && len(cells) <= largestRegion {
		filled := len(heldBy(c.played.end(), engine.Nobody, cells)) == 0
		if filled && last.player == c.opponent && c.best.lastIn(cells).player == c.player {
			c.note(LosesParity, tempo, 74-2*len(cells), cells, len(cells), last.cell, best)
		}
	}
	if last := c.played[len(c.played)-1]; c.before.Empties() <= mostEmpties && last.player == c.opponent && c.best[len(c.best)-1].player == c.player {
		c.note(LosesLastMove, tempo, 62-2*c.before.Empties(), []engine.Cell{last.cell}, last.cell, best)
	}
}
