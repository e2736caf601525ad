package jobs

import (
	"context"
	"math"

	"reversi/engine"
	"reversi/engine/ai"
	"reversi/engine/review"
	"reversi/wasm/internal/job"
)

var efforts = [...]review.Effort{job.Glance: review.Quick, job.Confirm: review.Fair, job.Thorough: review.Full}

func judge(ctx context.Context, searcher *ai.Engine, position engine.State, request *job.Request) (job.Verdict, error) {
	effort := min(max(request.Effort, job.Glance), job.Thorough)
	options := review.Options{Official: request.Official}
	var judged review.Move
	var err error
	if request.Move == engine.NoCell || request.Imposed {
		judged, err = options.Survey(ctx, searcher, position, efforts[effort])
	} else {
		judged, err = options.Judge(ctx, searcher, position, request.Move, efforts[effort])
	}
	if err != nil {
		return job.Verdict{}, err
	}
	return verdictOn(judged, request, effort)
}

func rejudge(request *job.Request) (job.Verdict, error) {
	game, err := request.Record.Game()
	if err != nil {
		return job.Verdict{}, err
	}
	position := review.Move{Before: game.State()}
	live := job.Verdict{Values: request.Values()}
	for _, v := range live.Values {
		position.Values = append(position.Values, ai.Value{Move: v.Move, Discs: float64(v.Discs), Exact: v.Exact, Line: v.Line})
	}
	played, _ := live.Of(request.Move)
	position.Depth, position.Certainty = played.Depth, played.Certainty
	return verdictOn(position, request, job.Thorough)
}

// verdictOn needs only the position and its values.
func verdictOn(position review.Move, request *job.Request, effort int) (job.Verdict, error) {
	verdict := job.Verdict{
		Effort: effort, Depth: position.Depth, Certainty: position.Certainty,
		Player: position.Before.Player(), Imposed: request.Imposed, Reply: engine.NoCell,
	}
	best, proven := position.Values[0], true
	for _, value := range position.Values {
		move, err := position.Instead(value.Move)
		if err != nil {
			return job.Verdict{}, err
		}
		proven = proven && value.Exact
		verdict.Values = append(verdict.Values, job.Value{Move: value.Move, Discs: int(math.Round(value.Discs)), Exact: value.Exact, Sound: move.Found()})
		if value.Move == request.Move && !request.Imposed {
			best = move.Best
			describe(&verdict, &move)
		}
	}
	verdict.Final = proven || effort == job.Thorough
	verdict.Better, verdict.Line, verdict.Merit = best.Move, best.Line, merit(position.Before, best)
	return verdict, nil
}

func describe(verdict *job.Verdict, move *review.Move) {
	summary := review.Summarize([]review.Move{*move})[move.Before.Player()]
	verdict.Tally = job.Tally{Choices: summary.Choices, Best: summary.Best, Mistakes: summary.Mistakes, Loss: summary.Lost}
	verdict.Exact, verdict.Reply = move.Exact, move.Reply()
	verdict.Suspected = move.Doubtful
	if verdict.Effort == job.Glance && !move.Exact {
		verdict.Suspected, verdict.Mistakes = move.Loss >= review.MistakeLoss, 0
		return
	}
	for _, reason := range move.Reasons {
		verdict.Reasons = append(verdict.Reasons, sentence("reason.", reason))
	}
}

func merit(position engine.State, best ai.Value) job.Sentence {
	if reason, found := review.Merit(position, best); found {
		return sentence("merit.", reason)
	}
	return job.Sentence{}
}

func sentence(prefix string, reason review.Reason) job.Sentence {
	return job.Sentence{Key: prefix + string(reason.Kind), Blanks: reason.Blanks(), Cells: reason.Cells}
}
