package main

import (
	"crypto/sha256"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine"
	"reversi/engine/ai"
	"reversi/engine/puzzle"
)

func shipped(t *testing.T) (puzzles []puzzle.Puzzle) {
	t.Helper()
	require.NoError(t, withFile("../../puzzles.txt", func(read []puzzle.Puzzle) error {
		puzzles = read
		return nil
	}))
	return puzzles
}

func testBench(t *testing.T) *bench {
	t.Helper()
	b, err := newBench()
	require.NoError(t, err)
	return b
}

func TestASeededSampleOfTheShippedPuzzlesIsSound(t *testing.T) {
	puzzles := shipped(t)
	rand.New(rand.NewPCG(1, 2)).Shuffle(len(puzzles), func(i, j int) { puzzles[i], puzzles[j] = puzzles[j], puzzles[i] })
	assert.NoError(t, testBench(t).check(t.Context(), puzzles[:300], io.Discard))
}

// wins tries every line, and shares nothing with the solver but the rules.
func wins(s engine.State, player engine.Player) bool {
	if s.Over() {
		return s.Winner() == player
	}
	for _, move := range s.LegalMoves(s.Player()) {
		if after, _ := s.Play(move); wins(after, player) == (s.Player() == player) {
			return s.Player() == player
		}
	}
	return s.Player() != player
}

func TestShortPuzzlesHaveOneWinningMoveByTheRulesAlone(t *testing.T) {
	checked := 0
	for _, p := range shipped(t) {
		s, winning := p.Position.State(), 0
		if s.Empties() > 8 {
			continue
		}
		for _, move := range s.LegalMoves(s.Player()) {
			if after, _ := s.Play(move); wins(after, s.Player()) {
				winning++
			}
		}
		assert.Equal(t, 1, winning, "puzzle %d", p.Number)
		checked++
	}
	assert.Greater(t, checked, 800)
}

func TestNoTwoShippedPuzzlesAreAlikeAndEachFitsItsBandAndATheme(t *testing.T) {
	shapes, seen := map[engine.Position]bool{}, map[string]int{}
	for _, p := range shipped(t) {
		require.False(t, shapes[shape(p.Position)], "puzzle %d", p.Number)
		shapes[shape(p.Position)] = true
		empties := p.Position.State().Empties()
		assert.True(t, empties >= bands[p.Band].fewest && empties <= bands[p.Band].most, "puzzle %d", p.Number)
		seen[p.Theme]++
	}
	named := map[string]int{}
	for _, theme := range themes {
		named[theme] = seen[theme]
		assert.GreaterOrEqual(t, seen[theme], 20, theme)
	}
	assert.Equal(t, named, seen)
}

// Links and players' progress name puzzles by number.
func TestPublishedNumbersKeepTheirPositions(t *testing.T) {
	digest := sha256.New()
	for _, p := range shipped(t)[:2000] {
		fmt.Fprintln(digest, p.Position)
	}
	assert.Equal(t, "3c9fb432c5213ef6e52a2606b5a5271872cf4ea1eb972f859dcb2018bd72621f", fmt.Sprintf("%x", digest.Sum(nil)))
}

func TestTheCheckNamesEachFlaw(t *testing.T) {
	b, sound := testBench(t), shipped(t)[2]
	twin := puzzle.Puzzle{Number: 9, Position: sound.Position.Transform(engine.Symmetries()[5])}
	assert.EqualError(t, b.check(t.Context(), []puzzle.Puzzle{sound, twin}, io.Discard), "puzzle 9: it is puzzle 3 again")

	random := rand.New(rand.NewPCG(3, 4))
	start, _ := engine.Initial(engine.Size8)
	positions := []puzzle.Puzzle{{Position: start.Position()}}
	for range 60 {
		ending, err := b.playEnding(t.Context(), 1, random)
		require.NoError(t, err)
		for _, s := range ending {
			positions = append(positions, puzzle.Puzzle{Position: s.Position()})
		}
	}
	err := b.check(t.Context(), positions, io.Discard)
	for _, flaw := range []error{errFewMoves, errTooLong, errWins, errHabit} {
		assert.ErrorIs(t, err, flaw)
	}
}

func TestHabitsTakeCornersAndFlipMost(t *testing.T) {
	var board []engine.Player
	for _, sign := range "-OX-----" + "--OOOX--" + "--------" + "--------" + "-OOX----" + strings.Repeat("-", 24) {
		board = append(board, engine.Player(strings.IndexRune("XO", sign)))
	}
	s, err := engine.Setup(engine.Size8, board, engine.Black)
	require.NoError(t, err)
	var squares []string
	for _, move := range habits(s) {
		squares = append(squares, engine.Size8.Square(move))
	}
	assert.Equal(t, []string{"a1", "a5", "b2"}, squares)
	assert.Greater(t, len(s.LegalMoves(engine.Black)), 3)
}

func TestAddingPuzzlesKeepsTheEarlierOnesAndGivesWhatOneRunWould(t *testing.T) {
	folder := t.TempDir()
	makeFile := func(name, seed, count string) string {
		path := filepath.Join(folder, name)
		require.NoError(t, run(t.Context(), []string{"make", "-seed", seed, "-count", count, path}, io.Discard))
		require.NoError(t, run(t.Context(), []string{"check", path}, io.Discard))
		text, err := os.ReadFile(path)
		require.NoError(t, err)
		return string(text)
	}
	short := makeFile("grown", "7", "3")
	grown := makeFile("grown", "7", "6")
	assert.True(t, strings.HasPrefix(grown, short))
	assert.Equal(t, 6, strings.Count(grown, "\n"))
	assert.Equal(t, grown, makeFile("whole", "7", "6"))
	assert.Equal(t, grown, makeFile("grown", "8", "2"), "a smaller count removes nothing")
	assert.NotEqual(t, short, makeFile("other", "8", "3"))
}

func TestADamagedFileIsLeftAlone(t *testing.T) {
	for _, text := range []string{"a title\n", shipped(t)[0].String()} {
		path := filepath.Join(t.TempDir(), "puzzles.txt")
		require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
		assert.ErrorContains(t, run(t.Context(), []string{"make", "-count", "2", path}, io.Discard), path)
		after, err := os.ReadFile(path)
		require.NoError(t, err)
		assert.Equal(t, text, string(after))
	}
	assert.ErrorIs(t, run(t.Context(), []string{"solve", "file"}, io.Discard), errUsage)
}

func TestEachBandIsSolvedByItsLevelFarMoreThanByTheOneBelow(t *testing.T) {
	b := testBench(t)
	const perBand = 200
	var gain [puzzle.Bands + 1]int
	for _, p := range shipped(t)[:perBand*puzzle.Bands] {
		for level, sign := range map[ai.Level]int{bands[p.Band].level: 1, bands[p.Band].level - 1: -1} {
			won, err := b.wins(t.Context(), p.Position.State(), level, uint64(p.Number))
			require.NoError(t, err)
			if won {
				gain[p.Band] += sign
			}
		}
	}
	for band := 1; band <= puzzle.Bands; band++ {
		assert.Greater(t, gain[band], perBand/5, "band %d", band)
	}
}
