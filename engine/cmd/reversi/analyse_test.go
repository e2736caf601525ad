package main

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func analyseJSON(t *testing.T, flags, input string) (results []analysed, got commandResult) {
	t.Helper()
	got = runLine(t.Context(), "analyse -json "+flags+" -", input)
	for line := range strings.Lines(got.stdout) {
		require.Regexp(t, `^\{"move":.*,"value":.*,"exact":.*,"depth":.*,"nodes":.*,"seconds":[^,]*\}\n$`, line)
		var result analysed
		require.NoError(t, json.Unmarshal([]byte(line), &result))
		results = append(results, result)
	}
	return results, got
}

func TestAnalyseAgreesWithSolveWhereItHasAProof(t *testing.T) {
	over := strings.Repeat("X", 40) + strings.Repeat("-", 24)
	input := wipeOut6 + " X\n" + whiteEnds8 + " X\n" + over + " O\nc2b4c5d2e4e3d1c1b1d5d6f4b3b2f3f2e2b6a4c6\n"
	for _, flags := range []string{"-score discs", "-score official -threads 2"} {
		_, values, _ := solveJSON(t, flags, input)
		results, got := analyseJSON(t, "-time 1m "+flags, input)
		require.Len(t, results, 4, got.stderr)
		for i, result := range results {
			assert.True(t, result.Exact)
			assert.Equal(t, float64(values[i]), result.Value, "%s, position %d", flags, i)
		}
		assert.Equal(t, []string{"c1", "pass", "none"}, []string{results[0].Move, results[1].Move, results[2].Move})
	}
}

func TestAnalyseStopsAtItsDepthAndCallsNothingExact(t *testing.T) {
	results, got := analyseJSON(t, "-depth 5", "f5d6c3\nnot a position\nf5f6\n")
	require.Len(t, results, 2)
	assert.Equal(t, []any{5, false}, []any{results[0].Depth, results[0].Exact})
	assert.Contains(t, got.stderr, "line 2: ")
	assert.Equal(t, exitFailure, got.status)
	assert.Regexp(t, `^line 1: O (f4|d6|f6) +[-+]\d+\.\d\d  depth 3 +\d+ nodes +\d\.\d{3} s  \w\w`, runLine(t.Context(), "analyse -depth 3 -", "f5").stdout)
}

func TestAnalyseAndNBoardRefuseBadFlags(t *testing.T) {
	for _, line := range []string{"analyse -time -1s -", "analyse -depth -1 -", "analyse -threads 0 -", "analyse -score wld -", "nboard -threads 0", "nboard extra"} {
		assert.Equal(t, exitUsage, runLine(t.Context(), line, "f5").status, line)
	}
}

func TestNBoardSpeaksOnStandardInputAndOutput(t *testing.T) {
	assert.Equal(t, "set myname Reversi\npong 7\n", runLine(t.Context(), "nboard", "nboard 2\nping 7\n").stdout)
}
