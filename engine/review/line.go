package review

import (
	"slices"

	"reversi/engine"
	"reversi/engine/ai"
)

// The tail of an estimated line is searched too lightly to be quoted.
const trustedPlies = 7

// ply is one move of a line.
type ply struct {
	cell          engine.Cell
	player        engine.Player
	before, after engine.State
}

type line []ply

func replay(s engine.State, cells []engine.Cell) line {
	var l line
	for _, cell := range cells {
		after, err := s.Play(cell)
		if err != nil {
			break
		}
		l, s = append(l, ply{cell, s.Player(), s, after}), after
	}
	return l
}

func (l line) end() engine.State { return l[len(l)-1].after }

// takes returns the ply at which a player fills a cell, or -1.
func (l line) takes(player engine.Player, cell engine.Cell) int {
	return slices.IndexFunc(l, func(p ply) bool { return p.cell == cell && p.player == player })
}

// answer returns the opponent's move that follows the first at once.
func (l line) answer() (ply, bool) {
	if len(l) < 2 || l[1].player == l[0].player {
		return ply{}, false
	}
	return l[1], true
}

// quotable returns the part of a line in which an event may be reported as
// missing from the other line: no further than that one looks.
func (c *comparison) quotable(l, other line) line {
	if c.toTheEnd {
		return l
	}
	return l[:min(len(l), len(other), trustedPlies)]
}

// forcesWipeout reports whether a move takes the opponent's last disc, at once or in
// a line that leaves them no choice.
func forcesWipeout(s engine.State, v ai.Value) bool {
	l := replay(s, v.Line)
	if len(l) == 0 {
		l = replay(s, []engine.Cell{v.Move})
	}
	hasChoice := func(p ply) bool { return p.player != s.Player() && len(p.before.LegalMoves(p.player)) > 1 }
	return wipesOut(l.end(), s.Player()) && !slices.ContainsFunc(l, hasChoice)
}
