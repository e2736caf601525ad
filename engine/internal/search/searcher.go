// Package search looks ahead with the learned evaluation, ever deeper, then to
// the end of the game with ever fewer cuts, and last has the solver prove the
// result.
//
// Boards are those of package bitboard, and scores those of package eval, for
// the side to move. Depth counts discs placed: a pass costs none.
package search

import (
	"context"
	"errors"
	"time"

	"reversi/engine/internal/bitboard"
	"reversi/engine/internal/eval"
	"reversi/engine/internal/solver"
)

// ErrNoMove is returned when the side to move has no move among those asked for.
var ErrNoMove = errors.New("the side to move has no legal move")

// errLimit ends a search that has used up its time or its nodes.
var errLimit = errors.New("the search has reached its limit")

// Limits say what to search for, and when to stop short of a proof. A zero sets
// no bound.
type Limits struct {
	Time  time.Duration
	Nodes uint64
	// Depth bounds the search, unless at most ExactFrom cells are empty.
	Depth, ExactFrom int
	// Certainty is that which is enough, for a search to the end of the game.
	Certainty int
	// Best is how many moves get a value; 0 means 1. Only Moves are candidates.
	Best  int
	Moves uint64

	Official bool // empty cells go to the winner
	Threads  int
	Lines    bool // fill in each move's Line
	// Repeatable makes the scores and their order independent of earlier
	// searches, at the price of what those found and of the other threads.
	Repeatable bool
	// SoftTime starts no iteration that is unlikely to change the move in Time.
	SoftTime bool
}

// MaxThreads is the most that a caller should ask for: each has its own lists and tables.
const MaxThreads = 256

// Proven is the certainty of a score that the solver has proven.
const Proven = 100

// Value is a move and its score.
type Value struct {
	Move, Score int
	Depth       int
	// Certainty is 0 for a search that stops short of the end of the game. For
	// one that reaches it, it is how likely each cut is to be right, in percent.
	Certainty int
	Line      []int // the expected play after Move, without passes
}

// Exact reports whether the solver has proven the score.
func (v Value) Exact() bool { return v.Certainty == Proven }

// Result is the best moves, best first.
type Result struct {
	Values []Value
	// Depth and Certainty are those of the last iteration over all moves.
	Depth, Certainty int
	Nodes            uint64
}

// Searcher keeps its tables from call to call. It serves one goroutine at a time.
type Searcher struct {
	pool
	solver      *solver.Solver
	solverBytes int
	// solverMemory, if not nil, waits for the next solver.
	solverMemory solver.Memory
}

// New returns a searcher with tables of at most these sizes, for estimates and
// for proofs.
func New(weights *eval.Weights, tableBytes, solverBytes int) *Searcher {
	return NewIn(weights, &Memory{table: newTable(tableBytes), solverBytes: solverBytes})
}

// Memory is a searcher's tables, empty and without the searcher.
type Memory struct {
	table        table
	solverBytes  int
	solverMemory solver.Memory
}

// NewIn returns a searcher that takes over the memory.
func NewIn(weights *eval.Weights, m *Memory) *Searcher {
	s := &Searcher{solverBytes: m.solverBytes, solverMemory: m.solverMemory}
	s.weights, s.margins, s.table = weights, newMargins(weights), m.table
	return s
}

// Release ends the searcher's life, and gives up its tables for another.
func (s *Searcher) Release() *Memory {
	s.dropSolver()
	m := &Memory{table{buckets: s.table.buckets}, s.solverBytes, s.solverMemory}
	s.table, s.solverMemory = table{}, nil
	return m
}

// dropSolver empties the tables, and keeps their memory.
func (s *Searcher) dropSolver() {
	if s.solver != nil {
		s.table.empty()
		s.solverMemory, s.solver = s.solver.Release(), nil
	}
}

// Solver returns the solver, set up for a way of counting and a number of
// threads. A change of count empties the tables.
func (s *Searcher) Solver(official bool, threads int) *solver.Solver {
	if s.solver == nil || official != s.official {
		s.setCount(official)
	}
	s.solver.SetThreads(threads)
	return s.solver
}

func (s *Searcher) setCount(official bool) {
	s.dropSolver()
	s.official, s.weights, s.workers = official, s.weights.Counting(official), nil
	s.solver = solver.New(solver.Options{Area: s.weights.Area, Official: official, TableBytes: s.solverBytes, Memory: s.solverMemory, Weights: s.weights, Hint: s.hint})
}

// Clear forgets all earlier searches.
func (s *Searcher) Clear() {
	if s.solver != nil {
		s.table.empty()
		s.solver.Clear()
		s.workers = nil
	}
}

// hint tells the solver which move the selective searches refuted a line with.
func (s *Searcher) hint(own, opp uint64, beta int) int {
	if known := s.table.find(own, opp); known.draft >= endingDraft && int(known.lower) >= beta*eval.Disc {
		return int(known.move)
	}
	return solver.NoMove
}

// Search deepens until it has a proof, reaches a limit or ctx ends. If report is
// not nil, it is called from this goroutine whenever the result changes. With the
// error of ctx comes the best result so far.
func (s *Searcher) Search(ctx context.Context, own, opp uint64, limits Limits, report func(Result)) (Result, error) {
	if err := ctx.Err(); err != nil {
		return Result{}, err
	}
	if limits.Repeatable {
		limits.Threads = 1
	}
	s.Solver(limits.Official, limits.Threads)
	s.prepare(limits.Threads)
	r := root{Searcher: s, limits: limits, report: report, ctx: ctx, start: time.Now(), nodesBefore: s.solver.Nodes()}
	if !r.listMoves(own, opp) {
		return Result{}, ErrNoMove
	}
	r.deepen()
	if errors.Is(s.err, errLimit) {
		s.err = nil
	}
	return r.result(), s.err
}

// Line returns the expected play from a position just searched, of at most
// length moves and without passes.
func (s *Searcher) Line(own, opp uint64, length int) (line []int) {
	for len(line) < length {
		if bitboard.Moves(own, opp)&s.weights.Area == 0 {
			own, opp = opp, own
		}
		move := int(s.table.find(own, opp).move)
		if move == noMove {
			break
		}
		own, opp = bitboard.Play(own, opp, move)
		line = append(line, move)
	}
	return line
}
