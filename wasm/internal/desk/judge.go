package desk

import (
	"context"
	"math"

	"reversi/engine"
	"reversi/engine/ai"
	"reversi/engine/review"
	"reversi/wasm/internal/job"
)

// passes are the efforts that a review goes through, so that values come at
// once and then sharpen.
var passes = [...]review.Effort{review.Quick, review.Fair, review.Full}

func judge(ctx context.Context, searcher *ai.Engine, position engine.State, played engine.Cell, pass int) (job.Verdict, error) {
	pass = min(max(pass, 1), len(passes))
	values, err := review.Values(ctx, searcher, position, passes[pass-1])
	if err != nil {
		return job.Verdict{}, err
	}
	verdict := job.Verdict{Pass: pass, Line: values[0].Line}
	proven := true
	for _, value := range values {
		move, err := review.Move{Before: position, Values: values}.Instead(value.Move)
		if err != nil {
			return job.Verdict{}, err
		}
		proven = proven && value.Exact
		verdict.Values = append(verdict.Values, job.Value{Move: value.Move, Discs: int(math.Round(value.Discs)), Exact: value.Exact, Sound: move.Found()})
		if value.Move == played {
			describe(&verdict, &move)
		}
	}
	verdict.Final = proven || pass == len(passes)
	return verdict, nil
}

func describe(verdict *job.Verdict, move *review.Move) {
	verdict.Loss, verdict.Mistake, verdict.Reply = move.Loss, move.Mistake(), move.Reply()
	for _, reason := range move.Reasons {
		verdict.Reasons = append(verdict.Reasons, job.Sentence{Key: "reason." + string(reason.Kind), Blanks: reason.Blanks(), Cells: reason.Cells})
	}
}
