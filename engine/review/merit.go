package review

import (
	"slices"

	"reversi/engine"
	"reversi/engine/ai"
)

// Merit returns a checked fact that speaks for a move which a search has found
// best, and whether there is one. Its kinds are not those of mistakes, and its
// first blank is the move. docs/review.md lists them.
func Merit(s engine.State, best ai.Value) (Reason, bool) {
	l := replay(s, best.Line)
	if len(l) == 0 {
		return Reason{}, false
	}
	c := choice{ply: l[0], size: s.Size(), opponent: s.Player().Opponent(), line: l, toTheEnd: best.Exact && l.end().Over()}
	for _, cell := range without(s.LegalMoves(s.Player()), []engine.Cell{c.cell}) {
		c.others = append(c.others, replay(s, []engine.Cell{cell})...)
	}
	for _, find := range [...]func() Reason{c.decisive, c.aboutCorners, c.aboutEdges, c.aboutParity, c.aboutMobility, c.aboutSafety} {
		if r := find(); r.Kind != "" {
			return r, true
		}
	}
	return Reason{}, false
}

// choice sets a move against the other legal ones.
type choice struct {
	ply
	size     engine.Size
	opponent engine.Player
	line     line
	toTheEnd bool
	others   []ply
}

func (c *choice) merit(kind Kind, cells []engine.Cell, blanks ...any) Reason {
	return newReason(c.size, kind, append([]engine.Cell{c.cell}, cells...), append([]any{c.cell}, blanks...))
}

// span returns the least and the most of a count over the other moves.
func (c *choice) span(count func(ply) int) (least, most int) {
	least = c.size.Cells()
	for _, other := range c.others {
		least, most = min(least, count(other)), max(most, count(other))
	}
	return least, most
}

func (c *choice) decisive() Reason {
	switch {
	case wipesOut(c.after, c.player):
		return c.merit("wipes-out", nil)
	case len(c.others) == 0:
		return c.merit("only-move", nil)
	case isCorner(c.size, c.cell):
		return c.merit("takes-corner", nil)
	case c.after.Passed() == c.opponent:
		return c.merit("forces-pass", nil)
	}
	return Reason{}
}

func (c *choice) aboutCorners() Reason {
	if threatened := openCorners(c.before, c.opponent); len(threatened) > 0 && len(openCorners(c.after, c.opponent)) == 0 {
		return c.merit("guards-corner", threatened[:1], threatened[0])
	}
	soon := c.line[:min(len(c.line), trustedPlies)]
	at := slices.IndexFunc(soon, func(p ply) bool { return isCorner(c.size, p.cell) })
	if at < 0 || soon[at].player != c.player {
		return Reason{}
	}
	corner := soon[at].cell
	if c.before.Captures(c.player, corner) != nil {
		return c.merit("keeps-corner", []engine.Cell{corner}, corner)
	}
	return c.merit("wins-corner", []engine.Cell{corner}, corner)
}

func (c *choice) aboutEdges() Reason {
	if cells := wedge(c.ply); cells != nil && c.before.Empties() >= fewestEmptiesForWedge {
		return c.merit("wedges", cells[1:], cells[1], cells[2])
	}
	if gained := without(anchored(c.after, c.player), anchored(c.before, c.player)); len(gained) >= 2 {
		return c.merit("adds-stable", gained, len(gained))
	}
	return Reason{}
}

func (c *choice) aboutParity() Reason {
	cells := region(c.before, c.cell)
	switch {
	case !c.toTheEnd || len(cells) > largestRegion || len(cells)%2 == 0 || c.line.lastIn(cells).player != c.player:
		return Reason{}
	case len(cells) == 1:
		return c.merit("fills-hole", nil)
	}
	return c.merit("takes-parity", cells[1:], len(cells))
}

func (c *choice) aboutMobility() Reason {
	if c.before.Empties() < fewestEmptiesToCount {
		return Reason{}
	}
	replies := func(p ply) int { return len(p.after.LegalMoves(c.opponent)) }
	least, most := c.span(replies)
	if replies(c.ply) < least {
		return c.merit("limits-moves", c.after.LegalMoves(c.opponent), replies(c.ply), most)
	}
	if len(outerFlips(c.ply)) == 0 {
		return c.merit("quiet", c.after.Flipped())
	}
	exposed := func(p ply) int { return len(frontier(p.after, c.player)) }
	if least, most := c.span(exposed); exposed(c.ply) <= least && exposed(c.ply) < most {
		return c.merit("small-frontier", frontier(c.after, c.player), exposed(c.ply), most)
	}
	if len(without(c.after.LegalMoves(c.opponent), c.before.LegalMoves(c.opponent))) == 0 {
		return c.merit("opens-nothing", nil)
	}
	if replies(c.ply)+2 <= most {
		return c.merit("limits-moves", c.after.LegalMoves(c.opponent), replies(c.ply), most)
	}
	return Reason{}
}

func (c *choice) aboutSafety() Reason {
	at := slices.IndexFunc(c.others, func(p ply) bool { return len(openCorners(p.after, c.opponent)) > 0 })
	if at >= 0 && len(openCorners(c.after, c.opponent)) == 0 {
		return c.merit("gives-no-corner", nil, c.others[at].cell)
	}
	if c.toTheEnd {
		return c.merit("counted", nil, c.line.end().Scores()[c.player], c.line.end().Scores()[c.opponent])
	}
	if gained := without(c.after.LegalMoves(c.player), c.before.LegalMoves(c.player)); len(gained) > 0 {
		return c.merit("prepares-move", gained[:1], gained[0])
	}
	return Reason{}
}
