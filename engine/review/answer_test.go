package review_test

import (
	"flag"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine"
	"reversi/engine/ai"
	"reversi/engine/record"
	"reversi/engine/review"
)

var (
	exercises       = flag.Int("exercises", 3, "how many positions of real games to set as exercises")
	exerciseEmpties = flag.Int("empties", 0, "give every exercise so many empty cells, in place of 23 to 28")
)

// Each game gives its positions with 23 to 28 empty cells. Those with the fewest come
// first, since each cell more than doubles the time.
func TestAnExerciseNeverRefusesABestMoveWhateverWasSearchedBefore(t *testing.T) {
	fewest, perGame := 23, 6
	if *exerciseEmpties != 0 {
		fewest, perGame = *exerciseEmpties, 1
	}
	games := realGames(t, 2*((*exercises-1)/(2*perGame)+1))
	slices.Reverse(games) // tournament games come first, since they are quicker to solve
	used, proven := newEngine(t, engine.Size8), 0
	for i := range *exercises {
		s := ending(games[i%len(games)], fewest+i/len(games)).Prefix(0).State()
		solved, err := used.Search(t.Context(), s.Position(), ai.Limits{}, nil)
		require.NoError(t, err)
		best := solved.Variations[0]

		fresh, err := review.Options{}.Answer(t.Context(), newEngine(t, engine.Size8), s, best.Move)
		require.NoError(t, err)
		assert.True(t, fresh.Solves(), "%v: %s is refused", s, s.Size().Square(best.Move))
		again, err := review.Options{}.Answer(t.Context(), used, s, best.Move)
		require.NoError(t, err)
		assert.Equal(t, fresh, again, "%v", s)
		if fresh.Exact {
			proven++
			assert.InDelta(t, best.Discs, fresh.Played.Discs, 0, "%v", s)
		}
		t.Logf("%d: %d empty cells, loss %d at %d%%; %d proven so far", i+1, s.Empties(), fresh.Loss, fresh.Certainty, proven)
	}
}

func TestAnAnswerThatEstimatesGetWrongIsProven(t *testing.T) {
	const position = "--OOOO----OOOO--XOXOOOOOOOOOOXOO-XXOXXO-OX-XOOO---XXX--------X--X"
	var s engine.State
	for game, err := range record.Read(strings.NewReader(position)) {
		require.NoError(t, err)
		s = game.Game.State()
	}
	e := newEngine(t, engine.Size8)
	survey, err := review.Options{}.Survey(t.Context(), e, s, review.Full)
	require.NoError(t, err)
	favourite, err := review.Options{}.Answer(t.Context(), e, s, survey.Values[0].Move)
	require.NoError(t, err)
	assert.True(t, favourite.Exact)
	assert.False(t, favourite.Solves())

	solution, err := review.Options{}.Solution(t.Context(), e, s)
	require.NoError(t, err)
	assert.Equal(t, "f7", s.Size().Square(solution.Played.Move))
	assert.True(t, solution.Exact && solution.Solves())
}

func TestOnlyAProofOrAMistakeRefusesAnAnswer(t *testing.T) {
	for _, c := range []struct {
		move          review.Move
		solves, found bool
	}{
		{review.Move{Exact: true}, true, true},
		{review.Move{Exact: true, Loss: 2}, false, true},
		{review.Move{Exact: true, Loss: 3}, false, false},
		{review.Move{Loss: 3}, true, true},
		{review.Move{Loss: 4}, false, false},
		{review.Move{Loss: 9, Doubtful: true}, true, true},
	} {
		assert.Equal(t, [2]bool{c.solves, c.found}, [2]bool{c.move.Solves(), c.move.Found()}, "%+v", c.move)
	}
}

func TestSymmetricMovesAreJudgedAlike(t *testing.T) {
	for _, transcript := range []string{"", "f5d6c4f3", "f5f4c3c6c5d6"} {
		s := replay(t, engine.Size8, transcript).State()
		for _, move := range s.LegalMoves(s.Player()) {
			m, err := review.Options{}.Judge(t.Context(), newEngine(t, engine.Size8), s, move, review.Fair)
			require.NoError(t, err)
			for _, v := range m.Values {
				for _, same := range v.Symmetric(s.Position()) {
					other, err := m.Instead(same.Move)
					require.NoError(t, err)
					assert.InDelta(t, v.Discs, other.Played.Discs, 0, "after %q", transcript)
				}
			}
		}
	}
}
