package review_test

import (
	"math/rand/v2"
	"os"
	"testing"

	"github.com/stretchr/testify/require"

	"reversi/engine"
	"reversi/engine/ai"
	"reversi/engine/ai/knowledge"
	"reversi/engine/internal/shareddata"
	"reversi/engine/record"
)

func knowledgeFor(tb testing.TB, size engine.Size) *ai.Knowledge {
	tb.Helper()
	k, err := knowledge.For(size)
	require.NoError(tb, err)
	return k
}

func newEngine(tb testing.TB, size engine.Size) *ai.Engine {
	tb.Helper()
	return ai.New(knowledgeFor(tb, size))
}

func replay(tb testing.TB, size engine.Size, transcript string) engine.Game {
	tb.Helper()
	game, err := engine.Replay(size, transcript)
	require.NoError(tb, err)
	return game
}

func randomGame(random *rand.Rand, size engine.Size) engine.Game {
	game, _ := engine.NewGame(size)
	for s := game.State(); !s.Over(); s = game.State() {
		legal := s.LegalMoves(s.Player())
		game, _ = game.Play(legal[random.IntN(len(legal))])
	}
	return game
}

// firstGames returns the first games of a file of the reference data.
func firstGames(tb testing.TB, name string, count int) []engine.Game {
	tb.Helper()
	file, err := os.Open(shareddata.Path(tb, name))
	require.NoError(tb, err)
	defer file.Close()
	var games []engine.Game
	for game, err := range record.Read(file) {
		require.NoError(tb, err)
		if games = append(games, game.Game); len(games) == count {
			break
		}
	}
	require.Len(tb, games, count)
	return games
}

// realGames are half online games and half tournament games.
func realGames(tb testing.TB, count int) []engine.Game {
	tb.Helper()
	return append(firstGames(tb, "records/transcripts/eothello.csv", count/2), firstGames(tb, "records/wthor/WTH_2024.wtb", count/2)...)
}
