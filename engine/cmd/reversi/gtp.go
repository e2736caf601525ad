package main

import (
	"context"
	"flag"
	"fmt"
	"math/rand/v2"

	"reversi/engine"
	"reversi/engine/ai"
	"reversi/engine/internal/gtp"
)

func init() {
	register(command{name: "gtp", usage: "[flags]", summary: "Play over the Go Text Protocol on standard input and output", define: defineGTP})
}

func defineGTP(flags *flag.FlagSet) func(context.Context, console) error {
	level := flags.Int("level", int(ai.MaxLevel), "strength, from 1 to 10")
	limit := flags.Duration("time", 0, "longest time for a move, such as 100ms (default 2s at level 10, 1s below)")
	seed := flags.Uint64("seed", 0, "repeats the same choices; 0 varies them")
	noBook := flags.Bool("no-book", false, "play without the book")
	return func(ctx context.Context, c console) error {
		switch {
		case flags.NArg() > 0:
			return usageError(fmt.Sprintf("unexpected %q: commands come on standard input", flags.Arg(0)))
		case !ai.Level(*level).Valid():
			return usageError(ai.ErrLevel.Error())
		case *limit < 0:
			return usageError("-time cannot be negative")
		}
		if *seed == 0 {
			*seed = rand.Uint64()
		}
		return gtp.Serve(ctx, c.stdin, c.stdout, gtp.Options{
			Level: ai.Level(*level), Time: *limit, Seed: *seed, Version: buildVersion(),
			Knowledge: func(size engine.Size) (*ai.Knowledge, error) { return loadKnowledge(size, *noBook) },
		})
	}
}
