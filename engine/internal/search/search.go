// Package search looks ahead with the learned evaluation, and hands over to the
// exact solver near the end.
//
// Boards are those of package bitboard, and scores those of package eval, for
// the side to move. Depth counts discs placed: a pass costs none.
package search

import (
	"context"
	"math/bits"

	"reversi/engine/internal/bitboard"
	"reversi/engine/internal/eval"
	"reversi/engine/internal/solver"
)

const (
	infinity = solver.Infinity * eval.Disc
	noMove   = 64
	// pollNodes is about half a millisecond of work.
	pollNodes = 1 << 14
	// From here down the solver is quicker than a selective search to the end.
	solverEmpties = 11
)

// Searcher keeps its table from call to call. It serves one goroutine at a time.
type Searcher struct {
	weights *eval.Weights
	solver  *solver.Solver
	table   table
	margins margins
	// selective is false for weights without spreads: then nothing is cut.
	selective bool
	// caution indexes endingTrust during a search to the end of the game.
	caution int
	// killers holds, by empties, the last move that refuted a line.
	killers [65]uint64
	// children is a stack of the moves being tried on the current line.
	children []node

	watch       Until
	nodes, poll uint64
	err         error
}

// node is a position with what every visit needs.
type node struct {
	eval.Position
	moves  uint64
	static int
	move   int // that led here
}

// New returns a searcher with a table of at most tableBytes. The solver must be
// for the same board and count discs only.
func New(weights *eval.Weights, exact *solver.Solver, tableBytes int) *Searcher {
	return &Searcher{
		weights:   weights,
		solver:    exact,
		table:     newTable(tableBytes),
		margins:   newMargins(weights),
		selective: weights.Spreads != eval.Spreads{},
		children:  make([]node, 0, 2048),
	}
}

// Nodes returns the number of positions scored since New, without the solver's.
func (s *Searcher) Nodes() uint64 { return s.nodes }

func (s *Searcher) begin(ctx context.Context, root *node, own, opp uint64) {
	s.watch, s.err, s.poll = Until{Context: ctx}, ctx.Err(), s.nodes+pollNodes
	s.children = s.children[:0]
	s.weights.Set(&root.Position, own, opp)
	s.score(root)
}

func (s *Searcher) play(child, n *node, move int) {
	s.weights.Play(&child.Position, &n.Position, move, bitboard.Flips(n.Own, n.Opp, move))
	child.move = move
	s.score(child)
}

func (s *Searcher) score(n *node) {
	s.nodes++
	if n.moves = bitboard.Moves(n.Own, n.Opp) & s.weights.Area; n.moves != 0 {
		n.static = s.weights.ScoreWith(&n.Position, n.moves)
	} else {
		n.static = s.weights.Score(&n.Position)
	}
}

// search is a fail-soft principal variation search. A depth that equals the
// number of empties makes it an ending search. Its result means nothing once
// s.err is set.
func (s *Searcher) search(n *node, depth, alpha, beta int) int {
	if depth == 0 {
		return n.static
	}
	if n.moves == 0 {
		return s.pass(n, depth, alpha, beta)
	}
	empties := s.weights.Empties(n.Own, n.Opp)
	ending, draft := depth >= empties, depth
	if ending {
		if empties <= solverEmpties {
			return s.solve(n, alpha, beta)
		}
		draft = endingDraft + s.caution
	}
	narrow := beta == alpha+1
	if narrow && !ending {
		margin := int(s.margins[empties][min(depth, eval.SpreadDepths-1)].static)
		if n.static-margin >= beta {
			return n.static - margin
		}
		if n.static+margin <= alpha {
			return n.static + margin
		}
	}
	if depth == 1 {
		return s.frontier(n, empties, beta)
	}
	if s.nodes >= s.poll && s.err == nil {
		s.poll, s.err = s.nodes+pollNodes, s.watch.Err()
	}
	if s.err != nil {
		return 0
	}

	first, slot := noMove, s.table.slot(n.Own, n.Opp)
	if known := slot.find(n.Own, n.Opp); known != nil {
		if narrow && int(known.draft) >= draft {
			if int(known.lower) >= beta {
				return int(known.lower)
			}
			if int(known.upper) <= alpha {
				return int(known.upper)
			}
		}
		first = int(known.move)
	}
	if narrow && depth >= probeFromDepth {
		if value, cut := s.probCut(n, depth, empties, beta); cut {
			return value
		}
		if first == noMove {
			first = slot.move(n.Own, n.Opp)
		}
	}
	best, move := s.tryMoves(n, first, depth, empties, alpha, beta)
	if s.err == nil {
		s.table.store(slot, n, draft, alpha, beta, best, move)
	}
	return best
}

// tryMoves searches first, which often settles the matter, before it pays for
// putting the other moves in order.
func (s *Searcher) tryMoves(n *node, first, depth, empties, alpha, beta int) (best, move int) {
	best, move = -infinity, first
	rest := n.moves
	if first != noMove {
		var child node
		s.play(&child, n, first)
		best = -s.search(&child, depth-1, -beta, -alpha)
		if rest &^= 1 << (first & 63); best >= beta || rest == 0 {
			return best, move
		}
	}
	base := len(s.children)
	var keys [64]int32
	children := s.expand(n, rest, depth, empties, alpha, &keys)
	for i := range children {
		child, floor := &children[nextInOrder(keys[i:len(children)])], max(alpha, best)
		var value int
		switch {
		case best == -infinity:
			value = -s.search(child, depth-1, -beta, -floor)
		case i >= promisingMoves && depth < empties && s.dismisses(child, depth, floor):
			value = floor
		default:
			value = s.challenge(child, depth, floor, beta)
		}
		if value > best {
			// Among moves that all fail low, the order is a better guide than the bounds.
			if best = value; value > alpha || move == noMove {
				move = child.move
			}
			if best >= beta {
				break
			}
		}
	}
	s.children = s.children[:base]
	return best, move
}

// challenge searches a move that is not expected to beat floor.
func (s *Searcher) challenge(child *node, depth, floor, beta int) int {
	value := -s.search(child, depth-1, -floor-1, -floor)
	if value > floor && value < beta {
		value = -s.search(child, depth-1, -beta, -floor)
	}
	return value
}

// frontier is the search at depth 1, where most positions are scored.
func (s *Searcher) frontier(n *node, empties, beta int) int {
	var child node
	best, killer := -infinity, s.killers[empties]&n.moves
	for rest := n.moves; rest != 0; {
		move := bits.TrailingZeros64(rest)
		if killer != 0 {
			move, killer = bits.TrailingZeros64(killer), 0
		}
		rest &^= 1 << (move & 63)
		s.play(&child, n, move)
		if best = max(best, -child.static); best >= beta {
			s.killers[empties] = 1 << (move & 63)
			break
		}
	}
	return best
}

func (s *Searcher) pass(n *node, depth, alpha, beta int) int {
	passed := node{moves: bitboard.Moves(n.Opp, n.Own) & s.weights.Area, static: -n.static}
	if passed.moves == 0 {
		return eval.Final(n.Own, n.Opp)
	}
	s.weights.Pass(&passed.Position, &n.Position)
	return -s.search(&passed, depth, -beta, -alpha)
}

func (s *Searcher) solve(n *node, alpha, beta int) int {
	if s.err != nil {
		return 0
	}
	var value int
	value, s.err = s.solver.Value(&s.watch, n.Own, n.Opp, discsBelow(alpha), discsAbove(beta))
	return value * eval.Disc
}

func discsBelow(score int) int { return (score+2*infinity)/eval.Disc - 2*solver.Infinity }
func discsAbove(score int) int { return -discsBelow(-score) }
