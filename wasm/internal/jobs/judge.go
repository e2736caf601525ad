package jobs

import (
	"context"
	"math"

	"reversi/engine"
	"reversi/engine/ai"
	"reversi/engine/report"
	"reversi/engine/review"
	"reversi/wasm/internal/job"
)

var efforts = [...]review.Effort{job.Glance: review.Quick, job.Confirm: review.Fair, job.Thorough: review.Full}

// judgeRun judges a move and those that follow it. The last goes first, since its proof shortens the others'.
func judgeRun(ctx context.Context, searcher *ai.Engine, position engine.State, request *job.Request) (verdict job.Verdict, following []job.Verdict, err error) {
	if request.Text != "" {
		next, err := position.Play(request.Move)
		if err != nil {
			return verdict, nil, err
		}
		rest := *request
		rest.Move, rest.Text = engine.Cell(request.Text[0]), request.Text[1:]
		if verdict, following, err = judgeRun(ctx, searcher, next, &rest); err != nil {
			return verdict, nil, err
		}
		following = append([]job.Verdict{verdict}, following...)
	}
	verdict, err = judge(ctx, searcher, position, request)
	return verdict, following, err
}

func judge(ctx context.Context, searcher *ai.Engine, position engine.State, request *job.Request) (job.Verdict, error) {
	effort := min(max(request.Effort, job.Glance), job.Thorough)
	options := review.Options{Official: request.Official}
	var judged review.Move
	var err error
	hasMove := request.Move != engine.NoCell && !request.Imposed
	if hasMove {
		judged, err = options.Judge(ctx, searcher, position, request.Move, efforts[effort])
	} else {
		judged, err = options.Survey(ctx, searcher, position, efforts[effort])
	}
	if err != nil {
		return job.Verdict{}, err
	}
	verdict, err := verdictOn(judged, effort, hasMove)
	verdict.Imposed = request.Imposed
	if judged.Effort == report.Effort || judged.Effort < report.Effort && verdict.Final {
		verdict.ForReport = report.JudgementOf([]review.Move{judged}).String()
	}
	return verdict, err
}

func judgeAnswer(ctx context.Context, searcher *ai.Engine, position engine.State, request *job.Request) (job.Verdict, error) {
	options := review.Options{Official: request.Official}
	var judged review.Move
	var err error
	if request.Move == engine.NoCell {
		judged, err = options.Solution(ctx, searcher, position)
	} else {
		judged, err = options.Answer(ctx, searcher, position, request.Move)
	}
	if err != nil {
		return job.Verdict{}, err
	}
	return verdictOn(judged, job.Thorough, true)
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
	if position, err = position.Instead(request.Move); err != nil {
		return job.Verdict{}, err
	}
	return verdictOn(position, job.Thorough, true)
}

// verdictOn puts a judgement in the page's terms. A survey has values, and no move played.
func verdictOn(position review.Move, effort int, hasMove bool) (job.Verdict, error) {
	verdict := job.Verdict{
		Effort: effort, Depth: position.Depth, Certainty: position.Certainty,
		Player: position.Before.Player(), Reply: engine.NoCell,
	}
	best, proven := position.Values[0], true
	for _, value := range position.Values {
		move, err := position.Instead(value.Move)
		if err != nil {
			return job.Verdict{}, err
		}
		proven = proven && value.Exact
		verdict.Values = append(verdict.Values, job.Value{Move: value.Move, Discs: int(math.Round(value.Discs)), Exact: value.Exact, Sound: move.Found()})
	}
	if hasMove {
		best = position.Best
		describe(&verdict, &position)
	}
	verdict.Final = proven || effort == job.Thorough
	verdict.Better, verdict.Line, verdict.Merit = best.Move, best.Line, merit(position.Before, best)
	return verdict, nil
}

func describe(verdict *job.Verdict, move *review.Move) {
	summary := review.Summarize([]review.Move{*move})[move.Before.Player()]
	verdict.Tally = job.Tally{Choices: summary.Choices, Best: summary.Best, Mistakes: summary.Mistakes, Loss: summary.Lost}
	verdict.Exact, verdict.Reply = move.Exact, move.Reply()
	verdict.Suspected, verdict.Solves, verdict.Found = move.Doubtful, move.Solves(), move.Found()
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
