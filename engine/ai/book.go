package ai

import (
	"cmp"
	"errors"
	"math/rand/v2"
	"slices"

	"reversi/engine"
	"reversi/engine/internal/book"
	"reversi/engine/internal/eval"
	"reversi/engine/internal/grid"
	"reversi/engine/internal/search"
)

// loadBook reads a book file, which may be nil.
func (k *Knowledge) loadBook(file []byte) (err error) {
	switch {
	case file == nil:
	case k.size == engine.Size6:
		k.proofs, err = book.Decode(file)
	default:
		if k.openings, err = book.DecodeTree(file); book.IsProofs(file) {
			err = errors.New("this book is for the 6 × 6 board")
		}
	}
	return err
}

// BookValues returns what the book knows of a position, best first, or nothing.
// On 8 × 8 that is each move that stays in the book, with its line there, and the
// best move that leaves it. On 6 × 6 it is one move that keeps the proven result.
// Moves that are the same as one of these by symmetry are listed too. All are
// estimates, in the discs of a search.
func (k *Knowledge) BookValues(p engine.Position) (values []Value) {
	if p.Size() != k.size {
		return nil
	}
	own, opp := grid.Discs(p.State())
	if entry, found := k.proofs.Find(own, opp); found {
		return k.value(search.Value{Move: entry.Move, Score: entry.Estimate * eval.Disc}).Symmetric(p)
	}
	for _, v := range k.openings.Values(own, opp) {
		values = append(values, k.value(v))
	}
	for _, v := range values {
		for _, same := range v.Symmetric(p) {
			if !hasMove(values, same.Move) {
				values = append(values, same)
			}
		}
	}
	slices.SortStableFunc(values, func(a, b Value) int { return cmp.Compare(b.Discs, a.Discs) })
	return values
}

// bookMargin is how far under the best a book move may be valued. Half a disc is
// well within the error of those values.
const bookMargin = eval.Disc / 2

// fromBook picks among the best moves that stay in the 8 × 8 book. A best move
// that leaves it is left to the search, which may have longer than the book had.
func (k *Knowledge) fromBook(own, opp uint64, random *rand.Rand) (search.Value, bool) {
	var equals []search.Value
	values := k.openings.Values(own, opp)
	for _, v := range values {
		if len(v.Line) > 0 && v.Score >= values[0].Score-bookMargin {
			equals = append(equals, v)
		}
	}
	if len(equals) == 0 {
		return search.Value{}, false
	}
	return equals[random.IntN(len(equals))], true
}
