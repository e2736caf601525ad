package main

import (
	"bytes"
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
	args := append([]string{"-size", "6", "-scale", "0.002", "-rounds", "2", "-work", folder, "-out", out}, strings.Fields(flags)...)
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

// unseenSamples come from games with a seed that no run here has.
func unseenSamples(t *testing.T, player *eval.Weights) []sample {
	other := &trainer{options: options{size: engine.Size6, seed: 99, scale: 0.2, threads: 1}, area: bitboard.Area6, progress: io.Discard}
	plies, err := other.selfPlay(t.Context(), 0, round{games: 500, depth: 1, exactFrom: 8}, player)
	require.NoError(t, err)
	return appendSamples(nil, encodePlies(plies))
}

func TestTrainingLearnsToPredictEndingsThatItNeverSaw(t *testing.T) {
	file, err := trainIn(t.Context(), t.TempDir(), "-scale 0.01")
	require.NoError(t, err)
	weights, err := eval.Load(bitboard.Area6, file)
	require.NoError(t, err)

	samples := unseenSamples(t, weights)
	assert.Less(t, rmsError(weights, samples), 0.6*rmsError(eval.NewNetwork(bitboard.Area6).Compile(), samples))

	spreads := weights.Spreads
	for stage := 1; stage < eval.Stages; stage++ {
		assert.NotContains(t, spreads.Midgame[stage][2:], uint8(0), "stage %d", stage)
		assert.NotContains(t, spreads.Endgame[stage], uint8(0), "stage %d", stage)
	}
}

func TestRefiningStartsFromTheGivenNetworkAndLowersItsError(t *testing.T) {
	first := filepath.Join(t.TempDir(), "first.bin")
	start, err := trainIn(t.Context(), t.TempDir(), "-rounds 1")
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(first, start, 0o600))
	folder, flags := t.TempDir(), "-refine -scale 0.01 -from "+first

	unchanged, err := trainIn(t.Context(), folder, flags+" -rounds 1")
	require.NoError(t, err)
	assert.True(t, bytes.Equal(start, unchanged), "a round that only plays changes nothing")

	refined, err := trainIn(t.Context(), folder, flags+" -rounds 9")
	require.NoError(t, err)
	before, err := eval.Load(bitboard.Area6, start)
	require.NoError(t, err)
	after, err := eval.Load(bitboard.Area6, refined)
	require.NoError(t, err)
	unseen := unseenSamples(t, before)
	assert.Less(t, rmsError(after, unseen), rmsError(before, unseen))
}

func TestTheTempoCancelsASwingWithParity(t *testing.T) {
	var stages [eval.Stages][]probe
	stages[0] = []probe{{scores: []int{0, 26, 14, 26, 14, 26}}}
	assert.InDelta(t, 6, tempoOf(eval.BoardOf(bitboard.Area6), &stages)[eval.Stages-1], 0.01)
}

func TestTheKernelsLearnWhatTheirPlainTwinsDo(t *testing.T) {
	other := &trainer{options: options{size: engine.Size6, scale: 1, threads: 1}, area: bitboard.Area6, progress: io.Discard}
	plies, err := other.selfPlay(t.Context(), 0, round{games: 100, depth: 1}, eval.NewNetwork(bitboard.Area6).Compile())
	require.NoError(t, err)
	learn := func() []byte {
		l := newLearner(bitboard.Area6, other.random(0, 0))
		require.NoError(t, l.fit(t.Context(), appendSamples(nil, encodePlies(plies)), round{epochs: 3, rate: 2}, other.random(0, 1), other.bar(0, "", 1<<20)))
		return l.encode()
	}
	fast, fastForward, fastBackward := learn(), forward, backward
	forward, backward = forwardPlain, backwardPlain
	defer func() { forward, backward = fastForward, fastBackward }()
	assert.True(t, bytes.Equal(fast, learn()))
}

func TestLabelsFollowTheGameAcrossPassesButNotAcrossRandomMoves(t *testing.T) {
	samples := appendSamples(nil, encodePlies([]ply{{score: 5}, {link: -1}, {link: 1}, {score: 100}}))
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
		"-refine": "name it with -from",
		"-refine -from ../../../testdata/knowledge/weights6-v1.bin": "not a network",
		"-seed 2": "name another -work folder",
		"":        "round-01.games is damaged",
		"-games " + file("illegal", "C2 B4\r\n\r\nc2a1\r\n"): "line 3",
		"-games " + file("empty", "\n"):                      "game",
		"-from " + file("notes", "no weights"):               "-from: this is not a weights file",
		"-out " + filepath.Join(folder, "absent", "w.bin"):   "-out",
	} {
		_, err := trainIn(t.Context(), folder, flags)
		assert.ErrorContains(t, err, want)
	}
}
