package jobs

import (
	"context"
	"math"

	"reversi/engine"
	"reversi/engine/ai"
	"reversi/wasm/internal/job"
)

func analyse(ctx context.Context, searcher *ai.Engine, position engine.State, request *job.Request) (values []job.Value, err error) {
	limits := ai.Limits{Depth: request.Depth, Best: ai.AllMoves, Official: request.Official}
	if empties := position.Empties(); request.Depth > empties {
		limits.Depth, limits.Certainty = 0, request.Depth-empties
	}
	if request.Move != engine.NoCell {
		for _, same := range (ai.Value{Move: request.Move}).Symmetric(position.Position()) {
			limits.Moves = append(limits.Moves, same.Move)
		}
	}
	report, err := searcher.Search(ctx, position.Position(), limits, nil)
	for _, v := range report.Variations {
		value := rounded(v.Value)
		value.Depth, value.Certainty = v.Depth, v.Certainty
		value.Mirrored = v.Symmetric(position.Position())[0].Move != v.Move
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
