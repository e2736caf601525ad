package review

import (
	"slices"

	"reversi/engine"
	"reversi/engine/internal/fact"
)

func (c *comparison) findCorners() {
	// A corner given for another is a trade, and not what went wrong.
	behind := c.cornerBalance(c.quotable(c.played, c.best)) < c.cornerBalance(c.quotable(c.best, c.played))
	for _, corner := range cornersOf(c.size) {
		if c.before.At(corner.cell) == engine.Nobody && corner.cell != c.played[0].cell {
			c.findCornerLost(corner, behind)
			c.findCornerMissed(corner.cell, behind)
		}
	}
}

func (c *comparison) cornerBalance(l line) int {
	balance := 0
	for _, corner := range cornersOf(c.size) {
		switch l.end().At(corner.cell) {
		case c.player:
			balance++
		case c.opponent:
			balance--
		}
	}
	return balance
}

func (c *comparison) findCornerLost(corner corner, behind bool) {
	best, cells := c.best[0].cell, []engine.Cell{corner.cell}
	taken := c.played.takes(c.opponent, corner.cell)
	if taken < 0 || best == corner.cell {
		return
	}
	captures := c.played[0].after.Captures(c.opponent, corner.cell)
	opened := captures != nil && c.best[0].after.Captures(c.opponent, corner.cell) == nil
	if c.best.takes(c.opponent, corner.cell) >= 0 {
		if opened && taken == 1 {
			c.note(fact.GivesCornerEarly, corners, 66, cells, corner.cell, best)
		}
	} else if opened {
		if slices.Contains(captures, corner.diagonal[1]) {
			run := without(corner.diagonal, without(corner.diagonal, captures))
			c.note(fact.OpensDiagonal, corners, 92, append(cells, run...), corner.cell, best)
		} else {
			c.note(fact.GivesCorner, corners, 92, cells, corner.cell, best)
		}
	} else if at := c.quotable(c.played, c.best).takes(c.opponent, corner.cell); at >= 0 && behind {
		c.note(fact.LosesCorner, corners, 84-4*at, cells, corner.cell, best)
	}
}

func (c *comparison) findCornerMissed(corner engine.Cell, behind bool) {
	at := c.quotable(c.best, c.played).takes(c.player, corner)
	if at < 0 || c.played.takes(c.player, corner) >= 0 {
		return
	}
	if at == 0 {
		c.note(fact.MissesCorner, corners, 90, []engine.Cell{corner}, corner)
	} else if behind {
		c.note(fact.MissesLaterCorner, corners, 80-4*at, []engine.Cell{corner}, corner, c.best[0].cell)
	}
}

func (c *comparison) findRiskyCell() {
	move := c.played[0].cell
	corner, risky := emptyCornerBeside(c.before, move)
	if _, alsoBest := emptyCornerBeside(c.before, c.best[0].cell); !risky || alsoBest {
		return
	}
	// Where the lines show that corner is not at stake, the warning would mislead.
	if c.played.takes(c.player, corner.cell) >= 0 || c.best.takes(c.opponent, corner.cell) >= 0 ||
		c.toTheEnd && c.played.takes(c.opponent, corner.cell) < 0 {
		return
	}
	// So it would if the move is right a moment later.
	if at := c.best.takes(c.player, move); at >= 0 && at <= 2 {
		return
	}
	if cells := []engine.Cell{move, corner.cell}; move == corner.diagonal[1] {
		c.note(fact.XSquare, riskyCell, 86, cells, move, corner.cell)
	} else {
		c.note(fact.CSquare, riskyCell, 56, cells, move, corner.cell)
	}
}

func (c *comparison) findSacrifice() {
	for _, corner := range without(openCorners(c.best[0].after, c.opponent), openCorners(c.played[0].after, c.opponent)) {
		if at := c.quotable(c.best, c.played).takes(c.opponent, corner); at >= 0 && at <= 3 && corner != c.played[0].cell {
			c.note(fact.MissesSacrifice, corners, 60, []engine.Cell{corner}, corner, c.best[0].cell)
		}
	}
}

// findDiagonal looks for a long diagonal that makes a move beside its corner safe.
func (c *comparison) findDiagonal() {
	for _, corner := range cornersOf(c.size)[:2] {
		last := len(corner.diagonal) - 1
		inner := corner.diagonal[1:last]
		controls := func(s engine.State) bool {
			return s.At(corner.cell) == engine.Nobody && s.At(corner.diagonal[last]) == engine.Nobody && len(heldBy(s, c.opponent, inner)) == 0
		}
		after := c.best[0].after
		if controls(after) && !controls(c.played[0].after) && len(heldBy(after, c.player, []engine.Cell{inner[0], inner[len(inner)-1]})) > 0 {
			c.note(fact.MissesDiagonal, corners, 62, inner, corner.cell, corner.diagonal[last], c.best[0].cell)
		}
	}
}

func (c *comparison) findForcedXSquare() {
	onXSquare := func(p ply) bool {
		corner, risky := emptyCornerBeside(p.before, p.cell)
		return p.player == c.player && risky && p.cell == corner.diagonal[1]
	}
	played := c.quotable(c.played, c.best)
	at := slices.IndexFunc(played, onXSquare)
	if at <= 0 || at >= trustedPlies || slices.ContainsFunc(c.best, onXSquare) {
		return
	}
	// A move that wins its corner was a choice, not a last resort.
	if corner, _ := emptyCornerBeside(played[at].before, played[at].cell); c.played.takes(c.player, corner.cell) < 0 {
		c.note(fact.ForcedXSquare, riskyCell, 50-2*at, []engine.Cell{played[at].cell, corner.cell}, played[at].cell, corner.cell, c.best[0].cell)
	}
}
