package main

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"math"
	"os"
	"strings"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"reversi/engine"
	"reversi/engine/ai"
	"reversi/engine/ai/knowledge"
	"reversi/engine/record"
	"reversi/engine/review"
)

func init() {
	register(command{
		name:    "review",
		usage:   "[-score discs|official] [-json] [-effort quick|fair|full] FILE",
		summary: "Judge each move of each game: the best move, the discs lost, and why",
		define:  defineReview,
	})
}

var efforts = map[string]review.Effort{"quick": review.Quick, "fair": review.Fair, "full": review.Full}

func defineReview(flags *flag.FlagSet) func(context.Context, console) error {
	asJSON := flags.Bool("json", false, "print one line of JSON a game")
	var official bool
	defineScore(flags, &official)
	effortName := flags.String("effort", "full", "how hard to search: quick, fair or full")
	return func(ctx context.Context, c console) error {
		effort, known := efforts[strings.ToLower(*effortName)]
		if !known {
			return usageError(fmt.Sprintf("unknown effort %q: -effort takes quick, fair or full", *effortName))
		}
		input, err := c.open(flags)
		if err != nil {
			return err
		}
		defer input.Close()

		engines := map[engine.Size]*ai.Engine{}
		return eachGame(ctx, input, c.stderr, func(game record.Record) error {
			size := game.Game.State().Size()
			if engines[size] == nil {
				k, err := knowledge.For(size)
				if err != nil {
					return err
				}
				engines[size] = ai.New(k)
			}
			bar := reviewProgress(c.stderr, game)
			options := review.Options{Official: official, Imposed: game.Imposed}
			moves, err := options.Game(ctx, engines[size], game.Game, effort, effort, func(review.Step) { _ = bar.Add(1) })
			_ = bar.Clear()
			if err != nil {
				return err
			}
			if *asJSON {
				return json.NewEncoder(c.stdout).Encode(reviewAsJSON(game, moves))
			}
			_, err = io.WriteString(c.stdout, reviewAsText(game, moves, official))
			return err
		})
	}
}

// reviewProgress draws only on a terminal, so that a log of errors stays readable.
func reviewProgress(stderr io.Writer, game record.Record) *progressbar.ProgressBar {
	file, isFile := stderr.(*os.File)
	return progressbar.NewOptions(max(game.Game.Len(), 1),
		progressbar.OptionSetWriter(stderr),
		progressbar.OptionSetVisibility(isFile && term.IsTerminal(int(file.Fd()))),
		progressbar.OptionSetDescription(fmt.Sprintf("game %d", game.Number)),
		progressbar.OptionSetPredictTime(false),
		progressbar.OptionShowCount(),
		progressbar.OptionThrottle(100*time.Millisecond),
		progressbar.OptionClearOnFinish())
}

type reviewedGame struct {
	Game  int            `json:"game"`
	Moves []reviewedMove `json:"moves"`
	// TurningPoints holds each player's, as move numbers.
	TurningPoints [2][]int `json:"turningPoints"`
}

type reviewedMove struct {
	Move    string           `json:"move"`
	Player  engine.Player    `json:"player"`
	Best    string           `json:"best"`
	Loss    int              `json:"loss"`
	Mistake bool             `json:"mistake,omitempty"`
	Exact   bool             `json:"exact"`
	Value   int              `json:"value"`
	Imposed bool             `json:"imposed,omitempty"`
	Reasons []reviewedReason `json:"reasons,omitempty"`
}

type reviewedReason struct {
	Kind  review.Kind `json:"kind"`
	Cells []string    `json:"cells"`
	Text  string      `json:"text"`
}

func reviewAsJSON(game record.Record, moves []review.Move) reviewedGame {
	size := game.Game.State().Size()
	out := reviewedGame{Game: game.Number, Moves: make([]reviewedMove, len(moves))}
	for i, m := range moves {
		out.Moves[i] = reviewedMove{
			Move: size.Square(m.Played.Move), Player: m.Before.Player(), Best: size.Square(m.Best.Move),
			Loss: m.Loss, Exact: m.Exact, Value: int(math.Round(m.Played.Discs)), Mistake: m.Mistake(), Imposed: m.Imposed,
		}
		for _, r := range m.Reasons {
			out.Moves[i].Reasons = append(out.Moves[i].Reasons, reviewedReason{r.Kind, squareNames(size, r.Cells), reasonText(r)})
		}
	}
	for player := range out.TurningPoints {
		out.TurningPoints[player] = []int{}
		for _, i := range review.TurningPoints(moves, engine.Player(player)) {
			out.TurningPoints[player] = append(out.TurningPoints[player], i+1)
		}
	}
	return out
}

func squareNames(size engine.Size, cells []engine.Cell) []string {
	names := make([]string, len(cells))
	for i, cell := range cells {
		names[i] = size.Square(cell)
	}
	return names
}
