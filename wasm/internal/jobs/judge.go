package jobs

import (
	"context"
	"math"

	"reversi/engine"
	"reversi/engine/ai"
	"reversi/engine/review"
	"reversi/wasm/internal/job"
)

// efforts are those that a review goes through, so that values come at
// once and then sharpen.
var efforts = [...]review.Effort{review.Quick, review.Fair, review.Full}

func judge(ctx context.Context, searcher *ai.Engine, position engine.State, played engine.Cell, effort int) (job.Verdict, error) {
	effort = min(max(effort, 1), len(efforts))
	values, err := review.Values(ctx, searcher, position, efforts[effort-1])
	if err != nil {
		return job.Verdict{}, err
	}
	verdict := job.Verdict{Effort: effort, Line: values[0].Line}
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
	verdict.Final = proven || effort == len(efforts)
	return verdict, nil
}

func describe(verdict *job.Verdict, move *review.Move) {
	summary := review.Summarize([]review.Move{*move})[move.Before.Player()]
	verdict.Tally = job.Tally{Choices: summary.Choices, Best: summary.Best, Mistakes: summary.Mistakes, Loss: summary.Lost}
	verdict.Reply = move.Reply()
	for _, reason := range move.Reasons {
		verdict.Reasons = append(verdict.Reasons, job.Sentence{Key: "reason." + string(reason.Kind), Blanks: reason.Blanks(), Cells: reason.Cells})
	}
}
