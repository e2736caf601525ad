package review

import (
	"slices"

	"reversi/engine"
	"reversi/engine/internal/fact"
)

// Among the last moves, any hole left in an edge looks like a wedge.
const fewestEmptiesForWedge = 8

func (c *comparison) findWedges() {
	if c.before.Empties() < fewestEmptiesForWedge {
		return
	}
	if cells := wedge(c.best[0]); cells != nil && wedge(c.played[0]) == nil && c.played.takes(c.player, cells[0]) < 0 {
		c.note(fact.MissesWedge, edges, 64, cells, cells[0], cells[1], cells[2])
	}
	wedges := func(p ply) bool { return p.player == c.opponent && wedge(p) != nil }
	for at, p := range c.quotable(c.played, c.best) {
		if at > 3 || !wedges(p) {
			continue
		}
		// Both neighbours are on the board shown, and the best line has no such wedge.
		cells := wedge(p)
		also := slices.ContainsFunc(c.best, func(b ply) bool { return wedges(b) && b.cell == p.cell })
		if !also && len(heldBy(c.played[0].after, c.player, cells)) == 2 {
			c.note(fact.AllowsWedge, edges, 72-4*at, cells, cells[0], cells[1], cells[2])
		}
	}
}

func (c *comparison) findEdges() {
	best := c.best[0].cell
	could, has := anchored(c.best[0].after, c.player), anchored(c.played[0].after, c.player)
	// Discs that the played line secures a little later were not missed.
	if missed := without(could, anchored(c.played.end(), c.player)); len(could) >= len(has)+2 && len(missed) >= 2 {
		c.note(fact.MissesStable, edges, 58+2*len(missed), without(could, has), best, len(could), len(has))
	}
	if !c.toTheEnd {
		return
	}
	gainOn := func(edge []engine.Cell) (lost, kept int) {
		return len(heldBy(c.played.end(), c.opponent, edge)), len(heldBy(c.best.end(), c.opponent, edge))
	}
	balance := 0
	for _, edge := range edgesOf(c.size) {
		lost, kept := gainOn(edge)
		balance += lost - kept
	}
	for _, edge := range edgesOf(c.size) {
		// An edge given for another is a trade.
		if lost, kept := gainOn(edge); 2*lost > len(edge) && lost-kept >= 3 && balance >= 2 {
			c.note(fact.LosesEdge, edges, 46+3*(lost-kept), edge, edge[0], edge[len(edge)-1], lost, kept, best)
		}
	}
}

func (c *comparison) findUnbalancedEdge() {
	for _, corner := range cornersOf(c.size) {
		for _, edge := range corner.edges {
			last := len(edge) - 1
			unbalanced := func(s engine.State) bool {
				return len(heldBy(s, engine.Nobody, edge)) == 3 && len(heldBy(s, c.player, edge[1:last-1])) == last-2
			}
			if unbalanced(c.played[0].after) && !slices.ContainsFunc(c.best, func(p ply) bool { return unbalanced(p.after) }) {
				c.note(fact.UnbalancedEdge, edges, 54, edge[1:last], edge[last-1], corner.cell, c.best[0].cell)
			}
		}
	}
}
