package main

import (
	"context"
	"flag"
	"math/rand/v2"

	"reversi/engine"
	"reversi/engine/ai/knowledge"
)

func init() {
	register(command{
		name: "openings", usage: "[flags] [FILE]", define: defineOpenings,
		summary: "List balanced random openings from the 8 × 8 book, built in or in FILE",
	})
}

func defineOpenings(flags *flag.FlagSet) func(context.Context, console) error {
	var s bookSearch
	s.define(flags)
	count := flags.Int("count", 1000, "how many openings, up to 10000")
	seed := flags.Uint64("seed", 1, "picks them")
	return func(ctx context.Context, c console) (err error) {
		if *count < 1 || *count > 10_000 {
			return usageError("-count must be from 1 to 10000")
		}
		_, file := knowledge.Files(engine.Size8)
		if flags.NArg() > 0 {
			if file, err = readBookFile(c, flags, nil); err != nil {
				return err
			}
		}
		g, err := s.grower(file)
		if err != nil {
			return err
		}
		bar := terminalBar(c.stderr, *count, "openings")
		g.Progress = func(done, _ int) error { return bar.Set(done) }
		openings, err := g.Balanced(ctx, *count, rand.New(rand.NewPCG(*seed, 0)))
		_ = bar.Clear() // as in checkBook
		if err != nil {
			return err
		}
		var text []byte
		for _, moves := range openings {
			for _, move := range moves {
				text = append(text, engine.Size8.Square(engine.Cell(move))...)
			}
			text = append(text, '\n')
		}
		_, err = c.stdout.Write(text)
		return err
	}
}
