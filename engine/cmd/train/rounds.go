package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"github.com/schollz/progressbar/v3"

	"reversi/engine"
	"reversi/engine/internal/eval"
	"reversi/engine/internal/grid"
)

// round is one step of the schedule.
type round struct {
	games     int
	depth     int // of each move's search
	exactFrom int // empties from which moves are solved
	window    int // how many rounds of games the fit uses, this one included
	// spreadDepth is how deep ProbCut's spreads are measured again; 0 keeps them.
	spreadDepth int
}

// Early rounds are cheap and soon forgotten: they only have to carry knowledge
// from the solved endings back to the opening.
var schedules = map[engine.Size][]round{
	engine.Size8: {
		{10_000, 1, 8, 1, 0}, {10_000, 1, 8, 1, 0}, {15_000, 2, 8, 1, 0}, {15_000, 2, 8, 2, 0},
		{20_000, 2, 10, 2, 0}, {20_000, 2, 10, 2, 0}, {30_000, 2, 10, 3, 0}, {30_000, 2, 10, 3, 7},
		{40_000, 4, 11, 3, 0}, {40_000, 4, 11, 3, 0}, {60_000, 4, 12, 3, 8},
	},
	engine.Size6: {
		{10_000, 1, 8, 1, 0}, {20_000, 2, 8, 1, 0}, {30_000, 2, 10, 2, 7},
		{40_000, 4, 11, 2, 0}, {60_000, 4, 12, 2, 8},
	},
}

type trainer struct {
	options
	area     uint64
	openings [][]board
	progress io.Writer
}

func newTrainer(o options, progress io.Writer) (*trainer, error) {
	t := &trainer{options: o, area: grid.Area(o.size), progress: progress}
	var err error
	if o.games != "" {
		if t.openings, err = readGames(o.games, o.size); err != nil {
			return nil, err
		}
	}
	return t, t.claimFolder()
}

func (t *trainer) train(ctx context.Context) error {
	schedule := schedules[t.size]
	if t.rounds > 0 {
		schedule = schedule[:min(t.rounds, len(schedule))]
	}
	model := eval.NewModel(t.area)
	for number, r := range schedule {
		path := t.path(number, "weights")
		file, err := os.ReadFile(path)
		if errors.Is(err, fs.ErrNotExist) {
			if file, err = t.playRound(ctx, number, r, model); err == nil {
				err = writeWhole(path, file)
			}
		}
		if err != nil {
			return err
		}
		if model, err = eval.Decode(t.area, file); err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
	}
	return writeWhole(t.out, model.Encode())
}

// playRound returns the round's weights file.
func (t *trainer) playRound(ctx context.Context, number int, r round, before *eval.Model) ([]byte, error) {
	start := time.Now()
	if _, err := os.Stat(t.path(number, "games")); err != nil {
		plies, err := t.selfPlay(ctx, number, r, before.Compile())
		if err != nil {
			return nil, err
		}
		if err := writeWhole(t.path(number, "games"), encodePlies(plies)); err != nil {
			return nil, err
		}
	}
	var samples []sample
	for past := number + 1 - r.window; past <= number; past++ {
		plies, err := readPlies(t.path(past, "games"))
		if err != nil {
			return nil, err
		}
		samples = appendSamples(samples, plies)
	}
	model, miss, err := t.fit(ctx, number, samples)
	if err != nil {
		return nil, err
	}
	if model.Spreads = before.Spreads; r.spreadDepth > 0 {
		if model.Spreads, err = t.measureSpreads(ctx, number, model, samples, r.spreadDepth); err != nil {
			return nil, err
		}
	}
	fmt.Fprintf(t.progress, "round %d of %d: %d positions, error %.2f discs, %s\n",
		number+1, len(schedules[t.size]), len(samples), miss, time.Since(start).Round(time.Second))
	return model.Encode(), nil
}

// random returns the generator of one job of a round.
func (t *trainer) random(number, job int) *rand.Rand {
	return rand.New(rand.NewPCG(t.seed, uint64(number)<<32|uint64(uint32(job))))
}

func (t *trainer) bar(number int, doing string, total int) *progressbar.ProgressBar {
	return progressbar.NewOptions(total,
		progressbar.OptionSetWriter(t.progress),
		progressbar.OptionSetDescription(fmt.Sprintf("round %d: %s", number+1, doing)),
		progressbar.OptionThrottle(time.Second),
		progressbar.OptionClearOnFinish())
}

// inParallel does jobs 0 to count-1 on the trainer's threads.
func (t *trainer) inParallel(bar *progressbar.ProgressBar, count int, do func(job int) error) error {
	var next atomic.Int64
	var group sync.WaitGroup
	errs := make([]error, min(t.threads, count))
	for thread := range errs {
		group.Go(func() {
			for job := int(next.Add(1)) - 1; job < count && errs[thread] == nil; job = int(next.Add(1)) - 1 {
				errs[thread] = do(job)
				_ = bar.Add(1) // a bar that cannot be drawn must not stop the training
			}
		})
	}
	group.Wait()
	return errors.Join(errs...)
}
