package main

import (
	"context"
	"flag"
	"fmt"
	"math/bits"
	"strconv"
	"time"

	"reversi/engine"
	"reversi/engine/internal/bitboard"
	"reversi/engine/internal/grid"
)

func init() {
	register(command{
		name:    "perft",
		usage:   "[-size 6|8] [DEPTH]",
		summary: "Count the leaves of the game tree at each depth up to DEPTH, 10 unless given",
		define:  definePerft,
	})
}

// The counts fit in 64 bits this far, which is already years of work.
const maxPerftDepth = 20

func definePerft(flags *flag.FlagSet) func(context.Context, console) error {
	size := flags.Int("size", 8, "the `width` of the board: 6 or 8")
	return func(ctx context.Context, c console) error {
		start, err := engine.Initial(engine.Size(*size))
		if err != nil {
			return usageError(err.Error())
		}
		last := 10
		if flags.NArg() > 0 {
			if last, err = strconv.Atoi(flags.Arg(0)); err != nil || last < 1 || last > maxPerftDepth || flags.NArg() > 1 {
				return usageError(fmt.Sprintf("give one DEPTH from 1 to %d, after the flags", maxPerftDepth))
			}
		}
		own, opp := grid.Discs(start)
		fmt.Fprintln(c.stdout, "depth\tleaves\tseconds")
		for depth := 1; depth <= last; depth++ {
			bar, began := terminalBar(c.stderr, -1, fmt.Sprintf("depth %d", depth)), time.Now()
			leaves := perft(ctx, own, opp, grid.Area(start.Size()), depth)
			_ = bar.Finish() // a bar that cannot be drawn must not lose the count
			if ctx.Err() != nil {
				return ctx.Err()
			}
			if _, err := fmt.Fprintf(c.stdout, "%d\t%d\t%.3f\n", depth, leaves, time.Since(began).Seconds()); err != nil {
				return err
			}
		}
		return nil
	}
}

// perft counts as the published tables do: a forced pass takes one ply, and a
// game that ends before the depth is one leaf.
func perft(ctx context.Context, own, opp, area uint64, depth int) (leaves uint64) {
	moves := bitboard.Moves(own, opp) & area
	switch {
	case depth == 1:
		return uint64(max(1, bits.OnesCount64(moves)))
	case depth > 5 && ctx.Err() != nil:
		return 0
	case moves == 0:
		// A finished game passes down to its one leaf.
		return perft(ctx, opp, own, area, depth-1)
	}
	for ; moves != 0; moves &= moves - 1 {
		nextOwn, nextOpp := bitboard.Play(own, opp, bits.TrailingZeros64(moves))
		leaves += perft(ctx, nextOwn, nextOpp, area, depth-1)
	}
	return leaves
}
