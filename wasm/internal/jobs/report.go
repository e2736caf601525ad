package jobs

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strings"
	"time"

	"reversi/engine"
	"reversi/engine/ai"
	"reversi/engine/report"
	"reversi/wasm/internal/job"
)

func judgeGame(ctx context.Context, searcher *ai.Engine, game engine.Game, official bool) (string, error) {
	judged, err := report.Judge(ctx, searcher, game, official)
	return judged.String(), err
}

// phaseLessons names the lesson that helps most with each phase.
var phaseLessons = map[string]string{report.Opening: "opening", report.Midgame: "mobility", report.Ending: "counting"}

// reportFigures takes games with the latest first, and returns the rows of the charts in their order.
func reportFigures(judged []job.Judged) []job.Figure {
	const player = "player"
	var games []report.Game
	for number, j := range slices.Backward(judged) {
		start, err := (&job.Record{Start: j.Start}).Game()
		if err != nil || j.Side == engine.Nobody {
			continue
		}
		game := report.Game{Number: number, Date: j.Date, Start: start.State().Position(), Moves: j.Moves, Imposed: j.Imposed}
		// The page has found the player's side. The opponent's name only tells a copy from another game.
		game.Names[j.Side], game.Names[j.Side.Opponent()] = player, "against "+j.Names[j.Side.Opponent()]
		if j.Day > 0 {
			game.Date = time.Unix(0, 0).UTC().AddDate(0, 0, j.Day).Format(time.DateOnly)
		}
		game.Judgement, _ = report.ParseJudgement(j.Judgement) // a game without one is passed over
		games = append(games, game)
	}
	games, _ = report.Choose(games, []string{player}, job.MostReported)
	r := report.New(games)
	r.Overall.TooFew = r.TooFew
	return slices.Concat(
		chart("overall", []report.Figure{r.Overall}, func(row *job.Figure, _ *report.Figure) { row.Label = "report.all" }),
		chart("phase", r.Phases, func(row *job.Figure, f *report.Figure) { row.Topic = phaseLessons[f.Name] }),
		chart("colour", r.Colours, func(*job.Figure, *report.Figure) {}),
		chart("kind", r.Kinds, func(row *job.Figure, f *report.Figure) { row.Topic = string(f.Reason) }),
		chart("opening", r.Openings, func(row *job.Figure, f *report.Figure) {
			if row.Label, row.Blank = "report.plain", f.Name; f.Name == "" {
				row.Label = "report.opening.other"
			}
		}),
		chart("month", r.Months, func(row *job.Figure, f *report.Figure) {
			year, month, dated := strings.Cut(f.Name, "-")
			if row.Label, row.Blank = "report.plain", year; dated {
				row.Label = "report.month." + month
			}
		}))
}

// chart puts figures on one scale. The range of a figure with too few games is not drawn, so it takes no room.
func chart(name string, figures []report.Figure, label func(*job.Figure, *report.Figure)) (rows []job.Figure) {
	tenths := func(discs float64) int { return int(math.Round(10 * discs)) }
	scale := 1.0
	for _, f := range figures {
		if scale = max(scale, f.Lost.Mean, f.Usual.Mean); !f.TooFew {
			scale = max(scale, f.Lost.High)
		}
	}
	for _, f := range figures {
		row := job.Figure{
			Chart: "report.by-" + name, ID: name + "." + linkWord(cmp.Or(f.Name, "other")), Label: "report." + name + "." + f.Name,
			Lost: tenths(f.Lost.Mean), Low: tenths(f.Lost.Low), High: tenths(f.Lost.High), Usual: tenths(f.Usual.Mean), Scale: tenths(scale),
			Games: f.Games, TooFew: f.TooFew, Weak: f.Weak,
		}
		label(&row, &f)
		rows = append(rows, row)
	}
	return rows
}

// linkWord keeps what an address can hold unescaped.
func linkWord(name string) string {
	return strings.Join(strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return (r < 'a' || r > 'z') && (r < '0' || r > '9') }), "-")
}
