package jobs_test

import (
	"errors"
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine"
	"reversi/engine/ai"
	"reversi/engine/ai/knowledge"
	"reversi/wasm/internal/job"
	"reversi/wasm/internal/jobs"
)

// proofOn asks for the exact values of an ending.
func proofOn(size engine.Size, official bool) job.Request {
	const empties = 14
	game := carelessGame(size, 1).Prefix(int(size*size) - 4 - empties)
	return job.Request{Kind: job.Analyse, Record: job.RecordOf(game), Move: engine.NoCell, Depth: empties + job.Proven, Official: official}
}

func allocated() uint64 {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return stats.TotalAlloc
}

func TestAChangeOfBoardOrCountReusesTheTablesAndKeepsNothingInThem(t *testing.T) {
	known := map[engine.Size]*ai.Knowledge{}
	for _, size := range []engine.Size{engine.Size6, engine.Size8} {
		var err error
		known[size], err = knowledge.For(size)
		require.NoError(t, err)
	}
	load := func(size engine.Size) (*ai.Knowledge, error) { return known[size], nil }
	worker := &jobs.Searcher{Load: load}
	for i, request := range []job.Request{proofOn(8, false), proofOn(8, true), proofOn(6, true), proofOn(6, false), proofOn(8, false)} {
		want, err := (&jobs.Searcher{Load: load}).Search(t.Context(), request)
		require.NoError(t, err)
		require.NotEmpty(t, want.Verdict.Values)
		before := allocated()
		got, err := worker.Search(t.Context(), request)
		require.NoError(t, err)
		if assert.Equal(t, want, got); i > 0 {
			assert.Less(t, allocated()-before, uint64(6<<20), "the smaller table alone is twice that")
		}
	}
}

func TestWeightsThatFailToLoadGiveNoValueAndSpoilNoLaterSearch(t *testing.T) {
	worker := &jobs.Searcher{Load: func(size engine.Size) (*ai.Knowledge, error) {
		if size == engine.Size6 {
			return nil, errors.New("damaged")
		}
		return knowledge.For(size)
	}}
	assert.False(t, worker.HasTables())
	for _, size := range []engine.Size{8, 6, 6, 8} {
		reply, err := worker.Search(t.Context(), proofOn(size, false))
		require.NoError(t, err)
		assert.Equal(t, size == engine.Size6, reply.Failed)
		assert.Equal(t, size == engine.Size6, len(reply.Verdict.Values) == 0)
		assert.True(t, worker.HasTables())
	}
}
