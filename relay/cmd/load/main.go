// Command load measures what a move costs the relay. It plays legal games over
// real sockets on loopback, first against a relay in its own process and then
// against a bare forwarder, and compares the two. See docs/relay-sizing.md.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"math"
	"os"
	"os/signal"
	"syscall"
	"time"
)

type options struct {
	store, relay string
	rooms        int
	duration     time.Duration
	json         bool
}

// summary is the last line of -json.
type summary struct {
	CPURatio  float64 `json:"cpu_ratio"`
	KBPerRoom float64 `json:"kb_per_room"`
	Lost      int     `json:"lost"`
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	var err error
	if os.Getenv(forwarderVariable) != "" {
		err = forward(ctx)
	} else {
		err = run(ctx, os.Args[1:], os.Stdout, os.Stderr)
	}
	stop()
	if err != nil && !errors.Is(err, flag.ErrHelp) {
		fmt.Fprintln(os.Stderr, "load:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string, stdout, stderr io.Writer) error {
	var opts options
	flags := flag.NewFlagSet("load", flag.ContinueOnError)
	flags.SetOutput(stderr)
	flags.StringVar(&opts.store, "store", temporaryFile, "the relay's store: bbolt (a temporary file), memory, a file or a postgres:// URL")
	flags.IntVar(&opts.rooms, "rooms", 500, "rooms, each at one move a second")
	flags.DurationVar(&opts.duration, "duration", 10*time.Second, "how long to measure each server")
	flags.BoolVar(&opts.json, "json", false, "end with a line of JSON")
	flags.StringVar(&opts.relay, "relay", "", "the relay's binary; by default it is built from this module")
	if err := flags.Parse(args); err != nil {
		return err
	}
	if opts.rooms < 1 || opts.duration < moveInterval || flags.NArg() > 0 {
		return errors.New("want -rooms of at least 1, a -duration of at least 1s, and no arguments")
	}

	_, _ = fmt.Fprintf(stderr, "Playing in %d rooms against the relay…\n", opts.rooms)
	relay, err := measureRelay(ctx, &opts)
	if err != nil {
		return fmt.Errorf("relay: %w", err)
	}
	_, _ = fmt.Fprintln(stderr, "…and against the forwarder.")
	bare, err := measureForwarder(ctx, &opts)
	if err != nil {
		return fmt.Errorf("forwarder: %w", err)
	}
	return report(stdout, &opts, relay, bare)
}

func report(stdout io.Writer, opts *options, relay, bare *result) error {
	_, _ = fmt.Fprintf(stdout, "%-9s %8s %12s %8s %8s %8s %8s\n", "", "moves/s", "CPU µs/move", "kB/room", "MB", "p50 ms", "p99 ms")
	for i, r := range []*result{relay, bare} {
		_, _ = fmt.Fprintf(stdout, "%-9s %8.0f %12.1f %8.1f %8.1f %8.2f %8.2f\n", []string{"relay", "forwarder"}[i],
			float64(len(r.delays))/r.elapsed.Seconds(), r.cpuPerMove()*1e6, r.grown/1e3/float64(opts.rooms), r.resident/1e6,
			r.percentile(50).Seconds()*1e3, r.percentile(99).Seconds()*1e3)
	}
	if bare.cpu == 0 {
		return errors.New("too little CPU was used to measure; raise -rooms or -duration")
	}
	round := func(x float64) float64 { return math.Round(x*100) / 100 }
	s := summary{round(relay.cpuPerMove() / bare.cpuPerMove()), round(relay.grown / 1e3 / float64(opts.rooms)), relay.lost}
	_, _ = fmt.Fprintf(stdout, "A move costs %.2f times the forwarder's CPU. Confirmed moves lost: %d.\n", s.CPURatio, s.Lost)
	if opts.json {
		return json.NewEncoder(stdout).Encode(s)
	}
	return nil
}
