package review_test

import (
	"slices"
	"strconv"
	"strings"

	"reversi/engine"
	"reversi/engine/internal/fact"
	"reversi/engine/review"
)

// claim is a reason, with all that is needed to check it.
type claim struct {
	blanks, cells    []string
	move, better     string
	before           plain
	after, otherwise plain // after the move, and after the best one
	played, best     plainLine
	exact            bool
}

func squaresOf(size engine.Size, cells []engine.Cell) []string {
	var squares []string
	for _, cell := range cells {
		squares = append(squares, size.Square(cell))
	}
	return squares
}

func claimOf(m review.Move, r review.Reason) claim {
	size := m.Before.Size()
	c := claim{blanks: r.Blanks(), cells: squaresOf(size, r.Cells), before: plainOf(m.Before), exact: m.Exact}
	c.played, c.best = c.before.follow(squaresOf(size, m.Played.Line)), c.before.follow(squaresOf(size, m.Best.Line))
	c.move, c.better, c.after, c.otherwise = c.played.squares[0], c.best.squares[0], c.played.boards[0], c.best.boards[0]
	return c
}

// says reports whether the blanks are these squares and numbers.
func (c claim) says(values ...any) bool {
	return slices.EqualFunc(c.blanks, values, func(blank string, value any) bool {
		n, isNumber := value.(int)
		return blank == value || isNumber && blank == strconv.Itoa(n)
	})
}

func (c claim) pointsAt(squares ...string) bool {
	return slices.Equal(slices.Sorted(slices.Values(c.cells)), slices.Sorted(slices.Values(squares)))
}

func (c claim) pointsWithin(squares []string) bool {
	return !slices.ContainsFunc(c.cells, func(cell string) bool { return !slices.Contains(squares, cell) })
}

func (c claim) proven() bool { return c.exact && c.played.end().over() && c.best.end().over() }

func (c claim) losesCorner() bool {
	corner := c.blanks[0]
	return c.before.isCorner(corner) && c.says(corner, c.better) && c.cells[0] == corner &&
		c.played.by(corner) == them && c.best.by(corner) != them
}

func (c claim) givesCorner() bool {
	return c.losesCorner() && c.after.can(them, c.blanks[0]) && !c.otherwise.can(them, c.blanks[0])
}

func (c claim) besideEmptyCorner(onEdge bool) bool {
	corner := c.blanks[1]
	bestToo := c.before.touchesEmptyCorner(c.better)
	return c.says(c.move, corner) && c.pointsAt(c.move, corner) && c.before.isCorner(corner) && c.after[corner] == none &&
		slices.Contains(c.before.around(corner), c.move) && c.before.onEdge(c.move) == onEdge && !bestToo
}

// wedged reports whether the blanks are a side's edge disc between two of the other's.
func (c claim) wedged(l plainLine, side byte) bool {
	middle, one, two := c.blanks[0], c.blanks[1], c.blanks[2]
	if l.by(middle) != side {
		return false
	}
	board := l.boards[slices.Index(l.squares, middle)]
	return c.pointsAt(c.blanks...) && board.onEdge(middle) && board.onEdge(one) && board.onEdge(two) &&
		slices.ContainsFunc(directions, func(d [2]int) bool { return step(one, d) == middle && step(middle, d) == two }) &&
		board.count(other(side), []string{one, two}) == 2
}

// deniedReply reports whether the first blank is the best reply, which the best move rules out.
func (c claim) deniedReply() bool {
	reply := c.blanks[0]
	return c.played.squares[1] == reply && c.played.sides[1] == them && c.pointsAt(reply) && !c.otherwise.can(them, reply)
}

// couldWait reports whether the move is still legal after the best one and its reply.
func (c claim) couldWait() bool { return c.best.sides[1] == them && c.best.boards[1].can(us, c.move) }

// swept reports whether the first blank is a side's move in l, and the other cells are
// discs that it flips for good and that the side lacks at the end of the other line.
func (c claim) swept(l, otherLine plainLine, side byte) bool {
	at, discs := slices.Index(l.squares, c.blanks[0]), c.cells[1:]
	before := append([]plain{c.before}, l.boards...)[at]
	return c.proven() && l.sides[at] == side && c.says(c.cells[0], len(discs), c.better) && before.count(other(side), discs) == len(discs) &&
		otherLine.end().count(side, discs) == 0 && !slices.ContainsFunc(l.boards[at:], func(p plain) bool { return p.count(side, discs) < len(discs) })
}

// facts holds, for each kind, what its sentence asserts.
var facts = map[review.Kind]func(c claim) bool{
	fact.Wipeout: func(c claim) bool {
		left := func(p plain) int { return len(p.where(func(s string) bool { return p[s] == us })) }
		return c.says(c.played.squares[len(c.played.squares)-1], c.better) && left(c.played.end()) == 0 && left(c.best.end()) > 0
	},
	fact.GivesCorner: claim.givesCorner,
	fact.OpensDiagonal: func(c claim) bool {
		corner := c.blanks[0]
		along := slices.DeleteFunc(c.after.flips(them, corner), c.after.onEdge)
		return c.givesCorner() && len(along) > 0 && c.pointsAt(append(along, corner)...)
	},
	fact.LosesCorner: claim.losesCorner,
	fact.GivesCornerEarly: func(c claim) bool {
		return c.deniedReply() && c.blanks[1] == c.better && c.before.isCorner(c.blanks[0]) && c.best.by(c.blanks[0]) == them
	},
	fact.CornerCanWait: func(c claim) bool {
		return c.says(c.move, c.better) && c.pointsAt(c.move) && c.before.isCorner(c.move) &&
			(c.best.by(c.move) == us || c.couldWait() && c.best.by(c.move) == none)
	},
	fact.WrongOrder: func(c claim) bool {
		return c.says(c.move, c.better) && c.pointsAt(c.blanks...) && c.best.by(c.move) == us && c.played.by(c.better) == them
	},
	fact.MissesCorner: func(c claim) bool {
		return c.says(c.better) && c.pointsAt(c.better) && c.before.isCorner(c.better) && c.played.by(c.better) != us
	},
	fact.MissesLaterCorner: func(c claim) bool {
		corner := c.blanks[0]
		return c.says(corner, c.better) && c.pointsAt(corner) && c.before.isCorner(corner) && c.best.by(corner) == us && c.played.by(corner) != us
	},
	fact.XSquare: func(c claim) bool { return c.besideEmptyCorner(false) },
	fact.CSquare: func(c claim) bool { return c.besideEmptyCorner(true) },
	fact.AllowsWedge: func(c claim) bool {
		return c.wedged(c.played, them) && !c.wedged(c.best, them) && c.after.count(us, c.blanks) == 2
	},
	fact.MissesWedge: func(c claim) bool { return c.blanks[0] == c.better && c.wedged(c.best, us) && !c.wedged(c.played, us) },
	fact.MissesStable: func(c claim) bool {
		could, has := c.otherwise.anchored(), c.after.anchored()
		return c.says(c.better, len(could), len(has)) && len(could) > len(has) && c.pointsWithin(could)
	},
	fact.LosesEdge: func(c claim) bool {
		from, to := c.blanks[0], c.blanks[1]
		edge := c.before.where(func(s string) bool { return s[0] == from[0] && s[0] == to[0] || s[1] == from[1] && s[1] == to[1] })
		lost, kept := c.played.end().count(them, edge), c.best.end().count(them, edge)
		return c.proven() && c.before.isCorner(from) && c.before.isCorner(to) && c.pointsAt(edge...) && c.says(from, to, lost, kept, c.better) && lost > kept
	},
	fact.MissesPass: func(c claim) bool {
		return c.says(c.better) && c.best.blockedAfter(0, them) && !c.played.blockedAfter(0, them)
	},
	fact.MustPass: func(c claim) bool {
		for i := range c.best.squares {
			if c.best.blockedAfter(i, us) {
				return false
			}
		}
		return c.says(c.cells[0], c.better) && c.played.blockedAfter(slices.Index(c.played.squares, c.cells[0]), us)
	},
	fact.LosesParity: func(c claim) bool {
		for _, square := range c.cells {
			empty := slices.DeleteFunc(c.before.around(square), func(s string) bool { return c.before[s] != none })
			if c.before[square] != none || len(empty) == 0 || slices.ContainsFunc(empty, func(s string) bool { return !slices.Contains(c.cells, s) }) {
				return false
			}
		}
		last := c.played.lastAmong(c.cells)
		return c.proven() && slices.Contains(c.cells, c.move) && len(c.cells)%2 == 0 && c.says(len(c.cells), last, c.better) &&
			c.played.by(last) == them && c.best.by(c.best.lastAmong(c.cells)) == us
	},
	fact.LosesLastMove: func(c claim) bool {
		last := c.played.squares[len(c.played.squares)-1]
		return c.proven() && c.says(last, c.better) && c.pointsAt(last) && c.played.by(last) == them && c.best.sides[len(c.best.sides)-1] == us
	},
	fact.GivesMoves: func(c claim) bool {
		given, denied := c.after.moves(them), c.otherwise.moves(them)
		return c.says(len(given), len(denied), c.better) && len(given) > len(denied) && c.pointsWithin(given)
	},
	fact.FewMoves: func(c claim) bool {
		left, kept := len(c.played.boards[1].moves(us)), len(c.best.boards[1].moves(us))
		return c.played.sides[1] == them && c.best.sides[1] == them && c.says(c.played.squares[1], left, kept, c.better) && left < kept
	},
	fact.Frontier: func(c claim) bool {
		exposed, spared := c.after.frontier(), c.otherwise.frontier()
		return c.says(len(exposed), len(spared), c.better) && len(exposed) > len(spared) && c.pointsWithin(exposed)
	},
	fact.Greedy: func(c claim) bool {
		many, few := c.before.flips(us, c.move), c.before.flips(us, c.better)
		early := 2*len(c.before.where(func(s string) bool { return c.before[s] == none })) > len(c.before)
		return early && c.says(len(many), len(few), c.better) && len(many) > len(few) && c.pointsAt(many...)
	},
	fact.OpensReply: func(c claim) bool {
		return c.deniedReply() && c.blanks[1] == c.better && !c.before.can(them, c.blanks[0])
	},
	fact.MissesSacrifice: func(c claim) bool {
		corner := c.blanks[0]
		return c.says(corner, c.better) && c.before.isCorner(corner) && c.otherwise.can(them, corner) && c.best.by(corner) == them &&
			c.after[corner] == none && !c.after.can(them, corner)
	},
	fact.MissesDiagonal: func(c claim) bool {
		from, to := c.blanks[0], c.blanks[1]
		diagonal := c.before.between(from, to)
		controls := func(p plain) bool { return p.count(them, diagonal) == 0 && p.count(none, []string{from, to}) == 2 }
		return c.says(from, to, c.better) && from[0] != to[0] && from[1] != to[1] && c.before.isCorner(from) && c.before.isCorner(to) &&
			c.pointsAt(diagonal...) && controls(c.otherwise) && !controls(c.after)
	},
	fact.ForcedXSquare: func(c claim) bool {
		square, corner := c.blanks[0], c.blanks[1]
		return c.says(square, corner, c.better) && square != c.move && c.played.by(square) == us && c.before.isCorner(corner) && !c.before.onEdge(square) &&
			slices.Contains(c.before.around(corner), square) && c.played.boards[slices.Index(c.played.squares, square)][corner] == none &&
			(c.best.by(square) != us || c.best.boards[slices.Index(c.best.squares, square)][corner] != none)
	},
	fact.UnbalancedEdge: func(c claim) bool {
		gap, corner := c.blanks[0], c.blanks[1]
		run := c.before.between(corner, gap)
		unbalanced := func(p plain) bool {
			return p.count(us, run) == len(run) && p[corner] == none && p[gap] == none && p.touchesEmptyCorner(gap)
		}
		return c.says(gap, corner, c.better) && c.before.isCorner(corner) && c.before.onEdge(gap) && len(run) >= 3 && unbalanced(c.after) && !unbalanced(c.otherwise)
	},
	fact.GivesSafeMoves: func(c claim) bool {
		given, denied := c.after.safeMoves(them), c.otherwise.safeMoves(them)
		return c.says(len(given), len(denied), c.better) && len(given) > len(denied) && c.pointsWithin(given)
	},
	fact.FewSafeMoves: func(c claim) bool {
		at := slices.Index(c.played.squares, c.blanks[0])
		left, kept := len(c.played.boards[at].safeMoves(us)), len(c.best.boards[at].safeMoves(us))
		return c.played.sides[at] == them && c.best.sides[at] == them && c.says(c.blanks[0], left, kept, c.better) && left < kept
	},
	fact.MissesSqueeze: func(c claim) bool {
		at := slices.Index(c.best.squares, c.blanks[0])
		denied, given := len(c.best.boards[at].safeMoves(them)), len(c.played.boards[at].safeMoves(them))
		return c.played.sides[at] == us && c.best.sides[at] == us && c.says(c.blanks[0], denied, given, c.better) && denied < given
	},
	fact.GivesQuiet: func(c claim) bool {
		return c.played.sides[1] == them && c.says(c.played.squares[1], c.better) && c.after.quiet(them, c.blanks[0]) &&
			!slices.ContainsFunc(c.otherwise.moves(them), func(s string) bool { return c.otherwise.quiet(them, s) })
	},
	fact.MissesQuiet: func(c claim) bool {
		return c.says(c.better) && c.pointsWithin(c.before.flips(us, c.move)) && c.pointsWithin(c.after.frontier()) && c.before.quiet(us, c.better)
	},
	fact.ManyDirections: func(c claim) bool {
		rays := func(square string) int {
			return len(slices.DeleteFunc(c.before.around(square), func(s string) bool { return !slices.Contains(c.before.flips(us, square), s) }))
		}
		return c.says(rays(c.move), c.better) && rays(c.move) > 1 && rays(c.better) == 1
	},
	fact.LosesAccess: func(c claim) bool {
		return c.says(c.better, c.played.squares[1], c.move) && c.played.sides[1] == them && !c.played.boards[1].can(us, c.better) && c.couldWait()
	},
	fact.SpendsReserve: func(c claim) bool {
		return c.says(c.move, c.better) && c.couldWait() && !c.otherwise.can(them, c.move) && c.after.can(them, c.better)
	},
	fact.AllowsSweep:   func(c claim) bool { return c.swept(c.played, c.best, them) },
	fact.MissesSweep:   func(c claim) bool { return c.swept(c.best, c.played, us) },
	fact.LeavesKeyCell: func(c claim) bool { return c.deniedReply() && c.says(c.better) },
	fact.LeavesThreat: func(c claim) bool {
		return c.deniedReply() && c.blanks[1] == c.better && c.before.can(them, c.blanks[0])
	},
}

func (c claim) String() string {
	return strings.Join(c.blanks, ",") + " at " + strings.Join(c.cells, ",") +
		"; played " + strings.Join(c.played.squares, " ") + "; best " + strings.Join(c.best.squares, " ")
}
