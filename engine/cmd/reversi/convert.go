package main

import (
	"bufio"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"slices"
	"strings"

	"reversi/engine"
	"reversi/engine/record"
)

func init() {
	register(command{
		name:    "convert",
		usage:   "[-to FORMAT] FILE",
		summary: "Rewrite the games of a transcript, CSV, PGN, GGF, SGF, WTHOR or OBF file",
		define:  defineConvert,
	})
}

func defineConvert(flags *flag.FlagSet) func(context.Context, console) error {
	const formats = "transcript, pgn, ggf, sgf or obf"
	to := flags.String("to", string(record.Transcript), "the `format` to write: "+formats+" (the last position)")
	return func(ctx context.Context, c console) error {
		format := record.Format(strings.ToLower(*to))
		if !slices.Contains(record.Formats(), format) {
			return usageError(fmt.Sprintf("cannot write %q: -to takes %s", *to, formats))
		}
		input, err := c.open(flags)
		if err != nil {
			return err
		}
		defer input.Close()

		out := bufio.NewWriterSize(c.stdout, 64<<10)
		err = eachGame(ctx, input, c.stderr, func(game record.Record) error {
			_, err := out.WriteString(game.Text(format))
			return err
		})
		if flushErr := out.Flush(); flushErr != nil {
			return flushErr
		}
		return err
	}
}

// eachGame gives use every game of input that can be read. It reports refusals
// and doubtful results as they come, and fails at the end if any game was refused.
func eachGame(ctx context.Context, input io.Reader, stderr io.Writer, use func(record.Record) error) error {
	games, refused := 0, 0
	for game, err := range record.Read(input) {
		if ctx.Err() != nil {
			return ctx.Err()
		}
		games++
		if refusal, ok := errors.AsType[*record.Refusal](err); ok && refusal.Game > 0 {
			refused++
			fmt.Fprintln(stderr, refusal)
			continue
		}
		if err != nil {
			return err
		}
		if game.Disagrees {
			discs := game.Game.State().Scores()
			fmt.Fprintf(stderr, "game %d: warning: the stated result %s disagrees with the moves, which give %d-%d\n",
				game.Number, game.Stated, discs[engine.Black], discs[engine.White])
		}
		if err := use(game); err != nil {
			return err
		}
	}
	if refused > 0 {
		return fmt.Errorf("%d of %d games refused", refused, games)
	}
	return nil
}
