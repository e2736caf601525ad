package ai_test

import (
	"context"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine"
	"reversi/engine/ai"
	"reversi/engine/ai/knowledge"
)

var bothSizes = []engine.Size{engine.Size8, engine.Size6}

func builtInEngine(tb testing.TB, size engine.Size) *ai.Engine {
	tb.Helper()
	k, err := knowledge.For(size)
	require.NoError(tb, err)
	return ai.New(k)
}

func stateAfter(tb testing.TB, size engine.Size, transcript string) engine.State {
	tb.Helper()
	game, err := engine.Replay(size, transcript)
	require.NoError(tb, err)
	return game.State()
}

// atRandom stands for a player of random moves.
const atRandom ai.Level = 0

// playOut has no time bound to speak of, so that a busy machine changes nothing.
func playOut(t *testing.T, e *ai.Engine, size engine.Size, levels [2]ai.Level, seed uint64) engine.Game {
	game, _ := engine.NewGame(size)
	random := rand.New(rand.NewPCG(seed, 1))
	for s := game.State(); !s.Over(); s = game.State() {
		moves := s.LegalMoves(s.Player())
		value := ai.Value{Move: moves[random.IntN(len(moves))]}
		var err error
		if level := levels[s.Player()]; level != atRandom {
			value, err = e.Choose(t.Context(), s, level, time.Hour, seed)
			require.NoError(t, err)
		}
		game, err = game.Play(value.Move)
		require.NoError(t, err)
	}
	return game
}

// shares returns the parts of the games that level won and lost.
func shares(t *testing.T, size engine.Size, level, other ai.Level, games int) (won, lost float64) {
	e := builtInEngine(t, size)
	for number := range games {
		side, levels := engine.Player(number%2), [2]ai.Level{other, other}
		levels[side] = level
		switch playOut(t, e, size, levels, uint64(number)).State().Winner() {
		case side:
			won++
		case side.Opponent():
			lost++
		}
	}
	return won / float64(games), lost / float64(games)
}

func TestLevelOneOftenLosesToRandomMovesButIsNotRandom(t *testing.T) {
	for _, size := range bothSizes {
		won, lost := shares(t, size, 1, atRandom, 600)
		assert.GreaterOrEqual(t, lost, 0.25, "size %d", size)
		assert.Greater(t, won, lost, "size %d", size)
	}
}

func TestEachQuickLevelBeatsTheOneBelow(t *testing.T) {
	for size, highest := range map[engine.Size]ai.Level{engine.Size8: 6, engine.Size6: ai.MaxLevel} {
		for level := ai.Level(2); level <= highest; level++ {
			won, lost := shares(t, size, level, level-1, 150)
			assert.GreaterOrEqual(t, (1+won-lost)/2, 0.6, "level %d on size %d", level, size)
		}
	}
}

func TestASeedRepeatsItsGameAndOthersVaryIt(t *testing.T) {
	e := builtInEngine(t, engine.Size8)
	for level := ai.MinLevel; level <= 7; level++ {
		games := map[string]bool{}
		for seed := range uint64(10) {
			games[playOut(t, e, engine.Size8, [2]ai.Level{level, level}, seed).Transcript()] = true
		}
		assert.Len(t, games, 10, "level %d", level)
		assert.Contains(t, games, playOut(t, e, engine.Size8, [2]ai.Level{level, level}, 4).Transcript())
	}
}

func TestAfterAPassEveryLevelMovesOnlyForTheSideThatCan(t *testing.T) {
	for size, transcript := range map[engine.Size]string{8: "d3c3b3b2f5a3a1c1", 6: "c2b2a2e3e2a1e4d2c1a3"} {
		e, s := builtInEngine(t, size), stateAfter(t, size, transcript)
		require.Equal(t, engine.Black, s.Passed())
		for level := ai.MinLevel; level <= ai.MaxLevel; level++ {
			value, err := e.Choose(t.Context(), s, level, 5*time.Millisecond, 1)
			require.NoError(t, err)
			assert.Contains(t, s.LegalMoves(engine.White), value.Move, "level %d", level)
		}
	}
}

func TestEveryLevelAnswersWithNoTimeAndStopsWhenCancelled(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for size, transcript := range map[engine.Size]string{8: "f5d6c4d3c2b3b4b5", 6: "c2b2a2e3e2"} {
		e := builtInEngine(t, size)
		for _, s := range []engine.State{stateAfter(t, size, transcript), stateAfter(t, size, transcript[:2])} {
			for level := ai.MinLevel; level <= ai.MaxLevel; level++ {
				value, err := e.Choose(t.Context(), s, level, time.Nanosecond, 1)
				require.NoError(t, err)
				assert.Contains(t, s.LegalMoves(s.Player()), value.Move)
				_, err = e.Choose(cancelled, s, level, time.Hour, 1)
				assert.ErrorIs(t, err, context.Canceled, "level %d on size %d", level, size)
			}
		}
	}
}

func TestImpossibleRequestsAreRefused(t *testing.T) {
	e, start := builtInEngine(t, engine.Size8), stateAfter(t, engine.Size8, "")
	for _, level := range []ai.Level{-1, 0, 11} {
		_, err := e.Choose(t.Context(), start, level, 0, 1)
		assert.ErrorIs(t, err, ai.ErrLevel)
	}
	for s, want := range map[engine.State]error{
		stateAfter(t, engine.Size8, "e6f4e3f6g5d6e7f5c5"): engine.ErrGameOver,
		stateAfter(t, engine.Size6, ""):                   ai.ErrOtherSize,
		{}:                                                ai.ErrOtherSize,
	} {
		_, err := e.Choose(t.Context(), s, 3, 0, 1)
		assert.ErrorIs(t, err, want)
		_, err = allValues(t, e, s, ai.Limits{Depth: 2})
		assert.ErrorIs(t, err, want)
	}
}
