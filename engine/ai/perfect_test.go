package ai_test

import (
	"cmp"
	"context"
	"math/rand/v2"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine"
	"reversi/engine/ai"
	"reversi/engine/ai/knowledge"
)

const perfectGame = "c2b4c5d2e4e3d1c1b1d5d6f4b3b2f3f2e2b6a4c6a6a2b5a5e6e5a3a1f5f6e1f1"

// slowPhone moves the fake clock of package synctest each time a search asks it,
// so that 2 s are enough for the proofs but not always for the best move.
type slowPhone struct{ context.Context }

func (slowPhone) Err() error {
	time.Sleep(12 * time.Millisecond)
	return nil
}

func TestTheTopLevelNeverDoesWorseThan16To20OnTheSmallBoard(t *testing.T) {
	// 0 is the level's own time; 5 ms is over before the first proof has begun.
	for _, limit := range []time.Duration{0, 5 * time.Millisecond} {
		synctest.Test(t, func(t *testing.T) { playSmallGames(t, limit) })
	}
}

func playSmallGames(t *testing.T, limit time.Duration) {
	k, err := knowledge.For(engine.Size6)
	require.NoError(t, err)
	top, other := ai.New(k), ai.New(k)
	perfect, err := engine.Replay(engine.Size6, perfectGame)
	require.NoError(t, err)

	// An estimate in place of the proof loses this one as second player.
	tricky, err := engine.Replay(engine.Size6, "c2b4c5d2e4e3d1c1b1d5d6c6b3e6f4e5f6f5b6a2b5e2e1f3a3a4b2f1f2a1a5a6")
	require.NoError(t, err)

	late := 0
	for game := range 16 {
		side, random := engine.Player(game%2), rand.New(rand.NewPCG(uint64(game), 1))
		s := perfect.Prefix(0).State()
		for !s.Over() {
			// The opponent keeps to the perfect game for as long as it can, and then
			// plays well; or it plays at random.
			moves := s.LegalMoves(s.Player())
			choice := ai.Value{Move: moves[random.IntN(len(moves))]}
			switch {
			case s.Player() == side:
				start := time.Now()
				choice, err = top.Choose(slowPhone{t.Context()}, s, ai.MaxLevel, limit, 0)
				assert.Less(t, time.Since(start), 2200*time.Millisecond)
				if !choice.Exact && time.Since(start) > cmp.Or(limit, time.Second) {
					late++
				}
			case game < 2 && s == perfect.Prefix(s.Moves()).State():
				choice.Move = perfect.Moves()[s.Moves()]
			case game == 3 && s == tricky.Prefix(s.Moves()).State():
				choice.Move = tricky.Moves()[s.Moves()]
			case game < 10:
				choice, err = other.Choose(t.Context(), s, ai.MaxLevel-1, 0, uint64(game))
			}
			require.NoError(t, err)
			s, err = s.Play(choice.Move)
			require.NoError(t, err)
		}
		lead := s.Scores()[engine.White] - s.Scores()[engine.Black]
		if side == engine.White {
			assert.GreaterOrEqual(t, lead, 4, "game %d", game)
		} else {
			assert.LessOrEqual(t, lead, 4, "game %d", game)
		}
	}
	assert.Positive(t, late)
}
