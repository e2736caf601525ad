package ai

import (
	"context"

	"reversi/engine"
	"reversi/engine/internal/grid"
	"reversi/engine/internal/solver"
)

// SolverOptions are fixed for the life of a [Solver]. The zero value counts
// discs only, on one thread, in 16 MB.
type SolverOptions struct {
	// Official gives the empty cells of a finished game to its winner, as
	// tournaments and published test suites do.
	Official bool
	Threads  int
	Memory   int // in bytes, for the table of positions
}

// Solver finds exact values. It keeps what it has proven from call to call, and
// serves one goroutine at a time.
type Solver struct {
	size  engine.Size
	exact *solver.Solver
}

// NewSolver returns a solver for the board of k. The knowledge makes it faster,
// and has no bearing on the values.
func NewSolver(k *Knowledge, options SolverOptions) *Solver {
	return &Solver{k.size, solver.New(solver.Options{
		Area:       grid.Area(k.size),
		Weights:    k.weights,
		Official:   options.Official,
		Threads:    options.Threads,
		TableBytes: options.Memory,
	})}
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
	if s.Size() != sv.size {
		return Solution{}, ErrOtherSize
	}
	own, opp := grid.Discs(s)
	before := sv.exact.Nodes()
	value, err := sv.exact.Value(ctx, own, opp, -solver.Infinity, solver.Infinity)
	if err != nil {
		return Solution{}, err
	}
	line, err := sv.exact.Line(ctx, own, opp, value)
	if err != nil {
		return Solution{}, err
	}
	return Solution{Discs: value, Line: grid.Cells(sv.size, line), Nodes: sv.exact.Nodes() - before}, nil
}
