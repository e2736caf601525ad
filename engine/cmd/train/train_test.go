package main

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine"
	"reversi/engine/internal/bitboard"
	"reversi/engine/internal/eval"
)

// trainIn makes a very short run on the small board, and returns its weights.
func trainIn(ctx context.Context, folder, flags string) ([]byte, error) {
	out := filepath.Join(folder, "weights.bin")
	args := append([]string{"-size", "6", "-scale", "0.06", "-rounds", "2", "-work", folder, "-out", out}, strings.Fields(flags)...)
	if err := run(ctx, args, io.Discard); err != nil {
		return nil, err
	}
	return os.ReadFile(out)
}

func TestTheSeedAloneDecidesTheWeights(t *testing.T) {
	checksum := func(folder, flags string) []byte {
		file, err := trainIn(t.Context(), folder, flags)
		require.NoError(t, err)
		return file[len(file)-4:]
	}
	whole, folder := checksum(t.TempDir(), "-threads 1"), t.TempDir()
	assert.NotEqual(t, whole, checksum(folder, "-rounds 1"))
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := trainIn(cancelled, folder, "")
	require.ErrorIs(t, err, context.Canceled)
	assert.Equal(t, whole, checksum(folder, "-threads 2"), "resumed, on two threads")
	assert.NotEqual(t, whole, checksum(t.TempDir(), "-seed 2"))
}

func TestTrainingLearnsToPredictEndingsThatItNeverSaw(t *testing.T) {
	file, err := trainIn(t.Context(), t.TempDir(), "-rounds 4")
	require.NoError(t, err)
	model, err := eval.Decode(bitboard.Area6, file)
	require.NoError(t, err)

	other := &trainer{options: options{size: engine.Size6, seed: 99, scale: 0.2, threads: 1}, area: bitboard.Area6, progress: io.Discard}
	plies, err := other.selfPlay(t.Context(), 0, round{games: 500, depth: 1, exactFrom: 8}, model.Compile())
	require.NoError(t, err)
	samples := appendSamples(nil, plies)
	assert.Less(t, miss(model.Compile(), samples), 0.6*miss(eval.Zero(bitboard.Area6), samples))

	spreads, err := other.measureSpreads(t.Context(), 0, model, samples, 5)
	require.NoError(t, err)
	for stage := 1; stage < eval.Stages; stage++ {
		assert.NotContains(t, spreads.Midgame[stage][2:], uint8(0), "stage %d", stage)
		assert.NotContains(t, spreads.Endgame[stage], uint8(0), "stage %d", stage)
	}
}

func TestLabelsFollowTheGameAcrossPassesButNotAcrossRandomMoves(t *testing.T) {
	samples := appendSamples(nil, []ply{{score: 5}, {link: -1}, {link: 1}, {score: 100}})
	for i, want := range []float32{100, 70, -49, 5} {
		assert.InDelta(t, want, samples[i].label, 0.01)
	}
}

func TestBadInputIsRefusedWithItsCause(t *testing.T) {
	folder := t.TempDir()
	_, err := trainIn(t.Context(), folder, "-rounds 1")
	require.NoError(t, err)
	file := func(name, content string) string {
		path := filepath.Join(folder, name)
		require.NoError(t, os.WriteFile(path, []byte(content), 0o600))
		return path
	}
	file("round-01.games", "cut short")
	for flags, want := range map[string]string{
		"-size 7": "8 × 8 or 6 × 6", "-scale NaN": "-scale", "-threads 0": "-threads", "extra": "only flags",
		"-seed 2": "name another -work folder",
		"":        "round-01.games is damaged",
		"-games " + file("illegal", "C2 B4\r\n\r\nc2a1\r\n"): "line 3",
		"-games " + file("empty", "\n"):                      "game",
		"-out " + filepath.Join(folder, "absent", "w.bin"):   "-out",
	} {
		_, err := trainIn(t.Context(), folder, flags)
		assert.ErrorContains(t, err, want)
	}
}
