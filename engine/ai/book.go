package ai

import (
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"reversi/engine"
	"reversi/engine/internal/bitboard"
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
// All are estimates, in the discs of a search.
func (k *Knowledge) BookValues(p engine.Position) (values []Value) {
	if p.Size() != k.size {
		return nil
	}
	own, opp := grid.Discs(p.State())
	if entry, found := k.proofs.Find(own, opp); found {
		return []Value{k.value(search.Value{Move: entry.Move, Score: entry.Estimate * eval.Disc})}
	}
	for _, v := range k.openings.Values(own, opp) {
		values = append(values, k.value(v))
	}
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

// choosePerfectly is the top level on 6 × 6. Where the book ends, it first
// proves a move that keeps the player's share of 16–20, and only then looks for
// a better one. The clock does not cut that proof, which the book keeps cheap: on
// a slow device the move is late, not weaker.
func (e *Engine) choosePerfectly(ctx context.Context, own, opp uint64, player engine.Player, limit time.Duration) (search.Value, error) {
	if entry, found := e.knowledge.proofs.Find(own, opp); found {
		return search.Value{Move: entry.Move, Score: entry.Estimate * eval.Disc}, nil
	}
	if e.knowledge.weights.Empties(own, opp) > book.Reach {
		return e.bestWithin(ctx, own, opp, limit)
	}
	floor, end := book.Lead, time.Now().Add(limit)
	if player == engine.Black {
		floor = -book.Lead
	}
	exact := e.searcher.Solver(false, 1)
	safe, bound, err := exact.Best(ctx, own, opp, floor-1, floor)
	if err != nil {
		return search.Value{}, err
	}
	best, err := e.bestWithin(ctx, own, opp, max(time.Until(end), limit/8)*7/8)
	if err != nil || bound < floor || best.Exact() {
		return best, err
	}
	if best.Move != safe {
		nextOwn, nextOpp := bitboard.Play(own, opp, best.Move)
		reply, err := exact.Value(deadline{ctx, end}, nextOwn, nextOpp, -floor, 1-floor)
		if err != nil || -reply < floor {
			return search.Value{Move: safe, Score: bound * eval.Disc}, ctx.Err()
		}
	}
	best.Score = max(best.Score, floor*eval.Disc)
	return best, nil
}

// deadline stops the solver by reading the clock, since no timer fires while
// WebAssembly is busy.
type deadline struct {
	ctx context.Context
	end time.Time
}

func (d deadline) Err() error {
	if time.Now().After(d.end) {
		return context.DeadlineExceeded
	}
	return d.ctx.Err()
}
