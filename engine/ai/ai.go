// Package ai is the computer player: ten levels of opponent, a value for each
// move of a position, and an exact solver.
//
// It does no I/O and starts no timer, so it runs in WebAssembly as it does
// natively. Searches call their context's Err about once a millisecond, and
// return its error.
package ai

import (
	"context"
	"errors"

	"reversi/engine"
	"reversi/engine/internal/bitboard"
	"reversi/engine/internal/book"
	"reversi/engine/internal/eval"
	"reversi/engine/internal/grid"
	"reversi/engine/internal/search"
	"reversi/engine/internal/solver"
)

// Why a request is refused, beside [engine.ErrGameOver].
var (
	ErrOtherSize = errors.New("the engine's knowledge is for the other board size")
	ErrLevel     = errors.New("the level must be from 1 to 10")
)

// Knowledge is what the computer knows of one board size. It never changes, so
// engines may share it.
type Knowledge struct {
	size    engine.Size
	weights *eval.Weights
	book    *book.Book
}

// Load reads a weights file and, on 6 × 6, a book of openings, which may be nil. Package
// [reversi/engine/ai/knowledge] holds those files. Damaged data is an error.
func Load(size engine.Size, weights, openings []byte) (*Knowledge, error) {
	if !size.Valid() {
		return nil, engine.ErrSize
	}
	w, err := eval.Load(grid.Area(size), weights)
	if err != nil {
		return nil, err
	}
	b, err := loadBook(size, openings)
	if err != nil {
		return nil, err
	}
	return &Knowledge{size: size, weights: w, book: b}, nil
}

// Engine searches with one [Knowledge]. It keeps about 28 MB of tables from call
// to call, and serves one goroutine at a time.
type Engine struct {
	knowledge *Knowledge
	solver    *solver.Solver
	searcher  *search.Searcher
}

// New returns an engine with empty tables.
func New(k *Knowledge) *Engine {
	exact := solver.New(solver.Options{Area: k.weights.Area, TableBytes: 16 << 20, Weights: k.weights})
	return &Engine{knowledge: k, solver: exact, searcher: search.New(k.weights, exact, 12<<20)}
}

// Value is what a move is worth.
type Value struct {
	Move engine.Cell
	// Discs is the final disc difference for the side that plays Move. Empty
	// cells count for no one.
	Discs float64
	// Exact tells that Discs is proven for perfect play after Move. Otherwise it
	// is an estimate.
	Exact bool
	// Line is the expected play, starting with Move and without passes.
	Line []engine.Cell
}

// Effort is how hard [Engine.Analyse] works.
type Effort struct {
	Depth     int // discs placed ahead, the move itself included; at least 1 is used
	ExactFrom int // values are exact from this many empty cells down
}

// Analyse values every legal move, best first. The same position and effort
// always give the same values in the same order. Only ctx bounds its time.
func (e *Engine) Analyse(ctx context.Context, s engine.State, effort Effort) ([]Value, error) {
	if err := e.check(s); err != nil {
		return nil, err
	}
	own, opp := grid.Discs(s)
	ranking, err := e.searcher.Rank(ctx, own, opp, effort.Depth, effort.ExactFrom, 0)
	if err != nil {
		return nil, err
	}
	values := make([]Value, len(ranking))
	for i, r := range ranking {
		var line []int
		if nextOwn, nextOpp := after(own, opp, r.Move); !r.Exact {
			line = e.searcher.Line(nextOwn, nextOpp, r.Depth-1)
		} else if line, err = e.solver.Line(ctx, nextOwn, nextOpp, -r.Score/eval.Disc); err != nil {
			return nil, err
		}
		values[i] = e.value(r, line)
	}
	return values, nil
}

func (e *Engine) check(s engine.State) error {
	switch {
	case s.Size() != e.knowledge.size:
		return ErrOtherSize
	case s.Over():
		return engine.ErrGameOver
	}
	return nil
}

func (e *Engine) value(r search.Result, rest []int) Value {
	line := grid.Cells(e.knowledge.size, append([]int{r.Move}, rest...))
	return Value{Move: line[0], Discs: float64(r.Score) / eval.Disc, Exact: r.Exact, Line: line}
}

// after returns the board after a move, as the opponent sees it.
func after(own, opp uint64, move int) (nextOwn, nextOpp uint64) {
	flips := bitboard.Flips(own, opp, move)
	return opp ^ flips, own | flips | 1<<move
}
