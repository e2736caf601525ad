package main

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine/internal/coachtexts"
	"reversi/engine/internal/fact"
	"reversi/engine/internal/shareddata"
)

const perfectSmallGame = "c2b4c5d2e4e3d1c1b1d5d6f4b3b2f3f2e2b6a4c6a6a2b5a5e6e5a3a1f5f6e1f1"

func TestReviewPrintsALineOfJSONForEachGameThatCanBeRead(t *testing.T) {
	got := runLine(t.Context(), "review -json -effort quick -", perfectSmallGame+"\nf5d6a1\ne6f4e3f6g5d6e7f5c5\n")
	assert.Equal(t, exitFailure, got.status)
	lines := strings.Split(strings.TrimSpace(got.stdout), "\n")
	require.Len(t, lines, 2)

	var game struct {
		Game  int
		Moves []map[string]any
	}
	require.NoError(t, json.Unmarshal([]byte(lines[0]), &game))
	require.Len(t, game.Moves, 32)
	assert.Equal(t, false, game.Moves[0]["exact"])
	// Black had to pass before this move.
	assert.Equal(t, map[string]any{"move": "e1", "player": 1.0, "best": "e1", "loss": 0.0, "exact": true, "value": 4.0}, game.Moves[30])
	assert.Contains(t, lines[1], `{"game":3,`)
	assert.Contains(t, lines[1], `"reasons":[{"kind":"wipeout","cells":["c5"],`)
}

func TestReviewInWordsMarksMistakesAndSumsUp(t *testing.T) {
	got := runLine(t.Context(), "review -effort quick -", `[Black "Ann"] e6f4e3f6g5d6e7f5c5`)
	assert.Zero(t, got.status)
	assert.Empty(t, got.stderr)
	assert.Contains(t, got.stdout, "Game 1: Ann 13-0 White\n")
	assert.Regexp(t, `8  White   f5\? .*\n +loses every disc, the last to c5;.*\n +better: `, got.stdout)
	assert.Regexp(t, `\nWhite: discs lost \d+, mistakes \d, best moves \d of 4, costliest move`, got.stdout)
}

func TestEveryReasonIsWordedWithThePagesBlanks(t *testing.T) {
	for _, kind := range fact.Kinds() {
		count := strings.Count(reasonTexts[kind], "{")
		require.Positive(t, count, kind)
		coachtexts.RequireBlanks(t, "reason."+string(kind), count)
	}
}

func reviewOne(t *testing.T, flags, text string) reviewedGame {
	t.Helper()
	return runForJSON[reviewedGame](t, "review -json -effort quick "+flags+"-", text)
}

func TestReviewCountsAsAskedAndNamesTheTurningPoints(t *testing.T) {
	assert.Equal(t, -13, reviewOne(t, "", "e6f4e3f6g5d6e7f5c5").Moves[7].Value)
	game := reviewOne(t, "-score official ", "e6f4e3f6g5d6e7f5c5")
	assert.Equal(t, -64, game.Moves[7].Value)
	assert.True(t, game.Moves[7].Mistake)
	assert.Equal(t, 8, game.TurningPoints[1][0])
	assert.Contains(t, runLine(t.Context(), "review -effort quick -score official -", "e6f4e3f6g5d6e7f5c5").stdout, "Black 64-0 White")
	assert.Equal(t, exitUsage, runLine(t.Context(), "review -score points -", "f5").status)
}

func TestReviewListsTheSetMovesOfAnXOTGameWithNoLoss(t *testing.T) {
	text, err := os.ReadFile(shareddata.Path(t, "records/pgn/playok_xot.pgn"))
	require.NoError(t, err)
	game := reviewOne(t, "", string(text))
	require.Len(t, game.Moves, 60)
	for i, m := range game.Moves {
		if assert.Equal(t, i < 8, m.Imposed); m.Imposed {
			assert.Zero(t, m.Loss)
			assert.Equal(t, m.Move, m.Best)
		}
	}
}
