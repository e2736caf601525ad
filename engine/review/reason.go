package review

import (
	"cmp"
	"slices"
	"strconv"

	"reversi/engine"
)

// Kind names a fact about a mistake. The values never change, so a program can
// look up its own wording by them.
type Kind string

// The kinds of reason. Each holds for the move played and not for the best one.
// "The line" is the play expected after a move. In brackets is what
// [Reason.Blanks] returns, "best" being the best move's square.
const (
	// Wipeout: the line ends with none of the player's discs left. [its last move, best]
	Wipeout Kind = "wipeout"

	// GivesCorner: the opponent can take a corner at once. [corner, best]
	GivesCorner Kind = "gives-corner"
	// OpensDiagonal: likewise, along the long diagonal. [corner, best]
	OpensDiagonal Kind = "opens-diagonal"
	// LosesCorner: the opponent takes a corner later in the line. [corner, best]
	LosesCorner Kind = "loses-corner"
	// GivesCornerEarly: the opponent's best reply is a corner, which the best
	// move would have put off. [corner, best]
	GivesCornerEarly Kind = "gives-corner-early"
	// CornerCanWait: the move is a corner that the best line takes later. [corner, best]
	CornerCanWait Kind = "corner-can-wait"
	// MissesCorner: the best move is a corner. [corner]
	MissesCorner Kind = "misses-corner"
	// MissesLaterCorner: the best line wins a corner. [corner, best]
	MissesLaterCorner Kind = "misses-later-corner"
	// XSquare: the move is diagonally next to an empty corner. [move, corner]
	XSquare Kind = "x-square"
	// CSquare: the move is on an edge, next to an empty corner. [move, corner]
	CSquare Kind = "c-square"

	// AllowsWedge: in the line, the opponent plays on an edge between two of the
	// player's discs. [wedge, one neighbour, the other]
	AllowsWedge Kind = "allows-wedge"
	// MissesWedge: the best move is such a wedge. [wedge, one neighbour, the other]
	MissesWedge Kind = "misses-wedge"
	// MissesStable: the best move leaves the player more edge discs joined to a
	// corner of theirs. [best, how many after it, how many after the move]
	MissesStable Kind = "misses-stable"
	// LosesEdge: the opponent ends the game with most of an edge.
	// [one end, the other, their discs there, their discs after best, best]
	LosesEdge Kind = "loses-edge"

	// MissesPass: the best move makes the opponent pass. [best]
	MissesPass Kind = "misses-pass"
	// MustPass: the player has to pass in the line. [the move that forces it, best]
	MustPass Kind = "must-pass"
	// WrongOrder: the best line plays this move later, whereas the opponent
	// soon takes the best move's cell. [move, best]
	WrongOrder Kind = "wrong-order"
	// LosesParity: the move enters a region with an even number of empty cells,
	// and the opponent fills the last of them. [their number, that cell, best]
	LosesParity Kind = "loses-parity"
	// LosesLastMove: the opponent places the game's last disc. [its square, best]
	LosesLastMove Kind = "loses-last-move"

	// GivesMoves: the opponent has more legal moves. [how many, how many after best, best]
	GivesMoves Kind = "gives-moves"
	// FewMoves: after the reply, the player has fewer legal moves.
	// [reply, how many, how many in the best line, best]
	FewMoves Kind = "few-moves"
	// Frontier: more of the player's discs touch an empty cell.
	// [how many, how many after best, best]
	Frontier Kind = "frontier"
	// Greedy: the move flips many discs early in the game.
	// [how many, how many best flips, best]
	Greedy Kind = "greedy"

	// OpensReply: the opponent's best reply was made legal by the move. [reply, best]
	OpensReply Kind = "opens-reply"
	// LeavesKeyCell: the opponent's best reply is the best move's cell. [best]
	LeavesKeyCell Kind = "leaves-key-cell"
	// LeavesThreat: the opponent's best reply was legal already, and the best
	// move takes it away. [reply, best]
	LeavesThreat Kind = "leaves-threat"
)

// Kinds lists every kind of reason.
func Kinds() []Kind {
	return []Kind{
		Wipeout, GivesCorner, OpensDiagonal, LosesCorner, GivesCornerEarly, CornerCanWait, MissesCorner, MissesLaterCorner,
		XSquare, CSquare, AllowsWedge, MissesWedge, MissesStable, LosesEdge, MissesPass, MustPass, WrongOrder,
		LosesParity, LosesLastMove, GivesMoves, FewMoves, Frontier, Greedy, OpensReply, LeavesKeyCell, LeavesThreat,
	}
}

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
	c.findRiskyCell()
	c.findWedges()
	c.findEdges()
	c.findPasses()
	c.findOrder()
	c.findParity()
	c.findMobility()
	c.findShape()
	c.findReply()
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
