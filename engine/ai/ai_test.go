package ai_test

import (
	"math"
	"os"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine"
	"reversi/engine/ai"
	"reversi/engine/ai/knowledge"
)

const drawnGame = "d3c3c4e3f2c6d6c7d2b4f3e1a4c5d7e8f4e2b6g2b3b5b7e6f1a8c8a6a7a2c2g3f5b2g1h1a3g6g4e7f8d8a1h5c1a5h4h2h7g8h8b8g5b1f7h6d1f6g7h3"

func followLine(t *testing.T, s engine.State, line []engine.Cell) engine.State {
	for _, cell := range line {
		var err error
		s, err = s.Play(cell)
		require.NoError(t, err)
	}
	return s
}

// allValues values every legal move, best first, whatever was searched before.
func allValues(tb testing.TB, e *ai.Engine, s engine.State, limits ai.Limits) (values []ai.Value, err error) {
	limits.Best, limits.Repeatable = ai.AllMoves, true
	report, err := e.Search(tb.Context(), s.Position(), limits, nil)
	for _, v := range report.Variations {
		values = append(values, v.Value)
	}
	return values, err
}

func TestSymmetricMovesHaveOneValueEvenWhenSearchedApart(t *testing.T) {
	for _, size := range bothSizes {
		e, s := builtInEngine(t, size), stateAfter(t, size, "")
		together, err := allValues(t, e, s, ai.Limits{Depth: 9})
		require.NoError(t, err)
		require.Len(t, together, 4)
		for _, v := range together {
			followLine(t, s, v.Line)
			assert.Equal(t, together[0].Discs, v.Discs)
			apart, err := allValues(t, e, s, ai.Limits{Depth: 9, Moves: []engine.Cell{v.Move}})
			require.NoError(t, err)
			assert.Equal(t, []ai.Value{v}, apart)
		}
	}
}

func TestAnalysisValuesEveryMoveBestFirstWithALegalLine(t *testing.T) {
	e := builtInEngine(t, engine.Size8)
	for played := range 60 {
		s := stateAfter(t, engine.Size8, drawnGame[:2*played])
		values, err := allValues(t, e, s, ai.Limits{Depth: 4, ExactFrom: 12})
		require.NoError(t, err)
		var moves []engine.Cell
		for i, v := range values {
			moves = append(moves, v.Move)
			assert.Equal(t, v.Move, v.Line[0])
			assert.LessOrEqual(t, v.Discs, values[max(0, i-1)].Discs)
			require.Equal(t, s.Empties() <= 12, v.Exact)
			if end := followLine(t, s, v.Line); v.Exact {
				assert.True(t, end.Over())
				assert.Equal(t, float64(end.Scores()[s.Player()]-end.Scores()[s.Player().Opponent()]), v.Discs)
			}
		}
		assert.ElementsMatch(t, s.LegalMoves(s.Player()), moves)
	}
}

func TestAnalysisDoesNotDependOnEarlierSearches(t *testing.T) {
	s, limits := stateAfter(t, engine.Size8, drawnGame[:40]), ai.Limits{Depth: 7}
	e := builtInEngine(t, engine.Size8)
	first, err := allValues(t, e, s, limits)
	require.NoError(t, err)
	_, err = e.Choose(t.Context(), s, ai.MaxLevel, 50*time.Millisecond, 1)
	require.NoError(t, err)
	second, err := allValues(t, e, s, limits)
	require.NoError(t, err)
	assert.Equal(t, first, second)
}

func TestAMoveThatEndsTheGameEarlyHasItsRealScore(t *testing.T) {
	e, s := builtInEngine(t, engine.Size8), stateAfter(t, engine.Size8, "e6f4e3f6g5d6e7f5")
	wipeOut, _ := engine.Size8.ParseSquare("c5")
	values, err := allValues(t, e, s, ai.Limits{Depth: 1})
	require.NoError(t, err)
	assert.Contains(t, values, ai.Value{Move: wipeOut, Discs: 13, Exact: true, Line: []engine.Cell{wipeOut}})
}

func TestAShallowEstimateIsCloseToPublishedExactValues(t *testing.T) {
	for size, endings := range map[engine.Size][]ending{8: ffoEndings(t), 6: tableEndings(t, "6x6/positions.tsv")} {
		e := builtInEngine(t, size)
		var missed, moves float64
		for _, known := range endings {
			values, err := allValues(t, e, known.state, ai.Limits{Depth: 4})
			require.NoError(t, err)
			for _, v := range values {
				missed += math.Abs(v.Discs - float64(known.values[size.Square(v.Move)]))
				moves++
			}
		}
		t.Logf("size %d: %.0f moves, mean error %.2f discs", size, moves, missed/moves)
		assert.Less(t, missed/moves, 6.5)
	}
}

func TestDamagedOrMisplacedFilesAreRefused(t *testing.T) {
	large, _ := knowledge.Files(engine.Size8)
	small, book := knowledge.Files(engine.Size6)
	for name, bad := range map[string]struct {
		size          engine.Size
		weights, book []byte
	}{
		"no such size":      {7, large, nil},
		"no weights":        {8, nil, nil},
		"half the weights":  {8, large[:len(large)/2], nil},
		"the other board's": {8, small, nil},
		"a book on 8 × 8":   {8, large, book},
		"an empty book":     {6, small, []byte{}},
		"half the book":     {6, small, book[:len(book)/2]},
	} {
		_, err := ai.Load(bad.size, bad.weights, bad.book)
		assert.Error(t, err, name)
	}
	_, err := ai.Load(engine.Size6, small, nil)
	assert.NoError(t, err)
}

// The values are those that the release which wrote these files gave.
func TestFilesInEarlierFormatsStillGiveTheirValues(t *testing.T) {
	read := func(name string) []byte {
		file, err := os.ReadFile("../../testdata/knowledge/" + name + ".bin")
		require.NoError(t, err)
		return file
	}
	for _, old := range []struct {
		size          engine.Size
		weights, book []byte
		game          string
		values        []float64
	}{
		{8, read("weights8-v2"), nil, drawnGame, []float64{0.625, 1.625, 2.25, 14.875, 8.5, 20.5, 9.375, 1, 21.625, -8.25, -1.625, 2.125, -28.25, -6.625, -8.25}},
		{8, read("weights8-v1"), nil, drawnGame, []float64{0.125, 0.75, 3.25, 14.875, 7.375, 18.5, 12.375, 7.875, 24, -10.25, 2.5, -6.125, -15.375, 4.125, -13.5}},
		{6, read("weights6-v1"), read("book6-v1"), perfectGame, []float64{-3.375, -3, -1.75, -0.875, -4.25, 6, -1.625, -2.375}},
	} {
		size := old.size
		k, err := ai.Load(size, old.weights, old.book)
		require.NoError(t, err)
		e := ai.New(k)
		for i, want := range old.values {
			values, err := allValues(t, e, stateAfter(t, size, old.game[:8*i]), ai.Limits{Depth: 1})
			require.NoError(t, err)
			assert.Equal(t, want, values[0].Discs)
		}
		assert.Equal(t, old.book != nil, len(k.BookValues(stateAfter(t, size, old.game[:6]).Position())) == 1)
		assert.Equal(t, engine.Black, playOut(t, e, size, [2]ai.Level{7, atRandom}, 1).State().Winner())
	}
}

func TestTheWeightsStaySmallEvenUncompressed(t *testing.T) {
	for _, size := range bothSizes {
		weights, _ := knowledge.Files(size)
		assert.LessOrEqual(t, len(weights), 2_000_000)
	}
}

func BenchmarkLoad(b *testing.B) {
	weights, _ := knowledge.Files(engine.Size8)
	for b.Loop() {
		_, err := ai.Load(engine.Size8, weights, nil)
		require.NoError(b, err)
	}
}

func BenchmarkAllValues(b *testing.B) {
	e, s := builtInEngine(b, engine.Size8), stateAfter(b, engine.Size8, drawnGame[:40])
	for b.Loop() {
		_, err := allValues(b, e, s, ai.Limits{Depth: 10})
		require.NoError(b, err)
	}
}
