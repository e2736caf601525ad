package main

import (
	"bytes"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine"
)

func TestConvertReadsAFileAndWritesTheFormatAskedFor(t *testing.T) {
	file := filepath.Join(t.TempDir(), "games")
	pgn := runLine(t.Context(), "convert -to PGN -", "1. F5 D6 2. C3")
	require.Contains(t, pgn.stdout, "\n1. f5 d6 2. c3\n")
	require.NoError(t, os.WriteFile(file, []byte(pgn.stdout), 0o600))
	assert.Equal(t, commandResult{stdout: "f5d6c3\n"}, runLine(t.Context(), "convert "+file, ""))
}

func TestConvertFailsIfAGameIsRefusedAndWritesTheOthers(t *testing.T) {
	assert.Equal(t, commandResult{
		stdout: "f5d6c3\nf5f4e3\n",
		stderr: "game 2, line 2, move 3 (a1): illegal move: it flips nothing\nreversi convert: 1 of 3 games refused\n",
		status: exitFailure,
	}, runLine(t.Context(), "convert -", "f5d6c3\nf5f6a1\nf5f4e3\n"))
}

func TestConvertWarnsOfAWrongResultAndSucceeds(t *testing.T) {
	assert.Equal(t, commandResult{
		stdout: "e6f4e3f6g5d6e7f5c5\n",
		stderr: "game 1: warning: the stated result 0-1 disagrees with the moves, which give 13-0\n",
	}, runLine(t.Context(), "convert -", `[Result "0-1"] e6f4e3f6g5d6e7f5c5`))
}

func TestConvertFailsWithoutAGameToRead(t *testing.T) {
	for file, want := range map[string]string{"-": "no game found", "missing.pgn": "missing.pgn", ".": "read ."} {
		got := runLine(t.Context(), "convert "+file, "")
		assert.Equal(t, exitFailure, got.status)
		assert.Contains(t, got.stderr, want)
	}
}

// heapWatcher discards what is written, and notes the largest heap meanwhile.
type heapWatcher struct{ peak uint64 }

func (w *heapWatcher) Write(p []byte) (int, error) {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	w.peak = max(w.peak, stats.HeapAlloc)
	return len(p), nil
}

func BenchmarkConvert(b *testing.B) {
	const batch = 1000
	random := rand.New(rand.NewPCG(1, 2))
	var games []byte
	for range batch {
		game, _ := engine.NewGame(engine.Size8)
		for s := game.State(); !s.Over(); s = game.State() {
			legal := s.LegalMoves(s.Player())
			game, _ = game.Play(legal[random.IntN(len(legal))])
		}
		games = append(games, game.Transcript()+"\n"...)
	}
	for _, count := range []int{50_000, 500_000} {
		b.Run(strconv.Itoa(count), func(b *testing.B) {
			var heap heapWatcher
			for b.Loop() {
				batches := make([]io.Reader, count/batch)
				for i := range batches {
					batches[i] = bytes.NewReader(games)
				}
				require.Zero(b, run(b.Context(), []string{"convert", "-"}, console{io.MultiReader(batches...), &heap, os.Stderr}))
			}
			b.ReportMetric(float64(b.N*count)/b.Elapsed().Seconds(), "games/s")
			b.ReportMetric(float64(heap.peak)/1e6, "peak-heap-MB")
		})
	}
}
