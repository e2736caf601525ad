package search

import (
	"context"
	"math/bits"
	"math/rand/v2"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine/internal/bitboard"
	"reversi/engine/internal/eval"
	"reversi/engine/internal/eval/evaltest"
)

// noises holds meaningless weights for each board. Without spreads nothing is
// cut, so a search must equal plain minimax.
var noises = sync.OnceValue(func() (all []*eval.Weights) {
	for _, area := range []uint64{bitboard.Area8, bitboard.Area6} {
		all = append(all, evaltest.Noise(area, 9).Compile())
	}
	return all
})

// reckless returns the same weights with spreads so small that most lines are cut.
func reckless(w *eval.Weights) *eval.Weights {
	cutting := *w
	for stage := range eval.Stages {
		for depth := range eval.SpreadDepths {
			cutting.Spreads.Static[stage][depth], cutting.Spreads.Midgame[stage][depth], cutting.Spreads.Endgame[stage][depth] = 9, 9, 9
		}
	}
	return &cutting
}

func searcherOf(w *eval.Weights) *Searcher { return New(w, 1<<16, 1<<18) }

// position plays at random until so many cells are empty and the side to move can.
func position(w *eval.Weights, random *rand.Rand, empties int) (own, opp uint64) {
	for bitboard.Moves(own, opp)&w.Area == 0 {
		own, opp = evaltest.Position(random, w.Area, empties)
	}
	return own, opp
}

func run(t *testing.T, s *Searcher, own, opp uint64, limits Limits) Result {
	t.Helper()
	result, err := s.Search(t.Context(), own, opp, limits, nil)
	require.NoError(t, err)
	return result
}

func scores(r Result) (list []int) {
	for _, v := range r.Values {
		list = append(list, v.Score)
	}
	return list
}

func minimax(w *eval.Weights, own, opp uint64, depth int) int {
	moves := bitboard.Moves(own, opp) & w.Area
	if depth == 0 || moves|bitboard.Moves(opp, own)&w.Area == 0 {
		return w.Evaluate(own, opp)
	}
	if moves == 0 {
		return -minimax(w, opp, own, depth)
	}
	best := -infinity
	for ; moves != 0; moves &= moves - 1 {
		best = max(best, moveValue(w, own, opp, bits.TrailingZeros64(moves), depth))
	}
	return best
}

func moveValue(w *eval.Weights, own, opp uint64, move, depth int) int {
	own, opp = bitboard.Play(own, opp, move)
	return -minimax(w, own, opp, depth-1)
}

func TestWithoutCutsTheSearchEqualsMinimax(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, plain := range noises() {
		for i := range 120 {
			empties, depth, official := 1+i%30, 1+i%4, i%7 < 3
			if empties < 10 {
				depth += 3
			}
			w := plain.Counting(official)
			own, opp := position(w, random, empties)
			all := run(t, searcherOf(plain), own, opp, Limits{Depth: depth, Best: 64, Official: official})
			require.Len(t, all.Values, bits.OnesCount64(bitboard.Moves(own, opp)&w.Area))
			require.Equal(t, minimax(w, own, opp, depth), all.Values[0].Score, "%#x %#x", own, opp)
			require.Equal(t, depth >= empties, all.Certainty == Proven)

			some := run(t, searcherOf(plain), own, opp, Limits{Depth: depth, Best: 1 + i%3, Official: official})
			require.Equal(t, scores(all)[:min(1+i%3, len(all.Values))], scores(some))
			for _, v := range append(all.Values, some.Values...) {
				require.Equal(t, moveValue(w, own, opp, v.Move, depth), v.Score)
			}
		}
	}
}

func TestWithoutCutsThreadsChangeNoScore(t *testing.T) {
	random, w := rand.New(rand.NewPCG(15, 16)), noises()[1]
	for threads := 2; threads <= 4; threads++ {
		own, opp := position(w, random, 22)
		want := run(t, searcherOf(w), own, opp, Limits{Depth: parallelDepth + 2, Best: 2})
		got := run(t, searcherOf(w), own, opp, Limits{Depth: parallelDepth + 2, Best: 2, Threads: threads})
		assert.Equal(t, scores(want), scores(got))
	}
}

func TestWithoutCutsTheEndingSearchEqualsTheSolver(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for _, w := range noises() {
		for range 8 {
			own, opp := position(w, random, selectivities[1].solveFrom+4)
			s := searcherOf(w)
			want := run(t, s, own, opp, Limits{}).Values[0].Score
			var p eval.Position
			w.Set(&p, own, opp)
			s.prepare(1)
			s.selectivity, s.stop = 1, t.Context()
			assert.Equal(t, want, s.search(&p, selectivities[1].solveFrom+4, -infinity, infinity))
		}
	}
}

func TestCutsAndEarlierSearchesNeverSpoilAValueCalledExact(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	s, misled := searcherOf(reckless(noises()[1])), 0
	for i := range 6 {
		own, opp := position(noises()[1], random, selectiveEmpties)
		limits, exact := Limits{Best: 64, Official: i%4 < 2}, map[int]int{}
		all := run(t, searcherOf(noises()[1]), own, opp, limits)
		for _, v := range all.Values {
			exact[v.Move] = v.Score
		}
		limits.Best, limits.Threads = 1+i%3, 1+i%2
		result, err := s.Search(t.Context(), own, opp, limits, func(r Result) {
			for _, v := range r.Values {
				if v.Score != exact[v.Move] {
					assert.False(t, v.Exact())
					misled += min(1, v.Certainty)
				}
			}
		})
		require.NoError(t, err)
		assert.Equal(t, Proven, result.Certainty)
		assert.Equal(t, scores(all)[:len(result.Values)], scores(result))
	}
	assert.Positive(t, misled)
}

func TestCutsSaveMostOfTheWork(t *testing.T) {
	w := noises()[0]
	own, opp := position(w, rand.New(rand.NewPCG(9, 10)), 40)
	full, selective := run(t, searcherOf(w), own, opp, Limits{Depth: 6}), run(t, searcherOf(reckless(w)), own, opp, Limits{Depth: 6})
	assert.Less(t, selective.Nodes, full.Nodes/4)
}

func TestWithNoTimeLeftThereIsStillALegalEstimate(t *testing.T) {
	random := rand.New(rand.NewPCG(11, 12))
	w := noises()[0]
	for i, empties := range []int{50, 30, 50, 30} {
		own, opp := position(w, random, empties)
		result := run(t, searcherOf(w), own, opp, Limits{Time: time.Nanosecond, Best: i * i, Threads: i})
		require.NotEmpty(t, result.Values)
		for _, v := range result.Values {
			assert.NotZero(t, bitboard.Moves(own, opp)>>v.Move&1)
			assert.False(t, v.Exact())
		}
	}
}

// stopAfter is cancelled once it has been asked so many times.
type stopAfter struct {
	context.Context
	asks int
}

func (c *stopAfter) Err() error {
	if c.asks--; c.asks < 0 {
		return context.Canceled
	}
	return nil
}

func TestACancelledSearchStopsAndLeavesNothingWrongBehind(t *testing.T) {
	w := noises()[0]
	own, opp := position(w, rand.New(rand.NewPCG(13, 14)), 40)
	s := searcherOf(w)
	cut, err := s.Search(&stopAfter{t.Context(), 3}, own, opp, Limits{}, nil)
	require.ErrorIs(t, err, context.Canceled)
	assert.Less(t, cut.Nodes, uint64(4*pollNodes))
	assert.Len(t, cut.Values, 1)
	assert.Equal(t, scores(run(t, searcherOf(w), own, opp, Limits{Depth: 7})), scores(run(t, s, own, opp, Limits{Depth: 7})))

	_, err = s.Search(&stopAfter{t.Context(), 50}, own, opp, Limits{Threads: 3}, nil)
	assert.ErrorIs(t, err, context.Canceled)
}

func TestASideThatMustPassGetsNoMove(t *testing.T) {
	_, err := searcherOf(noises()[0]).Search(t.Context(), 1<<1, 1<<0, Limits{}, nil)
	assert.ErrorIs(t, err, ErrNoMove)
}
