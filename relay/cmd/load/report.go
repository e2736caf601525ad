package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
)

// findings are nil for what was not asked for.
type findings struct {
	relay, baseline, bare *result
	sleeping              *sleepCost
	watching              *watchCost
}

func (f *findings) report(stdout io.Writer, opts *options) error {
	say := func(format string, values ...any) { _, _ = fmt.Fprintf(stdout, format+"\n", values...) }
	perRoom := func(r *result) float64 { return r.grown / 1e3 / float64(opts.rooms) }
	say("%-9s %8s %12s %8s %8s %8s %8s", "", "moves/s", "CPU µs/move", "kB/room", "MB", "p50 ms", "p99 ms")
	for i, r := range []*result{f.relay, f.baseline, f.bare} {
		if r != nil {
			say("%-9s %8.0f %12.1f %8.1f %8.1f %8.2f %8.2f", []string{"relay", "baseline", "forwarder"}[i],
				r.movesPerSecond(), r.cpuPerMove()*1e6, perRoom(r), r.resident/1e6, r.delays.milliseconds(50), r.delays.milliseconds(99))
		}
	}
	if f.bare.cpu == 0 || f.baseline != nil && f.baseline.cpu == 0 {
		return errors.New("too little CPU was used to measure; raise -rooms or -duration")
	}
	figures := map[string]float64{
		"cpu_ratio": f.relay.cpuPerMove() / f.bare.cpuPerMove(), "kb_per_room": perRoom(f.relay), "lost": float64(f.relay.lost),
	}
	say("A move costs %.2f times the forwarder's CPU. Confirmed moves lost: %d.", figures["cpu_ratio"], f.relay.lost)
	if opts.relays > 1 || opts.delay > 0 {
		figures["moves_per_second"] = f.relay.movesPerSecond()
		figures["p50_ms"], figures["p99_ms"] = f.relay.delays.milliseconds(50), f.relay.delays.milliseconds(99)
	}
	if b := f.baseline; b != nil {
		figures["baseline_cpu_ratio"] = f.relay.cpuPerMove() / b.cpuPerMove()
		figures["baseline_kb_per_room"] = perRoom(b)
		say("It costs %.2f times the baseline's.", figures["baseline_cpu_ratio"])
	}
	if s := f.sleeping; s != nil {
		figures["sleeping_heap_mb"], figures["sleeping_start_s"] = s.heap/1e6, s.start.Seconds()
		say("%d sleeping games add to each relay %.1f MB of heap, %.1f MB resident, and %.2f s to its start.",
			opts.sleeping, s.heap/1e6, s.resident/1e6, s.start.Seconds())
	}
	if w := f.watching; w != nil {
		for _, p := range []int{50, 99} {
			alone, watched := w.alone.milliseconds(p), w.watched.milliseconds(p)
			figures[fmt.Sprintf("watchers_p%d_ms", p)] = watched - alone
			say("With %d watchers a move's p%d goes from %.2f to %.2f ms.", opts.watchers, p, alone, watched)
		}
	}
	if !opts.json {
		return nil
	}
	for name, figure := range figures {
		figures[name] = math.Round(figure*100) / 100
	}
	return json.NewEncoder(stdout).Encode(figures)
}
