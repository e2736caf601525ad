// Package nboard speaks version 2 of the NBoard protocol, by which Othello
// viewers run an engine.
package nboard

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"reversi/engine"
	"reversi/engine/ai"
	"reversi/engine/internal/lines"
)

const (
	// maxLine, in bytes, has room for a game with an evaluation and a time a move.
	maxLine = 64 << 10
	// maxWaiting is how many commands are read ahead of the one under way.
	maxWaiting   = 1024
	defaultDepth = 12
)

// command is a line of input, or why it could not be read.
type command struct {
	name, rest string
	err        error
	// ctx ends as soon as a later ping or quit has been read.
	ctx context.Context
}

type session struct {
	output  io.Writer
	failure error // of the output
	threads int
	depth   int
	game    game
	engines map[engine.Size]*player
}

// Serve carries out commands in order, until "quit" or the end of the input.
func Serve(ctx context.Context, input io.Reader, output io.Writer, threads int) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	commands := make(chan command, maxWaiting)
	go read(ctx, input, commands)

	s := &session{output: output, threads: threads, depth: defaultDepth, game: newGame(), engines: map[engine.Size]*player{}}
	for s.failure == nil {
		var c command
		select {
		case c = <-commands:
		case <-ctx.Done():
			return ctx.Err()
		}
		switch {
		case errors.Is(c.err, io.EOF) || c.name == "quit":
			return nil
		case c.err == nil:
			c.err = s.handle(c)
		case !errors.Is(c.err, lines.ErrTooLong):
			return c.err
		}
		if c.err != nil {
			// The protocol has no refusal, but a viewer shows this line to its user.
			s.send("status Refused: %v", c.err)
		}
	}
	return s.failure
}

// read runs beside the searches, so that a ping can stop them.
func read(ctx context.Context, input io.Reader, commands chan<- command) {
	reader := lines.NewReader(input, maxLine)
	for {
		untilPing, stop := context.WithCancel(ctx)
		for pinged := false; !pinged; {
			line, err := reader.Next()
			c := command{err: err, ctx: untilPing}
			c.name, c.rest = cutWord(strings.TrimPrefix(line, "\ufeff"))
			if pinged = c.name == "ping" || c.name == "quit"; pinged {
				stop()
			}
			select {
			case commands <- c:
			case <-ctx.Done():
			}
			if ctx.Err() != nil || err != nil && !errors.Is(err, lines.ErrTooLong) {
				<-ctx.Done() // the commands already read are still to be carried out in full
				stop()
				return
			}
		}
		stop()
	}
}

// cutWord returns a text's first word in lowercase, and what follows it.
func cutWord(text string) (word, rest string) {
	word, rest, _ = strings.Cut(strings.Join(strings.Fields(text), " "), " ")
	return strings.ToLower(word), rest
}

// handle ignores a command that it does not know, as the protocol asks.
func (s *session) handle(c command) error {
	switch c.name {
	case "nboard":
		s.send("set myname Reversi")
	case "set":
		return s.set(cutWord(c.rest))
	case "move":
		return s.game.play(c.rest)
	case "hint":
		moves, err := number("hint", c.rest, 1<<20)
		if err != nil {
			return err
		}
		return s.hint(c.ctx, min(moves, ai.AllMoves))
	case "go":
		return s.choose(c.ctx)
	case "ping":
		s.send("%s", strings.TrimSpace("pong "+c.rest))
	case "learn":
		s.send("learned") // the book is built in, and only "reversi extend" extends it
	}
	return nil
}

func (s *session) set(name, value string) error {
	switch name {
	case "depth":
		depth, err := number("set depth", value, 1000)
		if err == nil {
			s.depth = depth
			s.send("set myname Reversi%d", depth)
		}
		return err
	case "game":
		game, err := parseGame(value)
		if err == nil {
			s.game = game
		}
		return err
	}
	return nil
}

func number(name, text string, most int) (int, error) {
	n, err := strconv.Atoi(text)
	if err != nil || n < 1 || n > most {
		return 0, fmt.Errorf("%s takes a number from 1 to %d, not %.20q", name, most, text)
	}
	return n, nil
}

func (s *session) send(format string, values ...any) {
	if s.failure == nil {
		_, s.failure = fmt.Fprintf(s.output, format+"\n", values...)
	}
}
