package book

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"reversi/engine/internal/eval"
	"reversi/engine/internal/search"
)

const (
	// openingMoves is the length of a balanced opening.
	openingMoves = 8
	// maxImbalance is how far from a draw its score may be.
	maxImbalance = 2 * eval.Disc
	// Its first moves are drawn from the book, and the others from all legal ones.
	bookMoves = 4
	// After so many misses in a row, there are taken to be no more openings.
	maxMisses = 20_000
)

// Balanced returns random openings that are about even when searched to the
// grower's depth. No two reach the same position, in any orientation.
func (g Grower) Balanced(ctx context.Context, count int, random *rand.Rand) (openings [][]int, err error) {
	tried := map[board]bool{}
	for misses := 0; len(openings) < count; misses++ {
		if misses > maxMisses {
			return nil, errors.New("the book does not lead to so many balanced openings")
		}
		moves, b := g.randomOpening(random)
		if b.moves() == 0 || tried[b.canonical()] {
			continue
		}
		tried[b.canonical()] = true
		even, err := g.isEven(ctx, b)
		if err == nil && even {
			if openings, misses = append(openings, moves), 0; g.Progress != nil {
				err = g.Progress(len(openings), count)
			}
		}
		if err != nil {
			return nil, err
		}
	}
	return openings, nil
}

// randomOpening stops early where a side must pass.
func (t *Tree) randomOpening(random *rand.Rand) (moves []int, b board) {
	for b = start; len(moves) < openingMoves && b.moves() != 0; {
		choices := slices.Collect(eachBit(b.moves()))
		if known := t.scores(b); len(moves) < bookMoves && known != nil {
			choices = choices[:0]
			for _, v := range known {
				choices = append(choices, v.Move)
			}
		}
		move := choices[random.IntN(len(choices))]
		moves, b = append(moves, move), b.play(move)
	}
	return moves, b
}

func (g Grower) isEven(ctx context.Context, b board) (bool, error) {
	if n := g.find(b); n != nil {
		return max(n.score, -n.score) <= maxImbalance, nil
	}
	// Most are far from even, which a shallow search shows.
	for _, depth := range [...]int{min(firstDepth, g.Depth), g.Depth} {
		result, err := g.Searcher.Search(ctx, b.own, b.opp, search.Limits{Depth: depth, Threads: g.Threads}, nil)
		if err != nil || max(result.Values[0].Score, -result.Values[0].Score) > maxImbalance {
			return false, err
		}
	}
	return true, nil
}
