package review_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine"
	"reversi/engine/ai"
	"reversi/engine/review"
)

func TestAPerfectMoveInALopsidedGameIsNoMistake(t *testing.T) {
	game := replay(t, engine.Size8, "d3c3e6d2b2b4c2a1a2a3d1e1b3b1a4a5b5c1e2c4f1f2a6e3g1c5d6c6f4g3h4h2g5f3h3g2g4h5h1")
	for _, official := range []bool{false, true} {
		for _, effort := range []review.Effort{review.Fair, review.Full} {
			m, err := review.Options{Official: official}.Judge(t.Context(), newEngine(t, engine.Size8), game.Prefix(35).State(), game.Moves()[35], effort)
			require.NoError(t, err)
			assert.False(t, m.Mistake(), "%v, official %v: loses %d", effort, official, m.Loss)
			if effort == review.Full {
				assert.True(t, m.Exact)
				assert.Zero(t, m.Loss)
			}
		}
	}
}

func TestAProofThatWouldTakeMinutesIsGivenUpAndChargesNothing(t *testing.T) {
	game := firstGames(t, "records/wthor/WTH_2024.wtb", 15)[14]
	m, err := review.Options{}.Judge(t.Context(), newEngine(t, engine.Size8), game.Prefix(34).State(), game.Moves()[34], review.Full)
	require.NoError(t, err)
	assert.Equal(t, 26, m.Depth, "the selective search stands")
	assert.False(t, m.Mistake() && !m.Exact, "in a lopsided game only a proof charges a mistake")
}

func TestANarrowChargeWhoseProofIsTooLongRestsOnTheNextBestSearch(t *testing.T) {
	// The proof takes over 700 million nodes, and finds a loss of 8.
	game := replay(t, engine.Size8, "f5d6c5f4f3e3c4d3c6g4h4c3e6b4b3d2c2f6d1b5a6c1b6a5a3a4g6e1b2e2f1a1a2b1f2b7a8")
	m, err := review.Options{}.Judge(t.Context(), newEngine(t, engine.Size8), game.Prefix(36).State(), game.Moves()[36], review.Full)
	require.NoError(t, err)
	assert.Equal(t, 95, m.Certainty)
	assert.True(t, m.Mistake() && !m.Exact)
}

func TestAWipeoutIsNoMistakeUnderEitherCount(t *testing.T) {
	game := firstGames(t, "records/wthor/WTH_2024.wtb", 665)[664]
	before := game.Prefix(53).State()
	for _, official := range []bool{false, true} {
		m, err := review.Options{Official: official}.Judge(t.Context(), newEngine(t, engine.Size8), before, game.Moves()[53], review.Full)
		require.NoError(t, err)
		assert.Zero(t, m.Loss)
		assert.Equal(t, m.Played, m.Best)
		if official {
			assert.Equal(t, 64.0, m.Played.Discs)
		} else {
			assert.GreaterOrEqual(t, m.Values[0].Discs-m.Played.Discs, float64(review.MistakeLoss), "playing on would collect more discs")
		}
	}
}

func TestAMoveThatForcesAWipeoutIsNoMistakeEither(t *testing.T) {
	lossOf := func(s engine.State, line ...engine.Cell) int {
		other := slices.DeleteFunc(s.LegalMoves(s.Player()), func(c engine.Cell) bool { return c == line[0] })[0]
		m, err := review.Move{Before: s, Values: []ai.Value{{Move: other, Discs: 23}, {Move: line[0], Discs: 13, Line: line}}}.Instead(line[0])
		require.NoError(t, err)
		return m.Loss
	}
	// Black has a1 and a3, White b1 and b3: after c1 White must pass, and c3 ends the game.
	board := slices.Repeat([]engine.Player{engine.Nobody}, 64)
	board[0], board[16], board[1], board[17] = engine.Black, engine.Black, engine.White, engine.White
	forced, err := engine.Setup(engine.Size8, board, engine.Black)
	require.NoError(t, err)
	assert.Zero(t, lossOf(forced, 2, 18))

	game := replay(t, engine.Size8, wipeout)
	assert.Equal(t, 10, lossOf(game.Prefix(6).State(), game.Moves()[6:]...), "White need not walk into it")
}

func TestTheCountDecidesWhatAllowingAWipeoutCosts(t *testing.T) {
	game := replay(t, engine.Size8, wipeout)
	for official, want := range map[bool]float64{false: -13, true: -64} {
		m, err := review.Options{Official: official}.Judge(t.Context(), newEngine(t, engine.Size8), game.Prefix(7).State(), game.Moves()[7], review.Fair)
		require.NoError(t, err)
		assert.Equal(t, want, m.Played.Discs)
	}
}

func TestImposedMovesHaveValuesAndLoseNothing(t *testing.T) {
	e, game := newEngine(t, engine.Size8), replay(t, engine.Size8, wipeout)
	moves, err := review.Options{Imposed: 8}.Game(t.Context(), e, game, review.Quick, review.Fair, nil)
	require.NoError(t, err)
	for i, m := range moves {
		assert.Equal(t, i < 8, m.Imposed)
		assert.Zero(t, m.Loss)
		assert.Equal(t, game.Moves()[i], m.Played.Move)
	}
	assert.Equal(t, 13.0, moves[7].Lead())
	assert.Equal(t, [2]review.Summary{{Moves: 1, Choices: 1, Best: 1, Worst: -1}, {Worst: -1}}, review.Summarize(moves))
}

func TestEveryEstimatedMistakeHasHadADeeperLookThatOrdersTheValues(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	for _, size := range []engine.Size{engine.Size6, engine.Size8} {
		e, fresh, estimated := newEngine(t, size), newEngine(t, size), 0
		for effort := review.Quick; effort <= review.Fair; effort++ {
			moves, err := review.Options{}.Game(t.Context(), e, randomGame(random, size), effort, effort, nil)
			require.NoError(t, err)
			for _, m := range moves {
				if !m.Mistake() || m.Exact {
					continue
				}
				estimated++
				survey, err := review.Options{}.Survey(t.Context(), fresh, m.Before, effort)
				require.NoError(t, err)
				assert.Greater(t, m.Depth, survey.Depth)
				assert.Len(t, m.Values, len(survey.Values))
				assert.Equal(t, m.Values[0], m.Best)
				assert.True(t, slices.IsSortedFunc(m.Values, func(a, b ai.Value) int { return int(math.Ceil(b.Discs - a.Discs)) }))
				alone, err := review.Options{}.Judge(t.Context(), fresh, m.Before, m.Played.Move, effort)
				require.NoError(t, err)
				assert.Equal(t, m.Loss, alone.Loss, "what the engine searched before has no bearing")
			}
		}
		assert.Greater(t, estimated, 5)
	}
}

func TestTheReviewAgreesWithTheBookAndLeavingItCostsNothingInItself(t *testing.T) {
	k, e := knowledgeFor(t, engine.Size8), newEngine(t, engine.Size8)
	random := rand.New(rand.NewPCG(9, 10))
	var gap, bookSize, sameSign, exits float64
	var compared int
	for range 12 {
		s, _ := engine.Initial(engine.Size8)
		var exit review.Move
		for book := k.BookValues(s.Position()); len(book) > 0; book = k.BookValues(s.Position()) {
			// Any move of the book, so that both colours come to lead.
			chosen := book[random.IntN(len(book))]
			survey, err := review.Options{}.Survey(t.Context(), e, s, review.Full)
			require.NoError(t, err)
			m, err := survey.Instead(chosen.Move)
			require.NoError(t, err)
			gap, compared = gap+math.Abs(m.Played.Discs-chosen.Discs), compared+1
			bookSize, sameSign = bookSize+chosen.Discs*chosen.Discs, sameSign+chosen.Discs*m.Played.Discs
			exit, err = survey.Instead(book[0].Move)
			require.NoError(t, err)
			s, _ = s.Play(chosen.Move)
		}
		exits += float64(exit.Loss)
	}
	require.Greater(t, compared, 24)
	t.Logf("%d values: mean gap %.2f, slope %.2f, mean loss of the book's last best move %.2f", compared, gap/float64(compared), sameSign/bookSize, exits/12)
	assert.Less(t, gap/float64(compared), 2.0)
	assert.InDelta(t, 1, sameSign/bookSize, 0.4, "the slope of searched values over the book's")
	assert.Less(t, exits/12, 1.5)
}

func TestTurningPointsAreAPlayersThreeCostliestMistakes(t *testing.T) {
	game := replay(t, engine.Size8, "f5")
	var moves []review.Move
	for i, loss := range []int{6, 30, 3, 3, 12, 0, 6, 4, 8} {
		moves = append(moves, review.Move{Before: game.Prefix(i % 2).State(), Loss: loss})
	}
	assert.Equal(t, []int{4, 8, 0}, review.TurningPoints(moves, engine.Black))
	assert.Equal(t, []int{1, 7}, review.TurningPoints(moves, engine.White))
	assert.Empty(t, review.TurningPoints(nil, engine.White))
}
