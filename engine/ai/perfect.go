package ai

import (
	"context"
	"time"

	"reversi/engine"
	"reversi/engine/internal/bitboard"
	"reversi/engine/internal/book"
	"reversi/engine/internal/eval"
	"reversi/engine/internal/search"
)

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
