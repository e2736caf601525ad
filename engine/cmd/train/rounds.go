package main

import (
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"math/rand/v2"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"github.com/schollz/progressbar/v3"

	"reversi/engine/internal/eval"
	"reversi/engine/internal/grid"
)

type trainer struct {
	options
	area     uint64
	openings [][]board
	progress io.Writer
	// first plays the first round, if it is not nil.
	first         *eval.Weights
	firstChecksum uint32
	// refined is the network to go on from, if it is not nil.
	refined *eval.Network
}

func newTrainer(o options, progress io.Writer) (*trainer, error) {
	t := &trainer{options: o, area: grid.Area(o.size), progress: progress}
	var err error
	if o.games != "" {
		if t.openings, err = readGames(o.games, o.size); err != nil {
			return nil, err
		}
	}
	if o.from != "" {
		if err := t.loadFirst(); err != nil {
			return nil, fmt.Errorf("-from: %w", err)
		}
	}
	return t, t.checkWorkFolder()
}

func (t *trainer) loadFirst() error {
	file, err := os.ReadFile(t.from)
	if err != nil {
		return err
	}
	if !t.refine {
		t.first, err = eval.Load(t.area, file)
	} else if t.refined, err = eval.LoadNetwork(t.area, file); err == nil {
		t.first = t.refined.Compile()
	}
	if err != nil {
		return err
	}
	// That of a whole file, its own included, is always the same.
	t.firstChecksum = crc32.ChecksumIEEE(file[:len(file)-crc32.Size])
	return nil
}

func (t *trainer) train(ctx context.Context) error {
	schedule := t.schedule()
	if t.rounds > 0 {
		schedule = schedule[:min(t.rounds, len(schedule))]
	}
	done, state, err := t.lastCheckpoint(len(schedule))
	if err != nil {
		return err
	}
	for number := done; number < len(schedule); number++ {
		if err := t.playRound(ctx, number, schedule[number], state); err != nil {
			return err
		}
		if err := writeChecked(t.path(number, "weights"), state.encode()); err != nil {
			return err
		}
	}
	return writeAtomically(t.out, state.network().Encode())
}

func (t *trainer) playRound(ctx context.Context, number int, r round, state *learner) error {
	start := time.Now()
	if _, err := os.Stat(t.path(number, "games")); err != nil {
		player := t.first
		if player == nil || number > 0 {
			player = state.network().Compile()
		}
		plies, err := t.selfPlay(ctx, number, r, player)
		if err != nil {
			return err
		}
		if err := writeChecked(t.path(number, "games"), encodePlies(plies)); err != nil {
			return err
		}
	}
	if r.epochs == 0 {
		return nil
	}
	samples, latest, err := t.readSamples(max(0, number+1-r.window), number)
	if err != nil {
		return err
	}
	// Whole games of this round are held out, since neighbouring positions are alike.
	split := len(samples) - latest/100
	learned, heldOut := samples[:split], samples[split:]
	bar := t.bar(number, "fitting", r.epochs*len(learned))
	if err := state.fit(ctx, learned, r, t.random(number, -1), bar); err != nil {
		return err
	}
	if r.calibrationDepth > 0 {
		if err := t.calibrate(ctx, number, state, learned, r.calibrationDepth); err != nil {
			return err
		}
	}
	fmt.Fprintf(t.progress, "round %d of %d: %d positions, error %.3f discs, %s\n", number+1, len(t.schedule()),
		len(samples), rmsError(state.network().Compile(), heldOut), time.Since(start).Round(time.Second))
	return nil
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
