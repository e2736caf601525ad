// Command load measures what a move costs the relay. It plays legal games over
// real sockets on loopback, first against relays in their own processes and then
// against a bare forwarder, and compares the two. See docs/relay-sizing.md.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"time"
)

type options struct {
	store, relay, baseline            string
	rooms, relays, sleeping, watchers int
	duration, delay                   time.Duration
	json                              bool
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

func parseOptions(args []string, stderr io.Writer) (*options, error) {
	var opts options
	flags := flag.NewFlagSet("load", flag.ContinueOnError)
	flags.SetOutput(stderr)
	flags.StringVar(&opts.store, "store", temporaryFile, "the relay's store: bbolt (a temporary file), memory, a file or a postgres:// URL")
	flags.IntVar(&opts.rooms, "rooms", 500, "rooms, each at one move a second")
	flags.IntVar(&opts.relays, "relays", 1, "relays on a PostgreSQL store; a room's players are on different ones")
	flags.DurationVar(&opts.delay, "delay", 0, "time added to each round trip to PostgreSQL")
	flags.IntVar(&opts.sleeping, "sleeping", 0, "slow games with nobody in them to store first, and whose cost to measure")
	flags.IntVar(&opts.watchers, "watchers", 0, "watchers of one more game, whose cost to its players to measure")
	flags.DurationVar(&opts.duration, "duration", 10*time.Second, "how long to measure each server")
	flags.BoolVar(&opts.json, "json", false, "end with a line of JSON")
	flags.StringVar(&opts.relay, "relay", "", "the relay's binary; by default it is built from this module")
	flags.StringVar(&opts.baseline, "baseline", "", "another relay's binary, to measure first under the same rooms")
	if err := flags.Parse(args); err != nil {
		return nil, err
	}
	switch {
	case opts.rooms < 1 || opts.relays < 1 || opts.duration < moveInterval || flags.NArg() > 0:
		return nil, errors.New("want -rooms and -relays of at least 1, a -duration of at least 1s, and no arguments")
	case opts.sleeping < 0 || opts.watchers < 0 || opts.delay < 0:
		return nil, errors.New("-sleeping, -watchers and -delay cannot be negative")
	case (opts.relays > 1 || opts.delay > 0) && !strings.HasPrefix(opts.store, "postgres"):
		return nil, errors.New("-relays and -delay need a postgres:// URL as -store")
	case opts.sleeping > 0 && opts.inMemory():
		return nil, errors.New("-sleeping needs a store that outlives the relay")
	}
	return &opts, nil
}

func (o *options) inMemory() bool { return strings.EqualFold(o.store, "memory") }

func run(ctx context.Context, args []string, stdout, stderr io.Writer) error {
	opts, err := parseOptions(args, stderr)
	if err != nil {
		return err
	}
	var found findings
	if opts.baseline != "" {
		_, _ = fmt.Fprintf(stderr, "Playing in %d rooms against the baseline…\n", opts.rooms)
		// An earlier release knows neither slow games nor watchers.
		plain := *opts
		plain.relay, plain.sleeping, plain.watchers = opts.baseline, 0, 0
		if err := measureRelay(ctx, &plain, &found); err != nil {
			return fmt.Errorf("baseline: %w", err)
		}
		found.baseline = found.relay
	}
	_, _ = fmt.Fprintf(stderr, "Playing in %d rooms against the relay…\n", opts.rooms)
	if err := measureRelay(ctx, opts, &found); err != nil {
		return fmt.Errorf("relay: %w", err)
	}
	_, _ = fmt.Fprintln(stderr, "…and against the forwarder.")
	if found.bare, err = measureForwarder(ctx, opts); err != nil {
		return fmt.Errorf("forwarder: %w", err)
	}
	return found.report(stdout, opts)
}
