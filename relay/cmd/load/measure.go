package main

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"
)

const (
	moveInterval = time.Second
	// warmUp lets the rush of seating die down before the measurement.
	warmUp = 2 * time.Second
	// atOnce rooms are seated or audited side by side.
	atOnce = 256
)

// result is the servers' cost while all rooms were playing.
type result struct {
	elapsed time.Duration
	delays  delays  // one for each move
	cpu     float64 // seconds, user and system
	// resident is the most memory seen, and grown the part that came with the rooms.
	resident, grown float64
	lost            int
}

func (r *result) cpuPerMove() float64 { return r.cpu / float64(len(r.delays)) }

func (r *result) movesPerSecond() float64 { return float64(len(r.delays)) / r.elapsed.Seconds() }

// delays are sorted.
type delays []time.Duration

func (d delays) milliseconds(percentile int) float64 {
	return d[(len(d)-1)*percentile/100].Seconds() * 1e3
}

// stopwatch gathers the delays of the moves that end while it runs.
type stopwatch struct {
	mu      sync.Mutex
	running bool
	delays  []time.Duration
}

func (s *stopwatch) set(running bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.running = running
}

func (s *stopwatch) note(delay time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.running {
		s.delays = append(s.delays, delay)
	}
}

// measure fills servers with rooms and lets them play. The rooms are left open.
func measure[R room](ctx context.Context, opts *options, pages []string, open func([]string, int) (R, error)) (*result, []R, error) {
	idle, err := readUsage(ctx, pages)
	if err != nil {
		return nil, nil, err
	}
	playing, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	var watch stopwatch
	var players sync.WaitGroup
	rooms, epoch := make([]R, opts.rooms), time.Now()
	err = each(playing, opts.rooms, func(i int) (err error) {
		if rooms[i], err = open(pages, i); err == nil {
			// Moves are spread evenly over each second.
			phase := epoch.Add(moveInterval * time.Duration(i) / time.Duration(opts.rooms))
			players.Go(func() { stop(play(playing, rooms[i], phase, &watch)) })
		}
		return err
	})
	var r *result
	if err == nil {
		r, err = observe(playing, pages, opts.duration, &watch)
	}
	stop(err)
	players.Wait()
	if cause := context.Cause(playing); err != nil || cause != context.Canceled { //nolint:errorlint // a room's own error may wrap it
		return nil, nil, cause
	}
	if len(watch.delays) == 0 {
		return nil, nil, errors.New("no move was answered in the time")
	}
	r.grown, r.delays = r.resident-idle.resident, watch.delays
	slices.Sort(r.delays)
	return r, rooms, nil
}

func play(ctx context.Context, r room, phase time.Time, watch *stopwatch) error {
	for pause(ctx, moveInterval-(time.Since(phase)+moveInterval)%moveInterval) == nil {
		delay, err := r.move()
		if err != nil {
			return err
		}
		watch.note(delay)
	}
	return nil
}

func observe(ctx context.Context, pages []string, duration time.Duration, watch *stopwatch) (*result, error) {
	if err := pause(ctx, warmUp); err != nil {
		return nil, err
	}
	first, err := readUsage(ctx, pages)
	started, last, peak := time.Now(), first, first.resident
	watch.set(true)
	defer watch.set(false)
	const samples = 4
	for i := 0; i < samples && err == nil; i++ {
		if err = pause(ctx, duration/samples); err == nil {
			last, err = readUsage(ctx, pages)
			peak = max(peak, last.resident)
		}
	}
	return &result{elapsed: time.Since(started), cpu: last.cpu - first.cpu, resident: peak}, err
}

func pause(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
	case <-ctx.Done():
	}
	return context.Cause(ctx)
}

// each does a job for every number below n, and stops at the first error.
func each(ctx context.Context, n int, job func(int) error) error { return eachOf(ctx, n, atOnce, job) }

func eachOf(ctx context.Context, n, atOnce int, job func(int) error) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	var workers sync.WaitGroup
	for first := range min(n, atOnce) {
		workers.Go(func() {
			for i := first; i < n && ctx.Err() == nil; i += atOnce {
				if err := job(i); err != nil {
					stop(err)
				}
			}
		})
	}
	workers.Wait()
	return context.Cause(ctx)
}
