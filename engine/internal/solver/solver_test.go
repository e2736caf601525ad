package solver

import (
	"context"
	"math/bits"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine/internal/bitboard"
	"reversi/engine/internal/eval/evaltest"
)

func eachRule(test func(Options)) {
	for _, area := range areas {
		test(Options{Area: area})
		test(Options{Area: area, Official: true})
	}
}

func TestValuesAgreeWithMinimaxOnEndingsWithPasses(t *testing.T) {
	eachKernel(t, func(t *testing.T) {
		eachRule(func(options Options) {
			random, s, twin := rand.New(rand.NewPCG(1, 2)), New(options), minimax{Options: options}
			for i := range 400 {
				own, opp := evaltest.Position(random, options.Area, i/2%10)
				if i%2 == 0 {
					own, opp = scatteredEnding(random, options.Area, i/2%10)
				}
				value, err := s.Value(t.Context(), own, opp, -Infinity, Infinity)
				require.NoError(t, err)
				require.Equal(t, twin.value(own, opp), value, "%#x %#x %+v", own, opp, options)
			}
			assert.Greater(t, twin.passes, 1000)
			assert.Greater(t, twin.earlyEnds, 1000)
		})
	})
}

func TestResultsOutsideTheWindowAreTrueBounds(t *testing.T) {
	eachKernel(t, func(t *testing.T) {
		eachRule(func(options Options) {
			random, exact, s := rand.New(rand.NewPCG(3, 4)), New(options), New(options)
			for i := range 600 {
				own, opp := scatteredEnding(random, options.Area, i%14)
				want, err := exact.Value(t.Context(), own, opp, -Infinity, Infinity)
				require.NoError(t, err)
				alpha := max(-Infinity, want-8+random.IntN(12))
				beta := alpha + 1 + random.IntN(4)
				move, value, err := s.Best(t.Context(), own, opp, alpha, beta)
				require.NoError(t, err)
				require.Equal(t, min(max(want, alpha), beta), min(max(value, alpha), beta))
				require.True(t, value == want || want < value && value <= alpha || beta <= value && value < want)

				moves := bitboard.Moves(own, opp) & options.Area
				if moves == 0 {
					require.Equal(t, NoMove, move)
					continue
				}
				require.NotZero(t, moves>>move&1)
				own, opp = bitboard.Play(own, opp, move)
				reply, err := exact.Value(t.Context(), own, opp, -Infinity, Infinity)
				require.NoError(t, err)
				require.True(t, value <= alpha || -reply >= value)
			}
		})
	})
}

func TestAGuessAndTheSmallSolverChangeNoValue(t *testing.T) {
	eachRule(func(options Options) {
		random, s, small := rand.New(rand.NewPCG(15, 16)), New(options), NewSmall(options.Area, options.Official)
		for i := range 300 {
			own, opp := scatteredEnding(random, options.Area, i%(SmallEmpties+1))
			want, err := s.Value(t.Context(), own, opp, -Infinity, Infinity)
			require.NoError(t, err)
			near, err := s.Near(t.Context(), own, opp, random.IntN(129)-64)
			require.NoError(t, err)
			require.Equal(t, want, near)
			alpha := max(-Infinity, want-8+random.IntN(12))
			beta := alpha + 1 + random.IntN(8)
			value, _ := small.Value(own, opp, bitboard.Moves(own, opp)&options.Area, alpha, beta)
			require.Equal(t, min(max(want, alpha), beta), min(max(value, alpha), beta))
		}
	})
}

func TestTheLineEndsTheGameAtTheValue(t *testing.T) {
	eachRule(func(options Options) {
		random, s, twin := rand.New(rand.NewPCG(5, 6)), New(options), minimax{Options: options}
		for i := range 100 {
			own, opp := scatteredEnding(random, options.Area, i%15)
			value, err := s.Value(t.Context(), own, opp, -Infinity, Infinity)
			require.NoError(t, err)
			line, err := s.Line(t.Context(), own, opp, value)
			require.NoError(t, err)
			for _, move := range line {
				if bitboard.Moves(own, opp)&options.Area == 0 {
					own, opp, value = opp, own, -value
				}
				require.NotZero(t, bitboard.Moves(own, opp)&options.Area>>move&1)
				own, opp = bitboard.Play(own, opp, move)
				value = -value
			}
			require.Zero(t, (bitboard.Moves(own, opp)|bitboard.Moves(opp, own))&options.Area)
			require.Equal(t, value, twin.score(own, opp))
		}
	})
}

func TestThreadsWeightsAndTableSizeChangeNoValue(t *testing.T) {
	for _, area := range areas {
		random := rand.New(rand.NewPCG(7, 8))
		plain, weights := New(Options{Area: area}), nonsenseWeights(area)
		others := []*Solver{
			New(Options{Area: area, Threads: 2}),
			New(Options{Area: area, Threads: 5, Weights: weights, TableBytes: 4096}),
			New(Options{Area: area, Weights: weights, TableBytes: 1}),
		}
		for i := range 12 {
			own, opp := evaltest.Position(random, area, 14+i%3)
			want, err := plain.Value(t.Context(), own, opp, -Infinity, Infinity)
			require.NoError(t, err)
			for _, s := range others {
				value, err := s.Value(t.Context(), own, opp, -Infinity, Infinity)
				require.NoError(t, err)
				require.Equal(t, want, value, "%#x %#x", own, opp)
			}
		}
	}
}

// stopAfter is cancelled once it has been asked that many times. Its Done
// channel never closes, as in WebAssembly.
type stopAfter struct {
	context.Context
	patience int
}

func (c *stopAfter) Err() error {
	if c.patience--; c.patience < 0 {
		return context.Canceled
	}
	return nil
}

func TestCancellingStopsASearchThatWouldNeverEnd(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 10))
	own, opp := evaltest.Position(random, bitboard.Area8, 50)
	for _, options := range []Options{{}, {Threads: 3}, {Weights: nonsenseWeights(bitboard.Area8)}} {
		options.Area = bitboard.Area8
		s := New(options)
		_, _, err := s.Best(&stopAfter{t.Context(), 10}, own, opp, -Infinity, Infinity)
		assert.ErrorIs(t, err, context.Canceled)
		if options.Threads == 0 {
			assert.Less(t, s.Nodes(), uint64(15*nodesPerPoll))
		}
	}
}

func TestACancelledSearchLeavesNothingFalseInTheTable(t *testing.T) {
	random := rand.New(rand.NewPCG(11, 12))
	cancelled := 0
	for i := range 8 {
		own, opp := evaltest.Position(random, bitboard.Area8, 17)
		want, err := New(Options{Area: bitboard.Area8}).Value(t.Context(), own, opp, -Infinity, Infinity)
		require.NoError(t, err)
		s := New(Options{Area: bitboard.Area8, Threads: 1 + i%2})
		for patience := 1; ; patience++ {
			value, err := s.Value(&stopAfter{t.Context(), patience}, own, opp, -Infinity, Infinity)
			if err == nil {
				assert.Equal(t, want, value)
				break
			}
			cancelled++
		}
	}
	assert.Greater(t, cancelled, 8)
}

func TestStableDiscsAreNeverFlipped(t *testing.T) {
	for _, area := range areas {
		random, g, found := rand.New(rand.NewPCG(13, 14)), geometryOf(area), 0
		for i := range 3000 {
			own, opp := scatteredEnding(random, area, 1+i%20)
			stable := g.stable(opp, own|opp)
			found += bits.OnesCount64(stable)
			// Stability holds even if the sides play in any order, legally or not.
			for empty := area &^ (own | opp); empty != 0; empty = area &^ (own | opp) {
				if move := evaltest.AnyOf(random, empty); random.IntN(4) == 0 {
					own, opp = bitboard.Play(opp, own, move)
				} else {
					opp, own = bitboard.Play(own, opp, move)
				}
				require.Zero(t, stable&^opp)
			}
		}
		assert.Greater(t, found, 10000)
	}
}
