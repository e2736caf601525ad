// Package ai is the computer player: a search that reports as it deepens, ten
// levels of opponent, and an exact solver. Package [reversi/engine/ai/knowledge]
// has the weights and books that they need.
//
// It does no I/O and starts no timer, so it runs in WebAssembly as it does
// natively. Searches call their context's Err about once a millisecond, and
// return its error.
package ai

import (
	"errors"

	"reversi/engine"
	"reversi/engine/internal/book"
	"reversi/engine/internal/eval"
	"reversi/engine/internal/grid"
	"reversi/engine/internal/search"
)

// Why a request is refused, beside [engine.ErrGameOver].
var (
	errOtherSize = errors.New("the engine's knowledge is for the other board size")
	ErrLevel     = errors.New("the level must be from 1 to 10")
)

// Knowledge is what the computer knows of one board size. It never changes, so
// engines may share it.
type Knowledge struct {
	size    engine.Size
	weights *eval.Weights
	// Each board has its own kind of book.
	openings *book.Tree
	proofs   *book.Book
}

// Load reads a weights file and a book of openings, which may be nil. Package
// [reversi/engine/ai/knowledge] holds those files. Damaged data is an error.
func Load(size engine.Size, weights, openings []byte) (*Knowledge, error) {
	if !size.Valid() {
		return nil, engine.ErrSize
	}
	w, err := eval.Load(grid.Area(size), weights)
	if err != nil {
		return nil, err
	}
	k := &Knowledge{size: size, weights: w}
	if err := k.loadBook(openings); err != nil {
		return nil, err
	}
	return k, nil
}

// Engine searches with one [Knowledge]. It keeps about 28 MB of tables from call
// to call, and serves one goroutine at a time.
type Engine struct {
	knowledge *Knowledge
	searcher  *search.Searcher
}

// New returns an engine with empty tables.
func New(k *Knowledge) *Engine { return NewIn(k, Memory{}) }

// Memory is what one engine leaves to the next. WebAssembly never gives memory
// back, so new tables there would add to the old ones.
type Memory struct{ tables *search.Memory }

// NewIn is [New] in the memory of an earlier engine, unless that is the zero value.
// A Memory serves one call.
func NewIn(k *Knowledge, m Memory) *Engine {
	if m.tables == nil {
		return &Engine{knowledge: k, searcher: search.New(k.weights, 12<<20, 16<<20)}
	}
	return &Engine{knowledge: k, searcher: search.NewIn(k.weights, m.tables)}
}

// Release ends the engine's life. The result does not hold on to its knowledge.
func (e *Engine) Release() Memory { return Memory{e.searcher.Release()} }

// Clear empties the tables. The next search then visits the same positions as in a new
// engine, so whether it fits within [Limits.Nodes] does not depend on earlier ones.
func (e *Engine) Clear() { e.searcher.Clear() }

// Value is what a move is worth.
type Value struct {
	Move engine.Cell
	// Discs is the final disc difference for the side that plays Move. Empty
	// cells count for no one, unless [Limits.Official] is set.
	Discs float64
	// Exact tells that Discs is proven for perfect play after Move. Otherwise it
	// is an estimate.
	Exact bool
	// Line is the expected play, starting with Move and without passes.
	Line []engine.Cell
}

func (e *Engine) check(s engine.State) error {
	switch {
	case s.Size() != e.knowledge.size:
		return errOtherSize
	case s.Over():
		return engine.ErrGameOver
	}
	return nil
}
