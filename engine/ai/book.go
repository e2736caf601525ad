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
// only then looks for the best one.
func (e *Engine) choosePerfectly(ctx context.Context, b *book.Book, own, opp uint64, player engine.Player, limit time.Duration) (search.Result, error) {
	if entry, found := b.Find(own, opp); found {
		return search.Result{Move: entry.Move, Score: entry.Value * eval.Disc, Exact: true}, nil
	}
	if bits.OnesCount64(bitboard.Area6&^(own|opp)) > book.Reach {
		return e.searcher.Within(ctx, own, opp, limit)
	}
	floor := book.Lead
	if player == engine.Black {
		floor = -book.Lead
	}
	start := time.Now()
	safe, bound, err := e.solver.Best(&search.Until{Context: ctx, End: start.Add(limit * 7 / 8)}, own, opp, floor-1, floor)
	proven := err == nil && bound >= floor

	// If ctx itself has ended, this says so.
	best, err := e.searcher.Within(ctx, own, opp, max(limit-time.Since(start), limit/8))
	if err != nil || !proven || best.Move == safe || best.Exact && best.Score >= bound*eval.Disc {
		return best, err
	}
	return search.Result{Move: safe, Score: bound * eval.Disc, Depth: 1}, nil
}
