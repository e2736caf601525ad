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
	"reversi/engine/tree"
)

func init() {
	register(command{
		name:    "convert",
		usage:   "[-to FORMAT] [-score discs|official] FILE",
		summary: "Rewrite the games of a transcript, CSV, JSON, PGN, GGF, SGF, WTHOR or OBF file",
		define:  defineConvert,
	})
}

func defineConvert(flags *flag.FlagSet) func(context.Context, console) error {
	const formats = "transcript, pgn, ggf, sgf or obf"
	to := flags.String("to", string(record.Transcript), "the `format` to write: "+formats+" (the last position)")
	var options record.Options
	defineScore(flags, &options.Official)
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
			text, err := game.Encode(format, options)
			if err == nil {
				_, err = out.WriteString(text)
			}
			return err
		})
		if flushErr := out.Flush(); flushErr != nil {
			return flushErr
		}
		return err
	}
}

// eachGame gives use every game of input that can be read. It reports refusals,
// doubtful results and what is left out as they come, and fails at the end if any game was refused.
func eachGame(ctx context.Context, input io.Reader, stderr io.Writer, use func(record.Record) error) error {
	return eachNamedGame(ctx, new(record.Names), input, stderr, use)
}

// eachNamedGame is eachGame with the names to use where a WTHOR file has none beside it.
func eachNamedGame(ctx context.Context, names *record.Names, input io.Reader, stderr io.Writer, use func(record.Record) error) error {
	games, refused, leftOut := 0, 0, leftOutReport{stderr: stderr}
	defer leftOut.finish()
	for game, err := range namesBeside(names, input, stderr).Read(input) {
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
		warn(&game, stderr)
		leftOut.add(&game)
		if err := use(game); err != nil {
			return err
		}
	}
	if refused > 0 {
		return fmt.Errorf("%d of %d games refused", refused, games)
	}
	return nil
}

func warn(game *record.Record, stderr io.Writer) {
	if game.Disagrees {
		discs := game.Game.State().Scores()
		fmt.Fprintf(stderr, "game %d: warning: the stated result %s disagrees with the moves, which give %d-%d\n",
			game.Number, game.Stated, discs[engine.Black], discs[engine.White])
	}
	if game.CutOff {
		fmt.Fprintf(stderr, "game %d: warning: the stated result is %s, but the game is unfinished after %d moves: it may be cut off\n",
			game.Number, game.Stated, game.Game.Len())
	}
	if game.Pruned {
		fmt.Fprintf(stderr, "game %d: warning: a variation has an illegal move, or variations and comments are past the limit (%v); the game itself is whole\n",
			game.Number, tree.ErrTooLarge)
	}
}

// leftOutReport tells what the reader left out of the games. A large file repeats itself,
// so each list of fields is told once, and only the first few warnings are given in full.
type leftOutReport struct {
	stderr io.Writer
	told   []string
	untold int
}

const mostLeftOutWarnings = 10

func (r *leftOutReport) add(game *record.Record) {
	var parts []string
	if game.UnreadFields != "" {
		parts = append(parts, "the fields "+game.UnreadFields)
	}
	if game.UnreadText != "" {
		parts = append(parts, `the text "`+game.UnreadText+`"`)
	}
	switch what := strings.Join(parts, ", and "); {
	case what == "" || slices.Contains(r.told, what):
	case len(r.told) < mostLeftOutWarnings:
		r.told = append(r.told, what)
		fmt.Fprintf(r.stderr, "warning: left out, first in game %d: %s\n", game.Number, what)
	default:
		r.untold++
	}
}

func (r *leftOutReport) finish() {
	if r.untold > 0 {
		fmt.Fprintf(r.stderr, "warning: fields or text were left out of %d more games\n", r.untold)
	}
}
