package ai

import (
	"cmp"
	"context"

	"reversi/engine"
	"reversi/engine/internal/bitboard"
	"reversi/engine/internal/eval"
	"reversi/engine/internal/grid"
	"reversi/engine/internal/search"
)

// SolverOptions are fixed for the life of a [Solver]. The zero value counts
// discs only, on one thread, in 16 MB.
type SolverOptions struct {
	// Official gives the empty cells of a finished game to its winner, as
	// tournaments and published test suites do.
	Official bool
	Threads  int
	Memory   int // in bytes, for the tables of positions
}

// Solver finds exact values. It keeps what it has proven from call to call, and
// serves one goroutine at a time.
type Solver struct {
	knowledge *Knowledge
	limits    search.Limits
	searcher  *search.Searcher
}

// NewSolver returns a solver for the board of k. The knowledge makes it faster,
// and has no bearing on the values.
func NewSolver(k *Knowledge, options SolverOptions) *Solver {
	memory := cmp.Or(options.Memory, 16<<20)
	// The selective searches that lead the way fill about as many entries as the proof.
	searcher := search.New(k.weights, memory/2, memory-memory/2)
	return &Solver{k, search.Limits{Official: options.Official, Threads: options.Threads}, searcher}
}

// Solution is the outcome of perfect play.
type Solution struct {
	// Discs is the final difference for the side to move.
	Discs int
	// Line is perfect play to the end, without passes. It is empty if the game
	// is over.
	Line []engine.Cell
	// Nodes counts the positions visited.
	Nodes uint64
}

// Solve returns the outcome of s. Each empty cell multiplies its time by two to
// three, and only ctx bounds it.
func (sv *Solver) Solve(ctx context.Context, s engine.State) (Solution, error) {
	k := sv.knowledge
	if s.Size() != k.size {
		return Solution{}, errOtherSize
	}
	own, opp := grid.Discs(s)
	if s.Over() {
		return Solution{Discs: k.weights.Final(own, opp, sv.limits.Official)}, ctx.Err()
	}
	result, err := sv.searcher.Search(ctx, own, opp, sv.limits, nil)
	if err != nil {
		return Solution{}, err
	}
	best, exact := result.Values[0], sv.searcher.Solver(sv.limits.Official, sv.limits.Threads)
	discs, before := best.Score/eval.Disc, exact.Nodes()
	nextOwn, nextOpp := bitboard.Play(own, opp, best.Move)
	if best.Line, err = exact.Line(ctx, nextOwn, nextOpp, -discs); err != nil {
		return Solution{}, err
	}
	return Solution{Discs: discs, Line: k.value(best).Line, Nodes: result.Nodes + exact.Nodes() - before}, nil
}
