package main

import (
	"bufio"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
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
		summary: "Rewrite the games of a transcript, CSV, PGN, GGF, SGF, WTHOR or OBF file",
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

// eachGame gives use every game of input that can be read. It reports refusals
// and doubtful results as they come, and fails at the end if any game was refused.
func eachGame(ctx context.Context, input io.Reader, stderr io.Writer, use func(record.Record) error) error {
	games, refused := 0, 0
	for game, err := range namesBeside(input, stderr).Read(input) {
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

// namesBeside reads the players and tournaments that lie in the folder of a WTHOR file.
func namesBeside(input io.Reader, stderr io.Writer) *record.Names {
	var names record.Names
	file, isFile := input.(interface{ Name() string })
	if !isFile || !strings.EqualFold(filepath.Ext(file.Name()), ".wtb") {
		return &names
	}
	folder := filepath.Dir(file.Name())
	entries, _ := os.ReadDir(folder) // without it the games still come, unnamed
	for _, entry := range entries {
		if name := entry.Name(); strings.EqualFold(name, "WTH.JOU") || strings.EqualFold(name, "WTH.TRN") {
			if content, err := os.ReadFile(filepath.Join(folder, name)); err != nil || !names.Add(content) {
				fmt.Fprintf(stderr, "warning: %s cannot be read as a WTHOR file of names\n", name)
			}
		}
	}
	return &names
}
