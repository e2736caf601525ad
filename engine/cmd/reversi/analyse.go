package main

import (
	"context"
	"flag"
	"fmt"
	"math"
	"time"

	"reversi/engine"
	"reversi/engine/ai"
	"reversi/engine/ai/knowledge"
)

func init() {
	register(command{
		name:    "analyse",
		usage:   "[-time 1s] [-depth N] [-threads N] [-score discs|official] [-json] FILE",
		summary: "Find the best move of each OBF position or transcript, as well as a limit allows",
		define:  defineAnalyse,
	})
}

const defaultAnalysisTime = time.Second

// analysing is one run of the command.
type analysing struct {
	*positionRun
	limits  ai.Limits
	engines map[engine.Size]*ai.Engine
}

func defineAnalyse(flags *flag.FlagSet) func(context.Context, console) error {
	a := analysing{positionRun: definePositionRun(flags), engines: map[engine.Size]*ai.Engine{}}
	flags.DurationVar(&a.limits.Time, "time", 0, "longest time for a position (default 1s, or none with -depth)")
	flags.IntVar(&a.limits.Depth, "depth", 0, "look no more than this many `discs` ahead")
	return func(ctx context.Context, c console) error {
		switch {
		case a.limits.Time < 0 || a.limits.Depth < 0:
			return usageError("-time and -depth cannot be negative")
		case a.limits.Time == 0 && a.limits.Depth == 0:
			a.limits.Time = defaultAnalysisTime
		}
		a.limits.Official, a.limits.Threads = a.official, a.threads
		return a.each(ctx, c, nil, a.analyse)
	}
}

// analysed is the line that -json prints.
type analysed struct {
	Move    string  `json:"move"`
	Value   float64 `json:"value"`
	Exact   bool    `json:"exact"`
	Depth   int     `json:"depth"`
	Nodes   uint64  `json:"nodes"`
	Seconds float64 `json:"seconds"`
}

func (a *analysing) analyse(ctx context.Context, p problem) (answer, error) {
	state := p.game.State()
	if a.engines[state.Size()] == nil {
		k, err := knowledge.For(state.Size())
		if err != nil {
			return answer{}, err
		}
		a.engines[state.Size()] = ai.New(k)
	}
	start := time.Now()
	report, err := a.search(ctx, state)
	if err != nil {
		return answer{}, err
	}
	best := report.Variations[0]
	line, sign := p.asWritten(best.Line)
	value := math.Round(float64(sign)*best.Discs*100)/100 + 0 // adding zero turns -0 into 0
	result := analysed{firstMove(line), value, report.Exact(), report.Depth, report.Nodes, secondsSince(start)}
	reach := fmt.Sprintf("depth %d", report.Depth)
	if report.Exact() {
		reach = "exact"
	} else if report.Certainty > 0 {
		reach = fmt.Sprintf("%d%% sure", report.Certainty)
	}
	return answer{result, fmt.Sprintf("%-4s %+6.2f  %-8s %11d nodes %8.3f s", result.Move, value, reach, result.Nodes, result.Seconds), line}, nil
}

// search gives a finished game its score, and no move.
func (a *analysing) search(ctx context.Context, state engine.State) (ai.Report, error) {
	if !state.Over() {
		return a.engines[state.Size()].Search(ctx, state.Position(), a.limits, nil)
	}
	scores := state.Scores()
	if a.official {
		scores = state.OfficialScores()
	}
	lead := scores[state.Player()] - scores[state.Player().Opponent()]
	return ai.Report{Variations: []ai.Variation{{Value: ai.Value{Discs: float64(lead)}}}, Certainty: ai.Proven}, nil
}
