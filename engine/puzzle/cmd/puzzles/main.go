// Command puzzles makes, checks and measures a file of puzzles.
//
//	puzzles make [-seed N] [-count N] FILE     adds puzzles until FILE has that many
//	puzzles check FILE                         proves each puzzle again
//	puzzles measure [-seed N] [-count N] FILE  prints the share of each band that each level solves
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"

	"reversi/engine/puzzle"
)

var errUsage = errors.New("usage: puzzles make|check|measure [-seed N] [-count N] FILE")

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx, os.Args[1:], os.Stdout)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string, out io.Writer) error {
	if len(args) == 0 {
		return errUsage
	}
	flags := flag.NewFlagSet("puzzles", flag.ContinueOnError)
	seed := flags.Uint64("seed", 1, "varies the games and the levels' tries")
	count := flags.Int("count", 2000, "how many puzzles the file should hold, or how many of its first to measure")
	if err := flags.Parse(args[1:]); err != nil || flags.NArg() != 1 || *count < 1 {
		return errUsage
	}
	b, err := newBench()
	if err != nil {
		return err
	}
	path := flags.Arg(0)
	switch args[0] {
	case "make":
		return b.extend(ctx, path, *seed, *count)
	case "check":
		return withFile(path, func(puzzles []puzzle.Puzzle) error { return b.check(ctx, puzzles, out) })
	case "measure":
		return withFile(path, func(puzzles []puzzle.Puzzle) error {
			return b.measure(ctx, puzzles[:min(*count, len(puzzles))], *seed, out)
		})
	}
	return errUsage
}

func withFile(path string, use func([]puzzle.Puzzle) error) error {
	file, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	puzzles, err := puzzle.Read(file)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return use(puzzles)
}
