package ai_test

import (
	"math"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine"
	"reversi/engine/ai"
	"reversi/engine/ai/knowledge"
)

func TestADamagedOrMisplacedBookIsRefused(t *testing.T) {
	weights6, book := knowledge.Files(engine.Size6)
	weights8, book8 := knowledge.Files(engine.Size8)
	_, err := ai.Load(engine.Size6, weights6, book[:len(book)-1])
	assert.ErrorContains(t, err, "damaged")
	_, err = ai.Load(engine.Size8, weights8, book)
	assert.ErrorContains(t, err, "6 × 6")
	_, err = ai.Load(engine.Size6, weights6, book8)
	assert.ErrorContains(t, err, "damaged")
	_, err = ai.Load(engine.Size8, weights8, book8[:len(book8)/2])
	assert.ErrorContains(t, err, "damaged")
	_, err = ai.Load(engine.Size6, weights6, nil)
	assert.NoError(t, err)
}

func TestHighLevelsVaryTheirOpeningsInsideTheBookWithoutLosingDiscs(t *testing.T) {
	k, err := knowledge.For(engine.Size8)
	require.NoError(t, err)
	e, reached := ai.New(k), map[engine.Position]bool{}
	for seed := range uint64(40) {
		s := stateAfter(t, engine.Size8, "")
		for range 12 {
			values := k.BookValues(s.Position())
			chosen, err := e.Choose(t.Context(), s, ai.MaxLevel-ai.Level(seed%2), time.Second, seed)
			require.NoError(t, err)
			require.Contains(t, values, chosen)
			require.InDelta(t, values[0].Discs, chosen.Discs, 0.5)
			followLine(t, s, chosen.Line)
			s = followLine(t, s, chosen.Line[:1])
		}
		canonical, _ := s.Position().Canonical()
		reached[canonical] = true
	}
	assert.GreaterOrEqual(t, len(reached), 7)
}

func TestBookValuesAgreeWithSearchedOnesInSignAndScale(t *testing.T) {
	k, err := knowledge.For(engine.Size8)
	require.NoError(t, err)
	for _, opening := range []string{"", "f5", "f5f4", "f5f4e3", "f5f6e6f4g5", "f5d6c3d3c4", "c4e3f6e6f5c5"} {
		s := stateAfter(t, engine.Size8, opening)
		values := k.BookValues(s.Position())
		require.NotEmpty(t, values, opening)
		for _, v := range values {
			searched := searchWith(t, ai.New(k), s, ai.Limits{Depth: 12, Moves: []engine.Cell{v.Move}})
			assert.InDelta(t, searched.Variations[0].Discs, v.Discs, 3, opening)
		}
	}
	assert.Empty(t, k.BookValues(stateAfter(t, engine.Size8, drawnGame[:80]).Position()))
	assert.Empty(t, k.BookValues(stateAfter(t, engine.Size6, "").Position()))
}

func TestThereAreAThousandDistinctBalancedOpenings(t *testing.T) {
	e, reached := builtInEngine(t, engine.Size8), map[engine.Position]bool{}
	var leads []float64
	for i, opening := range knowledge.Openings() {
		s := stateAfter(t, engine.Size8, opening)
		require.Equal(t, 8, s.Moves())
		canonical, _ := s.Position().Canonical()
		require.False(t, reached[canonical], opening)
		if reached[canonical] = true; i%10 == 0 {
			leads = append(leads, math.Abs(searchWith(t, e, s, ai.Limits{Depth: 9}).Variations[0].Discs))
		}
	}
	// This search is shallower than the one that chose them, and errs by a few discs.
	slices.Sort(leads)
	assert.Less(t, leads[len(leads)/2], 1.5)
	assert.Less(t, leads[len(leads)-1], 6.0)
	assert.GreaterOrEqual(t, len(reached), 1000)
}
