package jobs

import (
	"context"
	"math"

	"reversi/engine"
	"reversi/engine/ai"
	"reversi/wasm/internal/job"
)

func analyse(ctx context.Context, searcher *ai.Engine, position engine.State, request *job.Request) (values []job.Value, err error) {
	limits := ai.Limits{Depth: request.Effort, Best: ai.AllMoves, Official: request.Official}
	if empties := position.Empties(); request.Effort > empties {
		limits.Depth, limits.Certainty = 0, request.Effort-empties
	}
	if request.Move != engine.NoCell {
		limits.Moves = []engine.Cell{request.Move}
	}
	report, err := searcher.Search(ctx, position.Position(), limits, nil)
	for _, v := range report.Variations {
		value := rounded(v.Value)
		value.Depth, value.Certainty = v.Depth, v.Certainty
		values = append(values, value)
	}
	return values, err
}

func bookValues(knowledge *ai.Knowledge, position engine.State) (values []job.Value) {
	for _, v := range knowledge.BookValues(position.Position()) {
		values = append(values, rounded(v))
	}
	return values
}

func rounded(v ai.Value) job.Value {
	return job.Value{Move: v.Move, Discs: int(math.Round(v.Discs)), Exact: v.Exact, Line: v.Line}
}
