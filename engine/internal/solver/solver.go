// Package solver finds the exact value of a position: the final disc
// difference for the side to move when both sides play perfectly.
//
// Boards are those of package bitboard and moves are its bits. The side to
// move may have to pass, and the game may be over.
//
// Every search inside the package answers one question, "is the value at least
// beta?". A result of at least beta is a lower bound on the value and any other
// is an upper bound. The search has three tiers, which spend less on choosing
// a move as less is left to save: deep, middle and few.
package solver

import (
	"math/bits"

	"reversi/engine/internal/bitboard"
	"reversi/engine/internal/eval"
)

// Infinity is above every value. The window -Infinity, Infinity asks for the
// exact value.
const Infinity = 65

// NoMove is the best move of a side that has none.
const NoMove = -1

const defaultTableBytes = 16 << 20

// Options are fixed for the life of a Solver, except for its threads.
type Options struct {
	Area       uint64 // bitboard.Area8 or bitboard.Area6
	Official   bool   // empty cells go to the winner, as in published suites
	Threads    int    // 0 means 1
	TableBytes int    // at most this much for the shared table; 0 means 16 MB
	// Memory, if not nil, is the shared table, whatever TableBytes says.
	Memory Memory
	// Weights order the moves and guess the value. They change only the speed,
	// and may be nil.
	Weights *eval.Weights
	// Hint, if not nil, returns a move that another search found to be worth at
	// least beta, or NoMove. It too changes only the speed. Any thread may call it.
	Hint func(own, opp uint64, beta int) int
}

// A Stopper ends a search by returning an error. It is asked about once a
// millisecond, from the goroutine that called the solver. A context is one.
type Stopper interface{ Err() error }

// Solver keeps what it has proven from call to call. It serves one goroutine at a time.
type Solver struct {
	options Options
	pool    pool
}

// New returns a solver with an empty table.
func New(options Options) *Solver {
	if options.TableBytes == 0 {
		options.TableBytes = defaultTableBytes
	}
	s := &Solver{options: options}
	if s.pool.table.buckets = options.Memory; options.Memory == nil {
		s.pool.table = newTable(options.TableBytes)
	}
	s.SetThreads(options.Threads)
	return s
}

// Memory is an empty table that no solver uses.
type Memory []bucket

// Release ends the solver's life, and gives up its table for another.
func (s *Solver) Release() Memory {
	buckets := s.pool.table.buckets
	s.pool.table.buckets = nil
	clear(buckets)
	return buckets
}

// SetThreads changes the number of threads, and keeps the table. 0 means 1.
func (s *Solver) SetThreads(threads int) {
	t := &s.pool
	for len(t.workers) < max(1, threads) {
		t.workers = append(t.workers, newWorker(t, s.options))
	}
	t.workers, t.table.shared = t.workers[:max(1, threads)], threads > 1
}

// Clear forgets all earlier calls, so that the next one visits the same positions
// as it would in a new solver.
func (s *Solver) Clear() {
	clear(s.pool.table.buckets)
	s.pool.nodes.Store(0)
	s.pool.workers = nil
	s.SetThreads(s.options.Threads)
}

// Nodes returns the number of positions visited since New or Clear, counting
// those that were only looked at to order moves.
func (s *Solver) Nodes() uint64 {
	return s.pool.nodes.Load()
}

// Value returns the exact value if it lies strictly between alpha and beta.
// A result of at most alpha is an upper bound, and one of at least beta is a
// lower bound. The only error is that of stop.
func (s *Solver) Value(stop Stopper, own, opp uint64, alpha, beta int) (value int, err error) {
	err = s.run(stop, func(w *worker) { value = w.mtdf(own, opp, alpha, beta) })
	return value, err
}

// Near returns the exact value, soonest if that is close to guess.
func (s *Solver) Near(stop Stopper, own, opp uint64, guess int) (value int, err error) {
	err = s.run(stop, func(w *worker) { value = w.mtdfFrom(guess, own, opp, -Infinity, Infinity) })
	return value, err
}

// Best is Value with a move that reaches the result, unless that is an upper
// bound: then the move is merely legal.
func (s *Solver) Best(stop Stopper, own, opp uint64, alpha, beta int) (move, value int, err error) {
	err = s.run(stop, func(w *worker) {
		value = w.mtdf(own, opp, alpha, beta)
		if value > alpha {
			move = w.moveReaching(own, opp, value)
		} else {
			move = w.moveReaching(own, opp, -Infinity)
		}
	})
	return move, value, err
}

// Line returns perfect play to the end of the game, without passes, from a
// position whose exact value is known. With an error it returns what it has.
func (s *Solver) Line(stop Stopper, own, opp uint64, value int) (line []int, err error) {
	err = s.run(stop, func(w *worker) {
		for w.moves(own, opp)|w.moves(opp, own) != 0 && !w.stopped() {
			if move := w.moveReaching(own, opp, value); move != NoMove && !w.stopped() {
				opp, own = bitboard.Play(own, opp, move)
				line = append(line, move)
			}
			own, opp, value = opp, own, -value
		}
	})
	return line, err
}

func (s *Solver) run(stop Stopper, job func(*worker)) error {
	s.pool.table.age(s.Nodes())
	return s.pool.run(stop, job)
}

// mtdf closes in on the value from a guess, one null window at a time. The
// table makes each search after the first much cheaper.
func (w *worker) mtdf(own, opp uint64, alpha, beta int) int {
	if beta-alpha > 1 {
		return w.mtdfFrom(w.guess(own, opp), own, opp, alpha, beta)
	}
	return w.mtdfFrom(beta, own, opp, alpha, beta)
}

func (w *worker) mtdfFrom(value int, own, opp uint64, alpha, beta int) int {
	lower, upper := -w.cells, w.cells
	for misses := 0; lower < upper && lower < beta && upper > alpha && !w.stopped(); misses++ {
		test := min(max(value, lower+1, alpha+1), upper, beta)
		w.nodes++
		// While the guess keeps missing on one side, the steps grow.
		step := misses &^ 1
		if value = w.search(own, opp, w.moves(own, opp), test); value >= test {
			if lower = value; upper == w.cells {
				value = max(value, test+step)
			}
		} else if upper = value; lower == -w.cells {
			value = min(value, test-step)
		}
	}
	if upper <= alpha {
		return upper
	}
	return lower
}

// moveReaching returns a move worth at least value, which must exist.
func (w *worker) moveReaching(own, opp uint64, value int) int {
	moves := w.moves(own, opp)
	if moves == 0 {
		return NoMove
	}
	known := w.pool.table.find(own, opp)
	if known.move != NoMove && int(known.lower) >= value {
		return int(known.move)
	}
	if value <= -w.cells {
		return bits.TrailingZeros64(moves)
	}
	list := w.expand(own, opp, moves, 0, w.empties(own, opp))
	for left := list.count; ; left-- {
		c := &list.items[list.take()]
		if left == 1 || -w.search(c.own, c.opp, c.moves, 1-value) >= value || w.stopped() {
			return c.move
		}
	}
}
