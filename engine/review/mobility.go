package review

import (
	"slices"

	"reversi/engine"
	"reversi/engine/internal/fact"
)

// Near the end, counts of moves and of discs no longer say who is doing well.
const fewestEmptiesToCount = 12

func (c *comparison) findMobility() {
	best := c.best[0].cell
	if c.before.Empties() < fewestEmptiesToCount {
		return
	}
	given, denied := c.played[0].after.LegalMoves(c.opponent), c.best[0].after.LegalMoves(c.opponent)
	if extra := len(given) - len(denied); extra >= 2 && 4*len(given) >= 5*len(denied) && len(denied) > 0 {
		c.note(fact.GivesMoves, mobility, 30+60*extra/len(given), without(given, denied), len(given), len(denied), best)
	}

	answer, answered := c.played.answer()
	bestAnswer, bestAnswered := c.best.answer()
	// A reply in the best move's own cell is told more plainly as that.
	if !answered || !bestAnswered || answer.cell == best {
		return
	}
	left, kept := answer.after.LegalMoves(c.player), bestAnswer.after.LegalMoves(c.player)
	if fewer := len(kept) - len(left); fewer >= 2 && 3*len(kept) >= 4*len(left) && len(left) > 0 {
		c.note(fact.FewMoves, mobility, 28+60*fewer/len(kept), []engine.Cell{answer.cell}, answer.cell, len(left), len(kept), best)
	}
}

// findSafeMoves counts as players do once the corners are near: a move beside an
// empty one is not a real choice.
func (c *comparison) findSafeMoves() {
	best := c.best[0].cell
	if c.before.Empties() < fewestEmptiesToCount {
		return
	}
	given, denied := safeMoves(c.played[0].after, c.opponent), safeMoves(c.best[0].after, c.opponent)
	if clearlyMore(given, denied) {
		c.note(fact.GivesSafeMoves, mobility, 26+30*(len(given)-len(denied))/len(given), without(given, denied), len(given), len(denied), best)
	}
	for at := 1; at < min(len(c.played), len(c.best), trustedPlies); at += 2 {
		played, better := c.played[at], c.best[at]
		if played.player != c.opponent || better.player != c.opponent || played.cell == best {
			return
		}
		if left, kept := safeMoves(played.after, c.player), safeMoves(better.after, c.player); clearlyMore(kept, left) {
			c.note(fact.FewSafeMoves, mobility, 26-at+30*(len(kept)-len(left))/len(kept), []engine.Cell{played.cell}, played.cell, len(left), len(kept), best)
			return
		}
	}
}

// findSqueeze looks for the opponent running short later in the best line.
func (c *comparison) findSqueeze() {
	if c.before.Empties() < fewestEmptiesToCount {
		return
	}
	for at := 2; at < min(len(c.played), len(c.best), trustedPlies); at += 2 {
		played, better := c.played[at], c.best[at]
		if played.player != c.player || better.player != c.player {
			return
		}
		if given, denied := safeMoves(played.after, c.opponent), safeMoves(better.after, c.opponent); clearlyMore(given, denied) {
			c.note(fact.MissesSqueeze, mobility, 20-at+30*(len(given)-len(denied))/len(given), []engine.Cell{c.best[0].cell}, better.cell, len(denied), len(given), c.best[0].cell)
			return
		}
	}
}

func (c *comparison) findQuietReply() {
	answer, answered := c.played.answer()
	if !answered || c.before.Empties() < fewestEmptiesToCount || len(outerFlips(answer)) > 0 {
		return
	}
	after := c.best[0].after
	quiet := func(cell engine.Cell) bool { return len(outerFlips(replay(after, []engine.Cell{cell})[0])) == 0 }
	if !slices.ContainsFunc(after.LegalMoves(c.opponent), quiet) {
		c.note(fact.GivesQuiet, reply, 47, []engine.Cell{answer.cell}, answer.cell, c.best[0].cell)
	}
}

// clearlyMore reports whether there are half as many moves again, and two more or
// some against none.
func clearlyMore(many, few []engine.Cell) bool {
	return len(many) >= len(few)+2 && 2*len(many) >= 3*len(few) || len(few) == 0 && len(many) > 0
}

// findFlips looks at which discs the two moves flip, which is what a player can
// check before moving.
func (c *comparison) findFlips() {
	if c.before.Empties() < fewestEmptiesToCount {
		return
	}
	played, best := c.played[0], c.best[0]
	switch outer, fewer := outerFlips(played), outerFlips(best); {
	case len(outer) > 0 && len(fewer) == 0:
		c.note(fact.MissesQuiet, shape, min(46+5*len(outer), 70), outer, best.cell)
	case flipDirections(played) > 1 && flipDirections(best) == 1 && len(outer) > len(fewer):
		c.note(fact.ManyDirections, shape, 36+5*flipDirections(played), played.after.Flipped(), flipDirections(played), best.cell)
	}
}

func (c *comparison) findShape() {
	best := c.best[0].cell
	if c.toTheEnd {
		return
	}
	exposed, spared := frontier(c.played[0].after, c.player), frontier(c.best[0].after, c.player)
	extra := len(exposed) - len(spared)
	if extra >= 2 {
		c.note(fact.Frontier, shape, min(32+5*extra, 70), without(exposed, spared), len(exposed), len(spared), best)
	}
	many, few := c.played[0].after.Flipped(), c.best[0].after.Flipped()
	if len(many) >= len(few)+3 && extra > 0 && 2*c.before.Empties() > c.size.Cells() {
		c.note(fact.Greedy, shape, min(36+5*(len(many)-len(few)), 72), many, len(many), len(few), best)
	}
}

// findReply looks at why the opponent's best answer is there to be played.
func (c *comparison) findReply() {
	answer, answered := c.played.answer()
	if !answered || c.best[0].after.Captures(c.opponent, answer.cell) != nil {
		return
	}
	// Praise for a cell that other reasons warn against would only puzzle.
	if corner, risky := emptyCornerBeside(c.before, answer.cell); risky && answer.cell == corner.diagonal[1] {
		return
	}
	switch best, cells := c.best[0].cell, []engine.Cell{answer.cell}; {
	case answer.cell == best:
		c.note(fact.LeavesKeyCell, reply, 50, cells, best)
	case c.before.Captures(c.opponent, answer.cell) == nil:
		c.note(fact.OpensReply, reply, 45, cells, answer.cell, best)
	default:
		c.note(fact.LeavesThreat, reply, 48, cells, answer.cell, best)
	}
}
