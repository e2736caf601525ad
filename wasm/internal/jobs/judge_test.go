package jobs_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine"
	"reversi/engine/ai"
	"reversi/engine/ai/knowledge"
	"reversi/engine/review"
	"reversi/wasm/internal/job"
	"reversi/wasm/internal/jobs"
)

func carelessGame(size engine.Size, seed uint64) engine.Game {
	random := rand.New(rand.NewPCG(seed, 1))
	game, _ := engine.NewGame(size)
	for s := game.State(); !s.Over(); s = game.State() {
		legal := s.LegalMoves(s.Player())
		game, _ = game.Play(legal[random.IntN(len(legal))])
	}
	return game
}

func judgeMove(t *testing.T, worker *jobs.Searcher, game engine.Game, ply int, request job.Request) job.Verdict {
	t.Helper()
	request.Kind, request.Record, request.Move = job.Judge, job.RecordOf(game.Prefix(ply)), game.Moves()[ply]
	reply, err := worker.Search(t.Context(), request)
	require.NoError(t, err)
	require.False(t, reply.Failed)
	return reply.Verdict
}

func TestThePageGetsTheVerdictsOfTheCommandLineInWhateverOrderItAsks(t *testing.T) {
	for _, c := range []struct {
		size    engine.Size
		effort  int
		same    review.Effort
		options review.Options
	}{
		{engine.Size8, job.Confirm, review.Fair, review.Options{Official: true, Imposed: 8}},
		{engine.Size6, job.Thorough, review.Full, review.Options{}},
	} {
		k, err := knowledge.For(c.size)
		require.NoError(t, err)
		game, worker := carelessGame(c.size, uint64(c.effort)), &jobs.Searcher{Load: knowledge.For}
		moves, err := c.options.Game(t.Context(), ai.New(k), game, c.same, c.same, nil)
		require.NoError(t, err)
		var verdicts []job.Verdict
		for ply, m := range moves {
			v := judgeMove(t, worker, game, ply, job.Request{Effort: c.effort, Official: c.options.Official, Imposed: ply < c.options.Imposed})
			verdicts = append(verdicts, v)
			assert.Equal(t, []any{m.Loss, m.Mistake(), m.Imposed}, []any{v.Loss, v.Mistake(), v.Imposed}, "move %d", ply+1)
			if require.Len(t, v.Reasons, len(m.Reasons)); m.Mistake() {
				assert.Equal(t, m.Best.Line, v.Line)
			}
			for i, r := range m.Reasons {
				assert.Equal(t, []any{string(r.Kind), r.Blanks()}, []any{v.Reasons[i].Kind(), v.Reasons[i].Blanks})
			}
		}
		for _, player := range []engine.Player{engine.Black, engine.White} {
			assert.Len(t, job.TurningPoints(verdicts, player), 3)
			assert.Equal(t, review.TurningPoints(moves, player), job.TurningPoints(verdicts, player))
		}
	}
}

func TestAReviewGivesAReportTheJudgementThatItWouldReachItself(t *testing.T) {
	for seed, size := range []engine.Size{engine.Size8, engine.Size6, engine.Size6} {
		game, worker, official := carelessGame(size, uint64(seed)), &jobs.Searcher{Load: knowledge.For}, seed == 1
		var fromReview string
		for ply := range game.Len() {
			v := judgeMove(t, worker, game, ply, job.Request{Effort: job.Glance, Official: official})
			if !v.Final {
				assert.Empty(t, v.ForReport)
				v = judgeMove(t, worker, game, ply, job.Request{Effort: job.Confirm, Official: official})
			}
			fromReview += v.ForReport
		}
		own, err := worker.Search(t.Context(), job.Request{Kind: job.JudgeGame, Record: job.RecordOf(game), Official: official})
		require.NoError(t, err)
		assert.Equal(t, own.Text, fromReview)
		assert.Empty(t, judgeMove(t, worker, game, 1, job.Request{Effort: job.Thorough}).ForReport)
	}
}

func TestMovesJudgedTogetherGetTheVerdictsThatEachGetsAlone(t *testing.T) {
	game, worker := carelessGame(engine.Size8, 1), &jobs.Searcher{Load: knowledge.For}
	const first, count = 20, 6
	request := job.Request{Kind: job.Judge, Record: job.RecordOf(game.Prefix(first)), Move: game.Moves()[first], Effort: job.Confirm}
	var alone []job.Verdict
	for ply := first; ply < first+count; ply++ {
		alone = append(alone, judgeMove(t, worker, game, ply, job.Request{Effort: job.Confirm}))
		if ply > first {
			request.Text += string([]byte{byte(game.Moves()[ply])})
		}
	}
	reply, err := worker.Search(t.Context(), request)
	require.NoError(t, err)
	assert.Equal(t, alone, append([]job.Verdict{reply.Verdict}, reply.Following...))
}

func TestAGlanceChargesOnlyWhatIsProven(t *testing.T) {
	game, worker := carelessGame(engine.Size8, 1), &jobs.Searcher{Load: knowledge.For}
	var suspected, charged bool
	for ply := range game.Len() {
		v := judgeMove(t, worker, game, ply, job.Request{Effort: job.Glance})
		assert.Equal(t, v.Loss >= review.MistakeLoss && v.Exact, v.Mistake())
		assert.Equal(t, v.Loss >= review.MistakeLoss && !v.Exact, v.Suspected)
		assert.False(t, v.Suspected && len(v.Reasons) > 0)
		suspected, charged = suspected || v.Suspected, charged || v.Mistake()
	}
	assert.True(t, suspected && charged)
}

func TestOnlyDeeperValuesOfALiveSearchCorrectAVerdict(t *testing.T) {
	k, err := knowledge.For(engine.Size8)
	require.NoError(t, err)
	const ply = 43
	game, worker := carelessGame(engine.Size8, 1), &jobs.Searcher{Load: knowledge.For}
	before, move := game.Prefix(ply), game.Moves()[ply]
	live := func(depth int) (values []job.Value) {
		report, err := ai.New(k).Search(t.Context(), before.State().Position(), ai.Limits{Depth: depth, Best: ai.AllMoves}, nil)
		require.NoError(t, err)
		for _, v := range report.Variations {
			values = append(values, job.Value{Move: v.Move, Discs: int(math.Round(v.Discs)), Exact: v.Exact, Depth: v.Depth, Certainty: v.Certainty, Line: v.Line})
		}
		return values
	}
	rejudge := func(values []job.Value) job.Verdict {
		return jobs.Run(job.RejudgeWith(job.RecordOf(before), move, values)).Verdict
	}

	glance, proof := judgeMove(t, worker, game, ply, job.Request{Effort: job.Glance}), live(0)
	assert.False(t, glance.OutdatedBy(live(10), move), "the review's own deeper look comes first")
	assert.False(t, glance.OutdatedBy(proof[:len(proof)-1], move), "a move is missing")
	assert.True(t, glance.OutdatedBy(proof, move))

	estimated := rejudge(live(8))
	assert.False(t, estimated.OutdatedBy(live(9), move))
	assert.True(t, estimated.OutdatedBy(live(10), move))

	corrected := rejudge(proof)
	played := proof[slices.IndexFunc(proof, func(v job.Value) bool { return v.Move == move })]
	assert.True(t, corrected.Exact && corrected.Final)
	assert.Equal(t, proof[0].Discs-played.Discs, corrected.Loss)
	assert.False(t, corrected.OutdatedBy(proof, move))
}
