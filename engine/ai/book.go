package ai

import (
	"context"
	"errors"
	"math/bits"
	"time"

	"reversi/engine"
	"reversi/engine/internal/bitboard"
	"reversi/engine/internal/book"
	"reversi/engine/internal/eval"
	"reversi/engine/internal/search"
)

// loadBook reads a book file, which may be nil.
func loadBook(size engine.Size, file []byte) (*book.Book, error) {
	switch {
	case file == nil:
		return nil, nil
	case size != engine.Size6:
		return nil, errors.New("only the 6 × 6 board has a book")
	}
	return book.Decode(file)
}

// choosePerfectly is the top level on 6 × 6. Where the book ends, it first
// proves a move that keeps the player's share of 16–20, which is cheap, and
// only then looks for a better one.
func (e *Engine) choosePerfectly(ctx context.Context, b *book.Book, own, opp uint64, player engine.Player, limit time.Duration) (search.Result, error) {
	if entry, found := b.Find(own, opp); found {
		return search.Result{Move: entry.Move, Score: entry.Estimate * eval.Disc, Depth: 1}, ctx.Err()
	}
	if bits.OnesCount64(bitboard.Area6&^(own|opp)) > book.Reach {
		return e.searcher.Within(ctx, own, opp, limit)
	}
	floor, end := book.Lead, time.Now().Add(limit)
	if player == engine.Black {
		floor = -book.Lead
	}
	safe, bound, err := e.solver.Best(&search.Until{Context: ctx, End: end.Add(-limit / 8)}, own, opp, floor-1, floor)
	proven := err == nil && bound >= floor

	// If it is ctx that has ended, and not the time, this says so.
	best, err := e.searcher.Within(ctx, own, opp, max(time.Until(end), limit/8)*7/8)
	if err != nil || !proven || best.Exact && best.Score >= floor*eval.Disc {
		return best, err
	}
	if best.Move != safe {
		nextOwn, nextOpp := after(own, opp, best.Move)
		reply, err := e.solver.Value(&search.Until{Context: ctx, End: end}, nextOwn, nextOpp, -floor, 1-floor)
		if err != nil || -reply < floor {
			return search.Result{Move: safe, Score: bound * eval.Disc, Depth: 1}, ctx.Err()
		}
	}
	best.Score = max(best.Score, floor*eval.Disc)
	return best, nil
}
