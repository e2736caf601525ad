package main

import (
	"bufio"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"unicode"

	"reversi/engine"
	"reversi/engine/ai"
)

func init() {
	register(command{name: "gtp", usage: "[flags]", summary: "Play over the Go Text Protocol on standard input and output.", define: defineGTP})
}

func defineGTP(flags *flag.FlagSet) func(context.Context, console) error {
	level := flags.Int("level", int(ai.MaxLevel), "strength, from 1 to 10")
	limit := flags.Duration("time", 0, "longest time for a move, such as 100ms (default 2s at level 10, 1s below)")
	seed := flags.Uint64("seed", 0, "repeats the same choices; 0 varies them")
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
		session := &gtpSession{level: ai.Level(*level), limit: *limit, seed: *seed}
		if err := session.start(engine.Size8); err != nil {
			return err
		}
		return session.serve(ctx, c.stdin, c.stdout)
	}
}

// gtpLineBytes bounds a line of the protocol, in either direction.
const gtpLineBytes = 4096

var errLongLine = fmt.Errorf("line longer than %d bytes", gtpLineBytes)

// readGTPLine skips the rest of a line that is too long, so that the next can be read.
func readGTPLine(input *bufio.Reader) (string, error) {
	line, cut, err := input.ReadLine()
	if !cut {
		return string(line), err
	}
	for cut && err == nil {
		_, cut, err = input.ReadLine()
	}
	return "", errLongLine
}

func (g *gtpSession) serve(ctx context.Context, stdin io.Reader, stdout io.Writer) error {
	for input := bufio.NewReaderSize(stdin, gtpLineBytes); !g.done; {
		line, err := readGTPLine(input)
		id, words := splitGTP(line)
		var reply string
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case errors.Is(err, errLongLine):
		case err != nil:
			return err
		case id == "" && len(words) == 0:
			continue
		default:
			reply, err = g.answer(ctx, words)
		}
		if ctx.Err() != nil {
			return ctx.Err()
		}
		mark := "="
		if err != nil {
			mark, reply = "?", err.Error()
		}
		if _, err := fmt.Fprintf(stdout, "%s%s %s\n\n", mark, id, reply); err != nil {
			return err
		}
	}
	return nil
}

// splitGTP drops comments and control characters, and sets apart the number
// that may stand before a command.
func splitGTP(line string) (id string, words []string) {
	line, _, _ = strings.Cut(line, "#")
	words = strings.Fields(strings.Map(func(r rune) rune {
		if r != '\t' && unicode.IsControl(r) || r == '\uFEFF' {
			return -1
		}
		return unicode.ToLower(r)
	}, line))
	if len(words) > 0 && strings.Trim(words[0], "0123456789") == "" {
		return words[0], words[1:]
	}
	return "", words
}
