package search

import (
	"context"
	"errors"
	"time"

	"reversi/engine/internal/bitboard"
	"reversi/engine/internal/eval"
	"reversi/engine/internal/solver"
)

// ErrNoMove is returned when the side to move must pass or the game is over.
var ErrNoMove = errors.New("the side to move has no legal move")

// A search to the end of the game costs about as much as a midgame search that
// stops this many empties short of it.
const endingLead = 10

// Result is a move and its score.
type Result struct {
	Move, Score int
	Depth       int  // of the last search that finished
	Exact       bool // the solver has proven Score, and that no move is better
}

// root is a search in progress: its moves, best first, and its verdict so far.
type root struct {
	node
	children []*node
	empties  int
	Result
}

func (s *Searcher) open(ctx context.Context, r *root, own, opp uint64) error {
	if s.begin(ctx, &r.node, own, opp); s.err != nil {
		return s.err
	}
	if r.moves == 0 {
		return ErrNoMove
	}
	s.table.age++
	s.table.useAll()
	r.empties = s.weights.Empties(own, opp)
	var keys [64]int32
	children := s.expand(&r.node, r.moves, 1, infinity, 0, &keys)
	r.children = make([]*node, len(children))
	for i := range children {
		r.children[i] = &children[nextInOrder(keys[i:len(children)])]
	}
	r.Result = Result{Move: r.children[0].move, Score: -r.children[0].static, Depth: 1}
	return nil
}

// ToDepth returns the best move at a fixed depth. A depth that reaches the end
// of the game gives the exact value.
func (s *Searcher) ToDepth(ctx context.Context, own, opp uint64, depth int) (Result, error) {
	var r root
	if err := s.open(ctx, &r, own, opp); err != nil {
		return Result{}, err
	}
	if depth >= r.empties {
		s.prove(&r)
		return r.Result, s.err
	}
	for next := 2 + depth&1; next <= depth && s.err == nil; next += 2 {
		s.deepen(&r, next)
	}
	return r.Result, s.err
}

// Within returns the best move that it finds in the given time. The only
// errors are ErrNoMove and that of ctx: running out of time is none.
func (s *Searcher) Within(ctx context.Context, own, opp uint64, limit time.Duration) (Result, error) {
	start := time.Now()
	var r root
	if err := s.open(ctx, &r, own, opp); err != nil {
		return Result{}, err
	}
	s.watch.End = start.Add(limit)
	// A forced move still gets a value, but nobody waits for it.
	if len(r.children) == 1 {
		s.watch.End = start.Add(limit / 16)
	}
	// A pass started later than this would not get through its first move.
	inTime := func() bool { return s.err == nil && time.Since(start) < limit*3/4 }
	for depth := 2; depth <= r.empties-endingLead && inTime(); depth++ {
		s.deepen(&r, depth)
	}
	for s.caution = 0; s.caution < len(endingTrust) && r.empties > solverEmpties+4 && inTime(); s.caution++ {
		s.deepen(&r, r.empties)
	}
	if s.err == nil {
		s.prove(&r)
	}
	if s.watch.late {
		return r.Result, nil
	}
	return r.Result, s.err
}

// deepen searches with a window around the last score, widening it as needed.
func (s *Searcher) deepen(r *root, depth int) {
	width := 2 * eval.Disc
	if depth < 4 {
		width = 2 * infinity
	}
	alpha, beta := max(-infinity, r.Score-width), min(infinity, r.Score+width)
	for {
		value := s.tryRootMoves(r, depth, alpha, beta)
		width *= 2
		switch {
		case s.err != nil:
			return
		case value <= alpha:
			alpha = max(-infinity, value-width)
		case value >= beta:
			beta = min(infinity, value+width)
		default:
			r.Depth = depth
			return
		}
	}
}

// tryRootMoves records a better move as soon as it is found, so that a search
// cut short by the clock is not wasted.
func (s *Searcher) tryRootMoves(r *root, depth, alpha, beta int) int {
	best := -infinity
	for i, child := range r.children {
		floor := max(alpha, best)
		var value int
		if i == 0 {
			value = -s.search(child, depth-1, -beta, -floor)
		} else {
			value = s.challenge(child, depth, floor, beta)
		}
		if s.err != nil {
			break
		}
		if best = max(best, value); value > floor {
			r.Move, r.Score = child.move, value
			copy(r.children[1:], r.children[:i])
			r.children[0] = child
		}
		if best >= beta {
			break
		}
	}
	return best
}

// prove asks the solver, starting from the estimate.
func (s *Searcher) prove(r *root) {
	guess := discsBelow(r.Score + eval.Disc/2)
	alpha, beta := guess-2, guess+2
	if r.Depth < r.empties {
		alpha, beta = guess-4, guess+4
	}
	for {
		var move, value int
		move, value, s.err = s.solver.Best(&s.watch, r.Own, r.Opp, max(alpha, -solver.Infinity), min(beta, solver.Infinity))
		switch {
		case s.err != nil:
			return
		case value <= alpha:
			alpha, beta = value-(beta-alpha), value+1
		case value >= beta:
			r.Move, r.Score = move, value*eval.Disc
			alpha, beta = value-1, value+(beta-alpha)
		default:
			r.Result = Result{Move: move, Score: value * eval.Disc, Depth: r.empties, Exact: true}
			return
		}
	}
}

// Line returns the expected continuation from a position just searched, of at
// most length moves and without passes.
func (s *Searcher) Line(own, opp uint64, length int) []int {
	var line []int
	for len(line) < length {
		if bitboard.Moves(own, opp)&s.weights.Area == 0 {
			own, opp = opp, own
		}
		move := s.table.slot(own, opp).move(own, opp)
		if move == noMove {
			break
		}
		flips := bitboard.Flips(own, opp, move)
		own, opp, line = opp^flips, own|flips|1<<move, append(line, move)
	}
	return line
}
