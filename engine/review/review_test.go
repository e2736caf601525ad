package review_test

import (
	"context"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine"
	"reversi/engine/ai"
	"reversi/engine/internal/fact"
	"reversi/engine/internal/shareddata"
	"reversi/engine/record"
	"reversi/engine/review"
)

const (
	wipeout     = "e6f4e3f6g5d6e7f5c5"
	perfectPlay = "c2b4c5d2e4e3d1c1b1d5d6f4b3b2f3f2e2b6a4c6a6a2b5a5e6e5a3a1f5f6e1f1"
)

// ending returns the part of a game from a number of empty cells down.
func ending(game engine.Game, empties int) engine.Game {
	skipped := game.State().Size().Cells() - 4 - empties
	rest := engine.GameFrom(game.Prefix(skipped).State())
	for _, cell := range game.Moves()[min(skipped, game.Len()):] {
		rest, _ = rest.Play(cell)
	}
	return rest
}

func TestLossesAreExactInTheEndgameAcrossPassesToo(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for _, c := range []struct {
		size    engine.Size
		empties int
	}{{engine.Size8, 16}, {engine.Size6, 20}} {
		e, solver := newEngine(t, c.size), ai.NewSolver(knowledgeFor(t, c.size), ai.SolverOptions{})
		for passes := 0; passes < 4; {
			game := ending(randomGame(random, c.size), c.empties)
			moves, err := review.Options{}.Game(t.Context(), e, game, review.Full, review.Full, nil)
			require.NoError(t, err)
			require.Len(t, moves, game.Len())
			for i, m := range moves {
				after := game.Prefix(i + 1).State()
				assert.True(t, m.Exact)
				assert.Equal(t, float64(blackLead(t, solver, after)), m.Lead())
				assert.Equal(t, (blackLead(t, solver, m.Before)-blackLead(t, solver, after))*(1-2*int(m.Before.Player())), m.Loss)
				if after.Passed() != engine.Nobody {
					passes++
					assert.Equal(t, engine.NoCell, m.Reply())
				}
			}
		}
	}
}

func TestLossesMatchValuesSolvedElsewhere(t *testing.T) {
	for _, c := range []struct {
		file    string
		size    engine.Size
		empties int
	}{{"endgame/fforum-1-19-discs-only.tsv", engine.Size8, 16}, {"6x6/positions.tsv", engine.Size6, 20}} {
		e, checked := newEngine(t, c.size), 0
		for i, row := range shareddata.ReadTSV(t, shareddata.Path(t, c.file)) {
			if strings.Count(row["board"], "-") > c.empties || c.size == engine.Size6 && i%4 != 0 {
				continue
			}
			for position, err := range record.Read(strings.NewReader(row["board"] + " " + row["side"])) {
				require.NoError(t, err)
				survey, err := review.Options{}.Survey(t.Context(), e, position.Game.State(), review.Full)
				values := survey.Values
				require.NoError(t, err)
				for entry := range strings.SplitSeq(row["all_moves"], ",") {
					cell, _ := c.size.ParseSquare(entry[:2])
					value, _ := strconv.Atoi(entry[3:])
					m, err := review.Move{Before: position.Game.State(), Values: values}.Instead(cell)
					require.NoError(t, err)
					assert.True(t, m.Exact)
					assert.Equal(t, row.Int(t, "value")-value, m.Loss, row)
					checked++
				}
			}
		}
		assert.Greater(t, checked, 80)
	}
}

func TestPerfectPlayLosesNothing(t *testing.T) {
	moves, err := review.Options{}.Game(t.Context(), newEngine(t, engine.Size6), ending(replay(t, engine.Size6, perfectPlay), 20), review.Full, review.Full, nil)
	require.NoError(t, err)
	require.Len(t, moves, 20)
	for _, m := range moves {
		assert.Equal(t, m.Played, m.Best)
		assert.Equal(t, -4.0, m.Lead())
	}
}

func TestTheMoveThatAllowsAWipeoutIsTheCostliest(t *testing.T) {
	moves, err := review.Options{}.Game(t.Context(), newEngine(t, engine.Size8), replay(t, engine.Size8, wipeout), review.Quick, review.Quick, nil)
	require.NoError(t, err)
	slip := moves[7]
	require.Len(t, slip.Reasons, 1)
	assert.Equal(t, fact.Wipeout, slip.Reasons[0].Kind)
	assert.Equal(t, "c5", engine.Size8.Square(slip.Reply()))
	assert.False(t, slip.Exact, "the better move's value is an estimate")
}

func TestAGameIsJudgedAtRisingEffortAndProvenMovesOnlyOnce(t *testing.T) {
	e, game := newEngine(t, engine.Size6), replay(t, engine.Size6, perfectPlay)
	var steps []review.Step
	moves, err := review.Options{}.Game(t.Context(), e, game, review.Quick, review.Fair, func(s review.Step) { steps = append(steps, s) })
	require.NoError(t, err)

	latest := make([]review.Move, game.Len())
	for i, s := range steps {
		assert.Equal(t, [2]int{i + 1, len(steps)}, [2]int{s.Done, s.Total})
		assert.Equal(t, i < game.Len(), s.Move.Effort == review.Quick, "every move has a value before any is refined")
		assert.False(t, latest[s.Index].Exact)
		latest[s.Index] = s.Move
	}
	assert.Equal(t, latest, moves)
	for i, m := range moves {
		assert.True(t, m.Exact || m.Effort == review.Fair)
		alone, err := review.Options{}.Judge(t.Context(), e, game.Prefix(i).State(), game.Moves()[i], review.Fair)
		require.NoError(t, err)
		assert.Equal(t, [2]any{alone.Loss, alone.Best.Move}, [2]any{m.Loss, m.Best.Move})
	}
}

func TestACancelledReviewStops(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	steps := 0
	_, err := review.Options{}.Game(ctx, newEngine(t, engine.Size8), replay(t, engine.Size8, wipeout), review.Quick, review.Full, func(review.Step) {
		steps++
		cancel()
	})
	assert.ErrorIs(t, err, context.Canceled)
	assert.Equal(t, 1, steps)
}

func TestAnIllegalMoveIsNotJudged(t *testing.T) {
	e, game := newEngine(t, engine.Size8), replay(t, engine.Size8, wipeout)
	_, err := review.Options{}.Judge(t.Context(), e, game.Prefix(0).State(), 0, review.Quick)
	assert.ErrorIs(t, err, engine.ErrNoFlip)
	_, err = review.Options{}.Survey(t.Context(), e, game.State(), review.Quick)
	assert.ErrorIs(t, err, engine.ErrGameOver)
}

func TestLossesMakeMistakesRetriesAndSummaries(t *testing.T) {
	start, _ := engine.Initial(engine.Size8)
	legal := start.LegalMoves(engine.Black)
	position := review.Move{Before: start}
	for i, discs := range []float64{3.4, 1.2, 0, -0.6} {
		position.Values = append(position.Values, ai.Value{Move: legal[i], Discs: discs, Line: legal[i : i+1]})
	}
	moves := []review.Move{{}}
	for i, want := range []struct {
		loss           int
		found, mistake bool
	}{{0, true, false}, {2, true, false}, {3, true, false}, {4, false, true}} {
		m, err := position.Instead(legal[i])
		require.NoError(t, err)
		assert.Equal(t, []any{want.loss, want.found, want.mistake}, []any{m.Loss, m.Found(), m.Mistake()})
		assert.Empty(t, m.Reasons, "the four first moves are alike, so no fact tells them apart")
		moves = append(moves, m)
	}
	forced := review.Move{Before: replay(t, engine.Size8, "f5").State(), Values: make([]ai.Value, 1)}
	assert.Equal(t, [2]review.Summary{{Moves: 4, Choices: 4, Best: 1, Mistakes: 1, Lost: 9, Worst: 4}, {Moves: 1, Worst: -1}},
		review.Summarize(append(moves, forced)))
}

// BenchmarkGame reviews whole games as the page does. The first values are the
// time that the quick effort alone takes.
func BenchmarkGame(b *testing.B) {
	random := rand.New(rand.NewPCG(5, 6))
	small := []engine.Game{replay(b, engine.Size6, perfectPlay)}
	for range 3 {
		small = append(small, randomGame(random, engine.Size6))
	}
	for _, games := range [][]engine.Game{realGames(b, 8), small} {
		size := games[0].State().Size()
		for last, name := range []string{"quick", "fair", "full"} {
			b.Run(strconv.Itoa(int(size))+"/"+name, func(b *testing.B) {
				e := newEngine(b, size)
				for b.Loop() {
					for _, game := range games {
						_, err := review.Options{}.Game(b.Context(), e, game, review.Quick, review.Effort(last), nil)
						require.NoError(b, err)
					}
				}
				b.ReportMetric(b.Elapsed().Seconds()/float64(b.N*len(games)), "s/game")
			})
		}
	}
}
