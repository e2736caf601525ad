package review_test

import (
	"flag"
	"math/rand/v2"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine"
	"reversi/engine/internal/coachtexts"
	"reversi/engine/internal/fact"
	"reversi/engine/review"
)

var (
	thorough   = flag.Bool("thorough", false, "review the real games at full effort, which takes minutes")
	realSample = flag.Int("real", 60, "how many real games to find reasons in")
)

// tally checks the reasons of moves, and counts them.
type tally struct {
	mistakes, explained int
	kinds               map[review.Kind]int
}

func (y *tally) check(t *testing.T, m review.Move) {
	t.Helper()
	if !m.Mistake() {
		require.Empty(t, m.Reasons)
		return
	}
	require.LessOrEqual(t, len(m.Reasons), 2)
	y.mistakes++
	y.explained += min(1, len(m.Reasons))
	for _, r := range m.Reasons {
		require.NotEmpty(t, r.Cells, r.Kind)
		if c := claimOf(m, r); !facts[r.Kind](c) {
			t.Errorf("%s is untrue: %v, in %s", r.Kind, c, m.Before)
		}
		if y.kinds[r.Kind]++; y.kinds[r.Kind] == 1 {
			coachtexts.RequireBlanks(t, "reason."+string(r.Kind), len(r.Blanks()))
		}
	}
}

func TestMostMistakesOfRealGamesGetATrueReason(t *testing.T) {
	effort := review.Fair
	if *thorough {
		effort = review.Full
	}
	e, y := newEngine(t, engine.Size8), tally{kinds: map[review.Kind]int{}}
	var turningPoints share
	for _, game := range realGames(t, *realSample) {
		moves, err := review.Options{}.Game(t.Context(), e, game, effort, effort, nil)
		require.NoError(t, err)
		for _, m := range moves {
			y.check(t, m)
		}
		for _, i := range append(review.TurningPoints(moves, engine.Black), review.TurningPoints(moves, engine.White)...) {
			turningPoints.add(len(moves[i].Reasons) > 0)
		}
	}
	t.Logf("turning points with a reason: %v; mistakes: %d of %d; %v", turningPoints, y.explained, y.mistakes, y.kinds)
	require.Greater(t, turningPoints.cases, *realSample)
	assert.GreaterOrEqual(t, turningPoints.percent(), 90.0)
}

func TestEveryKindOfReasonIsMetAndTrueOnBothBoards(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	y := tally{kinds: map[review.Kind]int{}}
	for _, size := range []engine.Size{engine.Size6, engine.Size8} {
		e := newEngine(t, size)
		var games []engine.Game
		if size == engine.Size8 {
			games = append(games, replay(t, size, wipeout))
		}
		for range 15 {
			games = append(games, randomGame(random, size))
		}
		for _, game := range games {
			moves, err := review.Options{}.Game(t.Context(), e, game, review.Quick, review.Quick, nil)
			require.NoError(t, err)
			for _, m := range moves {
				for _, value := range m.Values {
					tried, err := m.Instead(value.Move)
					require.NoError(t, err)
					y.check(t, tried)
				}
			}
		}
	}
	for _, kind := range fact.Kinds() {
		assert.Positive(t, y.kinds[kind], kind)
	}
	assert.Len(t, y.kinds, len(fact.Kinds()))
}

// With the verdict before it, a reason then takes about 260 characters, which fit
// beside the board on a small phone.
func TestEveryReasonIsShortInBothLanguages(t *testing.T) {
	for _, kind := range fact.Kinds() {
		for _, language := range []string{"en", "fr"} {
			assert.LessOrEqual(t, utf8.RuneCountInString(coachtexts.Text(t, language, "reason."+string(kind))), 180, "%s in %s", kind, language)
		}
	}
}
