package ai_test

import (
	"context"
	"fmt"
	"math"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine"
	"reversi/engine/ai"
	"reversi/engine/ai/knowledge"
)

func searchWith(t *testing.T, e *ai.Engine, s engine.State, limits ai.Limits) ai.Report {
	t.Helper()
	report, err := e.Search(t.Context(), s.Position(), limits, nil)
	require.NoError(t, err)
	return report
}

func TestASearchReportsFromTheMidgameThroughSelectiveEndingsToAProof(t *testing.T) {
	e, s := builtInEngine(t, engine.Size8), stateAfter(t, engine.Size8, drawnGame[:2*40])
	var reports []ai.Report
	last, err := e.Search(t.Context(), s.Position(), ai.Limits{Best: 3}, func(r ai.Report) { reports = append(reports, r) })
	require.NoError(t, err)
	require.Equal(t, last, reports[len(reports)-1])
	assert.Equal(t, 1, reports[0].Depth)
	assert.True(t, last.Exact())

	certainties := map[int]bool{}
	for i, r := range reports {
		before := reports[max(0, i-1)]
		assert.True(t, r.Depth >= before.Depth && r.Certainty >= before.Certainty && r.Nodes >= before.Nodes)
		assert.Equal(t, r.Certainty > 0, r.Depth == s.Empties())
		certainties[r.Certainty] = true
		require.Len(t, r.Variations, 3)
		for j, v := range r.Variations {
			assert.LessOrEqual(t, v.Discs, r.Variations[max(0, j-1)].Discs)
			assert.Equal(t, v.Exact, v.Certainty == ai.Proven)
			if end := followLine(t, s, v.Line); r.Exact() {
				assert.True(t, end.Over())
				assert.Equal(t, float64(end.Scores()[s.Player()]-end.Scores()[s.Player().Opponent()]), v.Discs)
			}
		}
	}
	assert.GreaterOrEqual(t, len(certainties), 4)
}

func TestAReportPrintsItsDepthAndTellsEstimatesFromProofs(t *testing.T) {
	report := ai.Report{Depth: 24, Certainty: 87, Nodes: 1200, Variations: []ai.Variation{
		{Value: ai.Value{Discs: 2, Exact: true}}, {Value: ai.Value{Discs: -4.5}},
	}}
	assert.Equal(t, "depth 24 at 87%, 1200 nodes: +2 ~-4.5", report.String())
}

func TestEachLimitStopsASearch(t *testing.T) {
	e, s := builtInEngine(t, engine.Size8), stateAfter(t, engine.Size8, drawnGame[:2*12])
	assert.Equal(t, 7, searchWith(t, e, s, ai.Limits{Depth: 7}).Depth)
	assert.InDelta(t, 100_000, searchWith(t, e, s, ai.Limits{Nodes: 100_000}).Nodes, 10_000)
	assert.False(t, searchWith(t, e, s, ai.Limits{Time: time.Millisecond, Threads: 2}).Exact())

	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	report, err := e.Search(ctx, s.Position(), ai.Limits{}, func(r ai.Report) {
		if r.Depth == 6 {
			cancel()
		}
	})
	require.ErrorIs(t, err, context.Canceled)
	assert.GreaterOrEqual(t, report.Depth, 6)
	followLine(t, s, report.Variations[0].Line)
}

func TestASelectiveEndingStopsAtItsCertaintyAndCanBeRepeated(t *testing.T) {
	used := builtInEngine(t, engine.Size8)
	for played := 38; played < 43; played++ {
		s, limits := stateAfter(t, engine.Size8, drawnGame[:2*played]), ai.Limits{Certainty: 90, Best: 3, Repeatable: true}
		searchWith(t, used, s, ai.Limits{Nodes: 300_000})
		first, again := searchWith(t, builtInEngine(t, engine.Size8), s, limits), searchWith(t, used, s, limits)
		assert.Equal(t, 95, first.Certainty)
		assert.Equal(t, first.Variations, again.Variations)
	}
}

func TestEnginesCanShareOutTheMovesOfAPosition(t *testing.T) {
	s := stateAfter(t, engine.Size8, drawnGame[:2*46])
	moves, whole, shared := s.LegalMoves(s.Player()), map[engine.Cell]float64{}, map[engine.Cell]float64{}
	for _, v := range searchWith(t, builtInEngine(t, engine.Size8), s, ai.Limits{Best: ai.AllMoves}).Variations {
		whole[v.Move] = v.Discs
	}
	for _, part := range [][]engine.Cell{moves[:2], moves[2:]} {
		report := searchWith(t, builtInEngine(t, engine.Size8), s, ai.Limits{Best: ai.AllMoves, Moves: part})
		require.Len(t, report.Variations, len(part))
		for _, v := range report.Variations {
			shared[v.Move] = v.Discs
		}
	}
	assert.Equal(t, whole, shared)
}

func TestASecondSearchGoesOnFromWhatTheFirstFound(t *testing.T) {
	e, s := builtInEngine(t, engine.Size8), stateAfter(t, engine.Size8, drawnGame[:2*20])
	first := searchWith(t, e, s, ai.Limits{Depth: 12})
	assert.Less(t, searchWith(t, e, s, ai.Limits{Depth: 12}).Nodes, first.Nodes/4)
}

func TestTheTournamentCountGivesEmptyCellsToTheWinner(t *testing.T) {
	e, s := builtInEngine(t, engine.Size8), stateAfter(t, engine.Size8, "e6f4e3f6g5d6e7f5")
	wipeOut, _ := engine.Size8.ParseSquare("c5")
	for _, want := range []float64{64, 13, 64} {
		v := searchWith(t, e, s, ai.Limits{Moves: []engine.Cell{wipeOut}, Official: want == 64}).Variations[0]
		assert.Equal(t, ai.Value{Move: wipeOut, Discs: want, Exact: true, Line: []engine.Cell{wipeOut}}, v.Value)
	}
}

func TestThreadsProveThePublishedValuesOfHardEndings(t *testing.T) {
	e := builtInEngine(t, engine.Size8)
	for i, known := range obfEndings(t, "hard-20.obf") {
		if i%40 > 0 && !*allEndings {
			continue
		}
		report := searchWith(t, e, known.state, ai.Limits{Official: true, Threads: 1 + i%3, Best: 2})
		require.True(t, report.Exact())
		require.EqualValues(t, known.best(), report.Variations[0].Discs)
		for _, v := range report.Variations {
			require.EqualValues(t, known.values[engine.Size8.Square(v.Move)], v.Discs)
		}
	}
}

func TestEstimatesHoldToTheLastMove(t *testing.T) {
	for _, size := range bothSizes {
		e, missed, count := builtInEngine(t, size), 0.0, 0.0
		for seed := range uint64(30) {
			game := playOut(t, e, size, [2]ai.Level{5, 5}, seed)
			for played := max(0, game.Len()-5); played < game.Len()-1; played++ {
				s := game.Prefix(played).State()
				missed += math.Abs(searchWith(t, e, s, ai.Limits{Depth: 1}).Variations[0].Discs - searchWith(t, e, s, ai.Limits{}).Variations[0].Discs)
				count++
			}
		}
		t.Logf("size %d: mean error %.2f discs", size, missed/count)
		assert.Less(t, missed/count, 5.0)
	}
}

func TestValuesDoNotSwingWithTheDepthsParity(t *testing.T) {
	e := builtInEngine(t, engine.Size8)
	var swing, positions float64
	for seed := range uint64(12) {
		game := playOut(t, e, engine.Size8, [2]ai.Level{7, 7}, seed)
		for played := 4; played < min(44, game.Len()); played++ {
			at := func(depth int) float64 {
				return searchWith(t, e, game.Prefix(played).State(), ai.Limits{Depth: depth, Repeatable: true}).Variations[0].Discs
			}
			swing, positions = swing+at(5)-(at(4)+at(6))/2, positions+1
		}
	}
	assert.InDelta(t, 0, swing/positions, 0.5)
}

func TestAnImpossibleSearchIsRefusedWithItsCause(t *testing.T) {
	e, start := builtInEngine(t, engine.Size8), stateAfter(t, engine.Size8, "").Position()
	for _, bad := range []struct {
		position engine.Position
		limits   ai.Limits
		want     error
	}{
		{engine.Position{}, ai.Limits{}, ai.ErrOtherSize},
		{stateAfter(t, engine.Size8, "e6f4e3f6g5d6e7f5c5").Position(), ai.Limits{}, engine.ErrGameOver},
		{start, ai.Limits{Time: -1}, ai.ErrLimits},
		{start, ai.Limits{Depth: -1}, ai.ErrLimits},
		{start, ai.Limits{Threads: 257}, ai.ErrLimits},
		{start, ai.Limits{Moves: []engine.Cell{0}}, engine.ErrNoFlip},
		{start, ai.Limits{Moves: []engine.Cell{64}}, engine.ErrOffBoard},
	} {
		_, err := e.Search(t.Context(), bad.position, bad.limits, nil)
		assert.ErrorIs(t, err, bad.want)
	}
}

func BenchmarkHard25(b *testing.B) {
	e, endings := builtInEngine(b, engine.Size8), obfEndings(b, "hard-25.obf")
	var found, missed, count float64
	for b.Loop() {
		for _, known := range endings {
			report, err := e.Search(b.Context(), known.state.Position(), ai.Limits{Time: 100 * time.Millisecond, Official: true}, nil)
			require.NoError(b, err)
			v := report.Variations[0]
			if known.values[engine.Size8.Square(v.Move)] == known.best() {
				found++
			}
			missed, count = missed+math.Abs(v.Discs-float64(known.best())), count+1
		}
	}
	b.ReportMetric(100*found/count, "%best")
	b.ReportMetric(missed/count, "discs-off")
}

func BenchmarkMidgame(b *testing.B) {
	for _, threads := range []int{1, 2} {
		b.Run(fmt.Sprint("threads=", threads), func(b *testing.B) {
			var nodes uint64
			for b.Loop() {
				e := builtInEngine(b, engine.Size8)
				for _, opening := range knowledge.Openings()[:20] {
					report, err := e.Search(b.Context(), stateAfter(b, engine.Size8, opening).Position(), ai.Limits{Depth: 22, Threads: threads}, nil)
					require.NoError(b, err)
					nodes += report.Nodes
				}
			}
			b.ReportMetric(float64(nodes)/float64(b.N)/1e6, "Mnodes/op")
		})
	}
}
