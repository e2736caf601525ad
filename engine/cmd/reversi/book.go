package main

import (
	"context"
	"errors"
	"flag"
	"fmt"

	"reversi/engine"
	"reversi/engine/ai/knowledge"
	"reversi/engine/internal/bitboard"
	"reversi/engine/internal/book"
	"reversi/engine/internal/eval"
)

func init() {
	register(command{
		name:    "book",
		usage:   "[-side first|second|both] [-make] [FILE]",
		summary: "Check the 6 × 6 book, built in or in FILE, against every reply; or make one",
		define:  defineBook,
	})
}

func defineBook(flags *flag.FlagSet) func(context.Context, console) error {
	side := flags.String("side", "both", "whose `play` to prove: first, second or both")
	making := flags.Bool("make", false, "write the book to FILE, going on from what it already holds")
	return func(ctx context.Context, c console) error {
		var claims []book.Claim
		for _, claim := range book.Claims() {
			if *side == "both" || *side == claim.Side {
				claims = append(claims, claim)
			}
		}
		switch {
		case len(claims) == 0:
			return usageError(fmt.Sprintf("unknown side %q: -side takes first, second or both", *side))
		case flags.NArg() > 1:
			return usageError("give at most one FILE, after the flags")
		case *making && (flags.NArg() == 0 || flags.Arg(0) == "-"):
			return usageError("-make needs the name of a FILE to write")
		}
		weightsFile, file := knowledge.Files(engine.Size6)
		weights, err := eval.Load(bitboard.Area6, weightsFile)
		if err != nil {
			return err
		}
		if flags.NArg() > 0 {
			var blank []byte
			if *making {
				blank = new(book.Book).Encode()
			}
			if file, err = readBookFile(c, flags, blank); err != nil {
				return err
			}
		}
		b, err := book.Decode(file)
		if err != nil {
			return err
		}
		prover := book.Prover{Weights: weights}
		for _, claim := range claims {
			if *making {
				err = makeBook(ctx, c, prover, b, claim, flags.Arg(0))
			} else {
				err = checkBook(ctx, c, prover, b, claim)
			}
			if err != nil {
				return fmt.Errorf("%s player: %w", claim.Side, err)
			}
		}
		return nil
	}
}

const bookSteps = 1000

func checkBook(ctx context.Context, c console, prover book.Prover, b *book.Book, claim book.Claim) error {
	bar := terminalBar(c.stderr, bookSteps, claim.Side+" player")
	prover.Progress = func(done float64) error { return bar.Set(int(done * bookSteps)) }
	report, err := prover.Check(ctx, b, claim)
	_ = bar.Clear() // a bar that cannot be drawn must not lose the result
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(c.stdout,
		"%s player: proven to end at %+d or better; %d positions in the book, %d solved where it ends, in %d nodes, at most %d each\n",
		claim.Side, claim.Floor, report.Entries, report.Proofs, report.Nodes, report.MostNodes)
	return err
}

func makeBook(ctx context.Context, c console, prover book.Prover, b *book.Book, claim book.Claim, path string) error {
	bar := terminalBar(c.stderr, bookSteps, claim.Side+" player")
	err := withCheckpoints(path, b.Encode, func(checkpoint func() error) error {
		prover.Progress = func(done float64) error { return errors.Join(bar.Set(int(done*bookSteps)), checkpoint()) }
		return prover.Extend(ctx, b, claim)
	})
	_ = bar.Clear() // as in checkBook
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(c.stdout, "%s player: done; %s holds %d positions\n", claim.Side, path, b.Len())
	return err
}
