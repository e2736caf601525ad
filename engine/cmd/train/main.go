// Command train learns the evaluation's weights from self-play.
//
// It works in rounds. Each plays games with the weights of the round before,
// then fits the network to the latest games. Every finished round is kept in
// the work folder, so running the same command again resumes. The same seed
// gives the same weights on any number of threads.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime"

	"reversi/engine"
)

type options struct {
	size                   engine.Size
	work, out, games, from string
	seed                   uint64
	scale                  float64
	rounds, threads        int
	refine                 bool
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx, os.Args[1:], os.Stderr)
	stop()
	switch {
	case err == nil, errors.Is(err, flag.ErrHelp):
	case errors.Is(err, context.Canceled):
		fmt.Fprintln(os.Stderr, "\ntrain: interrupted; the same command resumes")
		os.Exit(130)
	default:
		fmt.Fprintln(os.Stderr, "train:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string, progress io.Writer) error {
	var o options
	flags := flag.NewFlagSet("train", flag.ContinueOnError)
	flags.SetOutput(progress)
	flags.IntVar((*int)(&o.size), "size", 8, "board size, 8 or 6")
	flags.StringVar(&o.work, "work", "", "`folder` for the games and weights of each round (required)")
	flags.StringVar(&o.out, "out", "", "weights `file` to write (required)")
	flags.StringVar(&o.games, "games", "", "`file` of games, in any record format, whose positions start some of the self-play")
	flags.StringVar(&o.from, "from", "", "weights `file`, of any format, that plays the first round")
	flags.BoolVar(&o.refine, "refine", false, "go on learning from the network of -from, instead of starting over")
	flags.Uint64Var(&o.seed, "seed", 1, "seed of every random choice")
	flags.Float64Var(&o.scale, "scale", 1, "multiplies the number of games, from 0.001 to 10")
	flags.IntVar(&o.rounds, "rounds", 0, "stop after this many rounds; 0 plays them all")
	flags.IntVar(&o.threads, "threads", runtime.GOMAXPROCS(0), "games played at once")
	if err := flags.Parse(args); err != nil {
		return err
	}
	switch {
	case flags.NArg() > 0:
		return fmt.Errorf("unexpected %q: train takes only flags", flags.Arg(0))
	case !o.size.Valid():
		return engine.ErrSize
	case o.work == "" || o.out == "":
		return errors.New("name a -work folder and an -out file; -help lists the flags")
	case o.refine && o.from == "":
		return errors.New("-refine needs the network to go on from: name it with -from")
	case !(o.scale >= 0.001 && o.scale <= 10):
		return errors.New("-scale must be from 0.001 to 10")
	case o.threads < 1 || o.rounds < 0:
		return errors.New("-threads must be at least 1, and -rounds at least 0")
	}
	t, err := newTrainer(o, progress)
	if err != nil {
		return err
	}
	return t.train(ctx)
}
