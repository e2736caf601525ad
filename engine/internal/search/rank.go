package search

import (
	"context"
	"slices"
	"time"

	"reversi/engine/internal/bitboard"
	"reversi/engine/internal/eval"
)

// Rank scores every legal move, best first: at a fixed depth, or exactly when at
// most exactFrom cells are empty. Earlier searches have no effect on the scores.
//
// If limit is not 0 and runs out, the result is that of the last depth finished.
func (s *Searcher) Rank(ctx context.Context, own, opp uint64, depth, exactFrom int, limit time.Duration) ([]Result, error) {
	var r root
	if err := s.open(ctx, &r, own, opp); err != nil {
		return nil, err
	}
	if limit > 0 {
		s.watch.End = time.Now().Add(limit)
	}
	exact := r.empties <= max(depth, exactFrom)
	if exact {
		// Only something to fall back on.
		depth = min(depth, 4, r.empties-1)
	}
	s.table.useEmptied(max(1, depth))
	s.killers = [65]uint64{}

	ranking := s.scoreEach(&r, 1)
	for next := 2 + depth&1; next <= depth && s.err == nil; next += 2 {
		if deeper := s.scoreEach(&r, next); s.err == nil {
			ranking = deeper
		}
	}
	if exact && s.err == nil {
		if proven := s.scoreEach(&r, r.empties); s.err == nil {
			ranking = proven
		}
	}
	if s.err != nil && !s.watch.late {
		return nil, s.err
	}
	slices.SortStableFunc(ranking, func(a, b Result) int { return b.Score - a.Score })
	return ranking, nil
}

func (s *Searcher) scoreEach(r *root, depth int) []Result {
	results := make([]Result, len(r.children))
	for i, child := range r.children {
		result := Result{Move: child.move, Depth: depth, Exact: true}
		switch {
		case child.moves|bitboard.Moves(child.Opp, child.Own)&s.weights.Area == 0:
			result.Score = -eval.Final(child.Own, child.Opp)
		case depth == r.empties:
			result.Score = -s.solve(child, -infinity, infinity)
		default:
			result.Score, result.Exact = -s.search(child, depth-1, -infinity, infinity), false
		}
		results[i] = result
	}
	return results
}
