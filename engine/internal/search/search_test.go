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
	"reversi/engine/internal/solver"
)

// noises holds meaningless weights for each board. Without spreads nothing is
// cut, so a search must equal plain minimax.
var noises = sync.OnceValue(func() (all []*eval.Weights) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, area := range []uint64{bitboard.Area8, bitboard.Area6} {
		m := eval.NewModel(area)
		for i := range m.Values {
			for phase := range eval.Phases {
				m.Values[i][phase] = int8(random.IntN(21) - 10)
			}
		}
		all = append(all, m.Compile())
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

func searcherOf(w *eval.Weights) *Searcher {
	return New(w, solver.New(solver.Options{Area: w.Area, TableBytes: 1 << 18}), 1<<16)
}

func played(own, opp uint64, move int) (uint64, uint64) {
	flips := bitboard.Flips(own, opp, move)
	return opp ^ flips, own | flips | 1<<move
}

// position plays at random until so many cells are empty and the side to move can.
func position(w *eval.Weights, random *rand.Rand, empties int) (own, opp uint64) {
	for own, opp = 1<<28|1<<35, 1<<27|1<<36; ; {
		moves := bitboard.Moves(own, opp) & w.Area
		switch {
		case moves == 0 && bitboard.Moves(opp, own)&w.Area == 0:
			return position(w, random, empties)
		case moves == 0:
			own, opp = opp, own
		case w.Empties(own, opp) == empties:
			return own, opp
		default:
			for range random.IntN(bits.OnesCount64(moves)) {
				moves &= moves - 1
			}
			own, opp = played(own, opp, bits.TrailingZeros64(moves))
		}
	}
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
	own, opp = played(own, opp, move)
	return -minimax(w, own, opp, depth-1)
}

func TestWithoutCutsTheSearchEqualsMinimax(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, w := range noises() {
		for i := range 120 {
			empties, depth := 1+i%30, 1+i%4
			if empties < 10 {
				depth += 3
			}
			own, opp := position(w, random, empties)
			s := searcherOf(w)
			best, err := s.ToDepth(t.Context(), own, opp, depth)
			require.NoError(t, err)
			require.Equal(t, minimax(w, own, opp, depth), best.Score, "%#x %#x", own, opp)
			require.Equal(t, best.Score, moveValue(w, own, opp, best.Move, depth))
			require.Equal(t, depth >= empties, best.Exact)

			ranking, err := s.Rank(t.Context(), own, opp, depth, 0, 0)
			require.NoError(t, err)
			require.Len(t, ranking, bits.OnesCount64(bitboard.Moves(own, opp)&w.Area))
			require.Equal(t, best.Score, ranking[0].Score)
			for _, r := range ranking {
				require.Equal(t, moveValue(w, own, opp, r.Move, depth), r.Score)
			}
		}
	}
}

func TestWithoutCutsTheEndingSearchEqualsTheSolver(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for _, w := range noises() {
		for range 8 {
			own, opp := position(w, random, solverEmpties+2)
			s := searcherOf(w)
			var r root
			require.NoError(t, s.open(t.Context(), &r, own, opp))
			s.deepen(&r, r.empties)
			want, err := searcherOf(w).solver.Value(t.Context(), own, opp, -solver.Infinity, solver.Infinity)
			require.NoError(t, err)
			assert.Equal(t, want*eval.Disc, r.Score)
			assert.False(t, r.Exact, "only the solver proves")
		}
	}
}

func TestCutsNeverSpoilAValueCalledExact(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	w := reckless(noises()[1])
	s := searcherOf(w)
	for range 4 {
		own, opp := position(w, random, solverEmpties+5)
		best, err := s.Within(t.Context(), own, opp, time.Hour)
		require.NoError(t, err)
		ranking, err := searcherOf(noises()[1]).Rank(t.Context(), own, opp, 1, 64, 0)
		require.NoError(t, err)
		assert.Equal(t, ranking[0].Score, best.Score)
		assert.Contains(t, ranking, best)
	}
}

func TestCutsSaveMostOfTheWork(t *testing.T) {
	w := noises()[0]
	own, opp := position(w, rand.New(rand.NewPCG(9, 10)), 40)
	full, selective := searcherOf(w), searcherOf(reckless(w))
	for _, s := range []*Searcher{full, selective} {
		_, err := s.ToDepth(t.Context(), own, opp, 6)
		require.NoError(t, err)
	}
	assert.Less(t, selective.Nodes(), full.Nodes()/4)
}

func TestWithNoTimeLeftThereIsStillALegalEstimate(t *testing.T) {
	random := rand.New(rand.NewPCG(11, 12))
	w := noises()[0]
	for _, empties := range []int{50, 30} {
		own, opp := position(w, random, empties)
		best, err := searcherOf(w).Within(t.Context(), own, opp, time.Nanosecond)
		require.NoError(t, err)
		ranking, err := searcherOf(w).Rank(t.Context(), own, opp, 20, 30, time.Nanosecond)
		require.NoError(t, err)
		for _, r := range append(ranking, best) {
			assert.NotZero(t, bitboard.Moves(own, opp)>>r.Move&1)
			assert.False(t, r.Exact)
		}
	}
}

// impatient is cancelled once it has been asked so many times.
type impatient struct {
	context.Context
	asks int
}

func (c *impatient) Err() error {
	if c.asks--; c.asks < 0 {
		return context.Canceled
	}
	return nil
}

func TestACancelledSearchStopsAndLeavesNothingWrongBehind(t *testing.T) {
	w := noises()[0]
	own, opp := position(w, rand.New(rand.NewPCG(13, 14)), 40)
	s := searcherOf(w)
	_, err := s.Within(&impatient{t.Context(), 3}, own, opp, time.Hour)
	require.ErrorIs(t, err, context.Canceled)
	assert.Less(t, s.Nodes(), uint64(4*pollNodes))

	again, err := s.ToDepth(t.Context(), own, opp, 7)
	require.NoError(t, err)
	fresh, err := searcherOf(w).ToDepth(t.Context(), own, opp, 7)
	require.NoError(t, err)
	assert.Equal(t, fresh.Score, again.Score)

	_, err = s.Rank(&impatient{t.Context(), 3}, own, opp, 20, 0, time.Hour)
	assert.ErrorIs(t, err, context.Canceled)
}

func TestASideThatMustPassGetsNoMove(t *testing.T) {
	_, err := searcherOf(noises()[0]).Within(t.Context(), 1<<1, 1<<0, time.Second)
	assert.ErrorIs(t, err, ErrNoMove)
}
