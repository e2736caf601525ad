package ai_test

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine"
	"reversi/engine/ai"
)

// randomEnding returns a position with a move to play.
func randomEnding(random *rand.Rand, size engine.Size, empties int) engine.State {
	for {
		s, _ := engine.Initial(size)
		for !s.Over() && s.Empties() > empties {
			legal := s.LegalMoves(s.Player())
			s, _ = s.Play(legal[random.IntN(len(legal))])
		}
		if !s.Over() {
			return s
		}
	}
}

func TestAProofKeepsTheEarliestOfEqualMovesWhateverTheEstimates(t *testing.T) {
	random, ties := rand.New(rand.NewPCG(1, 2)), 0
	for _, c := range []struct {
		size             engine.Size
		empties, samples int
		official         bool
	}{{engine.Size8, 3, 40, true}, {engine.Size8, 13, 40, false}, {engine.Size6, 14, 40, true}, {engine.Size6, 20, 12, false}} {
		e, other := builtInEngine(t, c.size), builtInEngine(t, c.size)
		for range c.samples {
			s := randomEnding(random, c.size, c.empties)
			solved := searchWith(t, other, s, ai.Limits{Best: ai.AllMoves, Official: c.official}).Variations
			random.Shuffle(len(solved), func(i, j int) { solved[i], solved[j] = solved[j], solved[i] })
			count, best := 1+random.IntN(min(2, len(solved))), 0
			var estimates []ai.Value
			want := map[engine.Cell]float64{}
			for i, v := range solved {
				estimates = append(estimates, ai.Value{Move: v.Move, Discs: random.NormFloat64() * 40})
				if v.Discs > solved[best].Discs {
					best = i
				}
				if i < count {
					want[v.Move] = v.Discs
				}
			}
			want[solved[best].Move] = solved[best].Discs
			if slices.ContainsFunc(solved[best+1:], func(v ai.Variation) bool { return v.Discs == solved[best].Discs }) {
				ties++
			}

			proven, err := e.Prove(t.Context(), s.Position(), estimates, count, c.official)
			require.NoError(t, err)
			got := map[engine.Cell]float64{}
			for _, v := range proven {
				got[v.Move] = v.Discs
				assert.True(t, v.Exact && followLine(t, s, v.Line).Over())
			}
			assert.Equal(t, want, got, "%v", s)
			assert.Equal(t, solved[best].Move, proven[0].Move, "%v", s)
		}
	}
	assert.Greater(t, ties, 10)
}

func TestAPerfectLineEndsAtItsValueAndIsTheSameFromAnyEngine(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, size := range []engine.Size{engine.Size6, engine.Size8} {
		used, fresh := builtInEngine(t, size), builtInEngine(t, size)
		for range 10 {
			s := randomEnding(random, size, 14)
			solved := searchWith(t, used, s, ai.Limits{Best: ai.AllMoves}).Variations
			v := solved[random.IntN(len(solved))].Value
			line, err := used.PerfectLine(t.Context(), s.Position(), v, false)
			require.NoError(t, err)
			end := followLine(t, s, line)
			assert.True(t, end.Over() && line[0] == v.Move)
			assert.InDelta(t, v.Discs, end.Scores()[s.Player()]-end.Scores()[s.Player().Opponent()], 0)

			fresh.Clear()
			again, err := fresh.PerfectLine(t.Context(), s.Position(), ai.Value{Move: v.Move}, false)
			require.NoError(t, err)
			assert.Equal(t, line, again)
		}
	}
}

func TestAProofRefusesAnIllegalMoveAndStopsWhenCancelled(t *testing.T) {
	e, s := builtInEngine(t, engine.Size8), stateAfter(t, engine.Size8, "f5")
	_, err := e.Prove(t.Context(), s.Position(), []ai.Value{{Move: 0}}, 1, false)
	require.ErrorIs(t, err, engine.ErrNoFlip)
	_, err = e.PerfectLine(t.Context(), s.Position(), ai.Value{Move: 0}, false)
	require.ErrorIs(t, err, engine.ErrNoFlip)

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	legal := ai.Value{Move: s.LegalMoves(s.Player())[0]}
	_, err = e.Prove(ctx, s.Position(), []ai.Value{legal}, 1, false)
	require.ErrorIs(t, err, context.Canceled)
	_, err = e.PerfectLine(ctx, s.Position(), legal, false)
	require.ErrorIs(t, err, context.Canceled)
}
