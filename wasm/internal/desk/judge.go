package desk

import (
	"context"
	"math"

	"reversi/engine"
	"reversi/engine/ai"
	"reversi/wasm/internal/job"
)

var efforts = []ai.Effort{{Depth: 2, ExactFrom: 8}, {Depth: 8, ExactFrom: 16}}

func judge(ctx context.Context, searcher *ai.Engine, position engine.State, move engine.Cell, pass int) (job.Verdict, error) {
	values, err := searcher.Analyse(ctx, position, efforts[pass-1])
	if err != nil {
		return job.Verdict{}, err
	}
	verdict := job.Verdict{Pass: pass, Final: pass == len(efforts), Line: values[0].Line}
	for _, value := range values {
		discs := int(math.Round(value.Discs))
		loss := int(math.Round(values[0].Discs)) - discs
		verdict.Values = append(verdict.Values, job.Value{Move: value.Move, Discs: discs, Exact: value.Exact, Sound: loss <= 2})
		if value.Move == move {
			verdict.Loss, verdict.Mistake, verdict.Punishment = loss, loss >= 4, value.Line[1:]
		}
	}
	return verdict, nil
}
