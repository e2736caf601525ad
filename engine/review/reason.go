package review

import (
	"cmp"
	"slices"
	"strconv"

	"reversi/engine"
	"reversi/engine/internal/fact"
)

// Kind names a fact about a move, such as "gives-corner". docs/review.md lists them.
// The names never change, so a program can look up its own wording by them.
type Kind = fact.Kind

// Reason is a verified fact about a mistake.
type Reason struct {
	Kind Kind
	// Cells is what the board should point at, in the position after the move.
	Cells  []engine.Cell
	blanks []string
}

// Blanks returns the squares and numbers that a sentence about the reason
// needs, in the order given with each [Kind].
func (r Reason) Blanks() []string { return slices.Clone(r.blanks) }

// A theme groups the kinds that would tell a beginner the same thing twice.
type theme int

const (
	corners theme = iota
	riskyCell
	edges
	tempo
	mobility
	shape
	reply
	counting
	decisive // needs no second reason
)

// finding is a reason with how much it tells, from 0 to 100.
type finding struct {
	Reason
	theme  theme
	weight int
}

// comparison sets the play after a mistake against the play after the best move.
type comparison struct {
	before           engine.State
	size             engine.Size
	player, opponent engine.Player
	played, best     line
	// toTheEnd is set if both lines are perfect play to the end of the game.
	toTheEnd bool
	findings []finding
}

// newReason takes blanks that are each a cell or a number.
func newReason(size engine.Size, kind Kind, cells []engine.Cell, blanks []any) Reason {
	reason := Reason{Kind: kind, Cells: cells}
	for _, blank := range blanks {
		switch blank := blank.(type) {
		case engine.Cell:
			reason.blanks = append(reason.blanks, size.Square(blank))
		case int:
			reason.blanks = append(reason.blanks, strconv.Itoa(blank))
		}
	}
	return reason
}

func (c *comparison) note(kind Kind, t theme, weight int, cells []engine.Cell, blanks ...any) {
	c.findings = append(c.findings, finding{newReason(c.size, kind, cells, blanks), t, weight})
}

func explain(m Move) []Reason {
	c := comparison{
		before: m.Before, size: m.Before.Size(), player: m.Before.Player(), opponent: m.Before.Player().Opponent(),
		played: replay(m.Before, m.Played.Line), best: replay(m.Before, m.Best.Line),
	}
	if len(c.played) == 0 || len(c.best) == 0 {
		return nil
	}
	c.toTheEnd = m.Exact && c.played.end().Over() && c.best.end().Over()
	c.findWipeout()
	c.findCorners()
	c.findSacrifice()
	c.findDiagonal()
	c.findRiskyCell()
	c.findForcedXSquare()
	c.findWedges()
	c.findEdges()
	c.findUnbalancedEdge()
	c.findPasses()
	c.findOrder()
	c.findParity()
	c.findMobility()
	c.findSafeMoves()
	c.findSqueeze()
	c.findQuietReply()
	c.findShape()
	c.findFlips()
	c.findReply()
	c.findAccess()
	c.findSweeps()
	return mostTelling(c.findings)
}

func mostTelling(findings []finding) []Reason {
	if len(findings) == 0 {
		return nil
	}
	slices.SortStableFunc(findings, func(a, b finding) int { return cmp.Compare(b.weight, a.weight) })
	first := findings[0]
	for _, second := range findings[1:] {
		// A small matter beside a large one only distracts, and so does the same cell twice.
		repeats := second.theme == first.theme || first.Cells[0] == second.Cells[0] && second.theme != riskyCell
		if first.theme != decisive && !repeats && 2*second.weight > first.weight {
			return []Reason{first.Reason, second.Reason}
		}
	}
	return []Reason{first.Reason}
}
