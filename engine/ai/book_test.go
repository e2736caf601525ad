package ai_test

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"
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

	hurried := 0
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
					hurried++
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
	assert.Positive(t, hurried)
}

func TestADamagedOrMisplacedBookIsRefused(t *testing.T) {
	weights6, book := knowledge.Files(engine.Size6)
	weights8, book8 := knowledge.Files(engine.Size8)
	_, err := ai.Load(engine.Size6, weights6, book[:len(book)-1])
	assert.ErrorContains(t, err, "damaged")
	_, err = ai.Load(engine.Size8, weights8, book)
	assert.ErrorContains(t, err, "6 × 6")
	_, err = ai.Load(engine.Size6, weights6, book8)
	assert.ErrorContains(t, err, "damaged")
	_, err = ai.Load(engine.Size8, weights8, book8[:len(book8)/2])
	assert.ErrorContains(t, err, "damaged")
	_, err = ai.Load(engine.Size6, weights6, nil)
	assert.NoError(t, err)
}

func TestHighLevelsVaryTheirOpeningsInsideTheBookWithoutLosingDiscs(t *testing.T) {
	k, err := knowledge.For(engine.Size8)
	require.NoError(t, err)
	e, reached := ai.New(k), map[engine.Position]bool{}
	for seed := range uint64(40) {
		s := stateAfter(t, engine.Size8, "")
		for range 8 {
			values := k.BookValues(s.Position())
			chosen, err := e.Choose(t.Context(), s, ai.MaxLevel-ai.Level(seed%2), time.Hour, seed)
			require.NoError(t, err)
			require.Contains(t, values, chosen)
			require.InDelta(t, values[0].Discs, chosen.Discs, 0.5)
			followLine(t, s, chosen.Line)
			s = followLine(t, s, chosen.Line[:1])
		}
		canonical, _ := s.Position().Canonical()
		reached[canonical] = true
	}
	assert.GreaterOrEqual(t, len(reached), 5)
}

func TestBookValuesAgreeWithSearchedOnesInSignAndScale(t *testing.T) {
	k, err := knowledge.For(engine.Size8)
	require.NoError(t, err)
	for _, opening := range []string{"", "f5", "f5f4", "f5f4e3", "f5f6e6f4g5", "f5d6c3d3c4", "c4e3f6e6f5c5"} {
		s := stateAfter(t, engine.Size8, opening)
		values := k.BookValues(s.Position())
		require.NotEmpty(t, values, opening)
		for _, v := range values {
			searched := searchWith(t, ai.New(k), s, ai.Limits{Depth: 12, Moves: []engine.Cell{v.Move}})
			assert.InDelta(t, searched.Variations[0].Discs, v.Discs, 3, opening)
		}
	}
	assert.Empty(t, k.BookValues(stateAfter(t, engine.Size8, drawnGame[:80]).Position()))
	assert.Empty(t, k.BookValues(stateAfter(t, engine.Size6, "").Position()))
}

func TestThereAreAThousandDistinctBalancedOpenings(t *testing.T) {
	e, reached := builtInEngine(t, engine.Size8), map[engine.Position]bool{}
	var leads []float64
	for i, opening := range knowledge.Openings() {
		s := stateAfter(t, engine.Size8, opening)
		require.Equal(t, 8, s.Moves())
		canonical, _ := s.Position().Canonical()
		require.False(t, reached[canonical], opening)
		if reached[canonical] = true; i%10 == 0 {
			leads = append(leads, math.Abs(searchWith(t, e, s, ai.Limits{Depth: 9}).Variations[0].Discs))
		}
	}
	// This search is shallower than the one that chose them, and errs by a few discs.
	slices.Sort(leads)
	assert.Less(t, leads[len(leads)/2], 1.5)
	assert.Less(t, leads[len(leads)-1], 6.0)
	assert.GreaterOrEqual(t, len(reached), 1000)
}
