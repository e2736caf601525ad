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

func TestConvertWarnsOfAGameCutOffAndWritesIt(t *testing.T) {
	assert.Equal(t, commandResult{
		stdout: "f5d6\n",
		stderr: "game 1: warning: the stated result is 33-31, but the game is unfinished after 2 moves: it may be cut off\n",
	}, runLine(t.Context(), "convert -", `[Result "33-31"] 1. f5 d6`))
}

func TestConvertCountsAsTournamentsDoOnRequest(t *testing.T) {
	assert.Contains(t, runLine(t.Context(), "convert -to pgn -", "e6f4e3f6g5d6e7f5c5").stdout, `[Result "13-0"]`)
	assert.Contains(t, runLine(t.Context(), "convert -to pgn -score official -", "e6f4e3f6g5d6e7f5c5").stdout, `[Result "64-0"]`)
}

func TestConvertKeepsVariationsAndComments(t *testing.T) {
	assert.Contains(t, runLine(t.Context(), "convert -to sgf -", `[Event "x"] 1. f5 d6 (f6 {even}) *`).stdout, ";B[f5](;W[d6])(;W[f6]C[even]))")
}

func TestConvertNamesWTHORPlayersFromTheFileBeside(t *testing.T) {
	folder := t.TempDir()
	games := append([]byte{20, 24, 1, 1, 1, 0, 0, 0, 0, 0, 0xe8, 7, 8, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 56}, make([]byte, 59)...)
	players := append([]byte("\x14\x18\x01\x01\x00\x00\x00\x00\x01\x00\x00\x00\x00\x00\x00\x00\xc9mile"), make([]byte, 15)...)
	require.NoError(t, os.WriteFile(filepath.Join(folder, "WTH_2024.wtb"), games, 0o600))
	require.NoError(t, os.WriteFile(filepath.Join(folder, "wth.jou"), players, 0o600))
	assert.Contains(t, runLine(t.Context(), "convert -to pgn "+filepath.Join(folder, "WTH_2024.wtb"), "").stdout, `[Black "Émile"]`)
}

func TestConvertTakesNameFilesUnderAnyNameAndPrefersTheFederations(t *testing.T) {
	const header = "\x14\x18\x01\x01\x01\x00\x00\x00\x00\x00\xe8\x07\x08\x00\x00\x00"
	list := func(width int, name string) string {
		return header[:8] + "\x01" + header[9:] + name + string(make([]byte, width-len(name)))
	}
	folder := t.TempDir()
	for name, content := range map[string]string{
		"Games.WTB": header + string(make([]byte, 8)) + "\x38" + string(make([]byte, 59)),
		"Old.jou":   list(20, "Bob"), "WThor.Jou": list(20, "Ann"), "events.trn": list(26, "Paris"),
	} {
		require.NoError(t, os.WriteFile(filepath.Join(folder, name), []byte(content), 0o600))
	}
	got := runLine(t.Context(), "convert -to sgf "+filepath.Join(folder, "Games.WTB"), "")
	assert.Contains(t, got.stdout, "EV[Paris]PB[Ann]")
	assert.Contains(t, got.stderr, "warning: Old.jou is left out: the names come from WThor.Jou\n")
}

func TestConvertSaysWhatItLeavesOutWithoutRepeatingItself(t *testing.T) {
	assert.Equal(t, commandResult{stdout: "f5d6c3\nf5f6e6\n", stderr: "warning: left out, first in game 1: the fields id, club\n"},
		runLine(t.Context(), "convert -", "id,club,moves\n1,Lyon,f5d6c3\n2,Nice,f5f6e6\n"))

	rows := ""
	for letter := 'A'; letter < 'A'+mostLeftOutWarnings+3; letter++ {
		rows += "Ann,Player" + string(letter) + ",f5d6c3\n"
	}
	got := runLine(t.Context(), "convert -", rows)
	assert.Contains(t, got.stderr, "warning: left out, first in game 2: the text \"Ann PlayerB\"\n")
	assert.Contains(t, got.stderr, "warning: fields or text were left out of 3 more games\n")
	assert.Zero(t, got.status)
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
