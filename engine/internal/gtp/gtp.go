// Package gtp speaks version 2 of the Go Text Protocol, as Othello programs do.
package gtp

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"
	"unicode"

	"reversi/engine"
	"reversi/engine/ai"
	"reversi/engine/internal/lines"
)

// MaxLine bounds a line of the protocol, in bytes, in either direction.
const MaxLine = 4096

// Options describe the player.
type Options struct {
	Level ai.Level
	// Time bounds a move; 0 is the level's own bound.
	Time    time.Duration
	Seed    uint64
	Version string
	// Knowledge is asked whenever the size of the board changes.
	Knowledge func(engine.Size) (*ai.Knowledge, error)
}

// Serve answers commands until "quit" or the end of the input.
func Serve(ctx context.Context, stdin io.Reader, stdout io.Writer, options Options) error {
	g := &session{Options: options}
	if err := g.start(engine.Size8); err != nil {
		return err
	}
	for input := lines.NewReader(stdin, MaxLine); !g.done; {
		line, err := input.Next()
		id, words := split(line)
		var reply string
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case errors.Is(err, lines.ErrTooLong):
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

// split drops comments and control characters, and sets apart the number
// that may stand before a command.
func split(line string) (id string, words []string) {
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
