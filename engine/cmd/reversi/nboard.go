package main

import (
	"context"
	"flag"
	"fmt"

	"reversi/engine/internal/nboard"
)

func init() {
	register(command{name: "nboard", usage: "[-threads N]", summary: "Serve a viewer over the NBoard protocol on standard input and output", define: defineNBoard})
}

func defineNBoard(flags *flag.FlagSet) func(context.Context, console) error {
	threads := flags.Int("threads", 1, "how many threads search")
	return func(ctx context.Context, c console) error {
		if flags.NArg() > 0 {
			return usageError(fmt.Sprintf("unexpected %q: commands come on standard input", flags.Arg(0)))
		}
		if err := checkThreads(*threads); err != nil {
			return err
		}
		return nboard.Serve(ctx, c.stdin, c.stdout, *threads)
	}
}
