package main

import (
	"context"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"strings"
	"time"

	"reversi/engine"
	"reversi/engine/internal/gtp"
	"reversi/engine/internal/lines"
)

// program is another process that speaks GTP.
type program struct {
	process *exec.Cmd
	input   io.WriteCloser
	output  io.ReadCloser
	replies *lines.Reader
	timeout time.Duration
	// seed tells one game from the next, and known counts its moves that the
	// program has seen.
	seed  uint64
	known int
}

// startProgram splits the command at spaces, except within double quotes. No
// shell reads it.
func startProgram(command string, timeout time.Duration, stderr io.Writer) (*program, error) {
	splitter := csv.NewReader(strings.NewReader(strings.TrimSpace(command)))
	splitter.Comma, splitter.TrimLeadingSpace = ' ', true
	words, err := splitter.Read()
	if err != nil {
		return nil, usageError(fmt.Sprintf("cannot read the player %q: give a level, random or a command", command))
	}
	p := &program{process: exec.Command(words[0], words[1:]...), timeout: timeout}
	p.process.Stderr, p.process.WaitDelay = stderr, time.Second
	if p.input, err = p.process.StdinPipe(); err != nil {
		return nil, err
	}
	if p.output, err = p.process.StdoutPipe(); err != nil {
		return nil, err
	}
	p.replies = lines.NewReader(p.output, gtp.MaxLine)
	if err := p.process.Start(); err != nil {
		return nil, fmt.Errorf("the player %q is not a level or random, and does not start: %w", command, err)
	}
	return p, nil
}

func (p *program) move(ctx context.Context, game engine.Game, seed uint64) (engine.Cell, error) {
	if err := p.sendMoves(ctx, game, seed); err != nil {
		return engine.NoCell, err
	}
	reply, err := p.ask(ctx, "genmove "+gtp.Colours[game.State().Player()])
	if err != nil {
		return engine.NoCell, err
	}
	if strings.EqualFold(reply, "resign") {
		return engine.NoCell, errResigned
	}
	p.known++
	cell, err := game.State().Size().ParseSquare(reply)
	if err != nil {
		return cell, fmt.Errorf("answered %q where it had a move: %w", reply, err)
	}
	return cell, nil
}

func (p *program) sendMoves(ctx context.Context, game engine.Game, seed uint64) error {
	size := game.State().Size()
	if seed != p.seed || p.known == 0 {
		for _, command := range []string{fmt.Sprint("boardsize ", int(size)), "clear_board"} {
			if _, err := p.ask(ctx, command); err != nil {
				return err
			}
		}
		p.seed, p.known = seed, 0
	}
	for ; ; p.known++ {
		before := game.Prefix(p.known).State()
		if passer := before.Passed(); passer != engine.Nobody {
			// Some programs need to hear of a pass, and others refuse to.
			if _, err := p.ask(ctx, "play "+gtp.Colours[passer]+" pass"); err != nil && !errors.Is(err, errRefused) {
				return err
			}
		}
		if p.known == game.Len() {
			return nil
		}
		square := size.Square(game.Prefix(p.known + 1).State().Last())
		if _, err := p.ask(ctx, "play "+gtp.Colours[before.Player()]+" "+square); err != nil {
			return err
		}
	}
}

var errRefused = errors.New("refused")

// ask returns the first line of the reply to a command.
func (p *program) ask(ctx context.Context, command string) (string, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, p.timeout, fmt.Errorf("gave no reply to %q within %s", command, p.timeout))
	defer cancel()
	defer context.AfterFunc(ctx, p.kill)()

	var reply string
	_, err := fmt.Fprintln(p.input, command)
	for err == nil {
		var line string
		line, err = p.replies.Next()
		line = strings.TrimSpace(line)
		// What comes before the reply is a banner or a log.
		if reply == "" && strings.IndexAny(line, "=?") == 0 {
			reply = line
		} else if reply != "" && line == "" {
			break
		}
	}
	switch {
	case ctx.Err() != nil:
		return "", context.Cause(ctx)
	case err != nil:
		return "", fmt.Errorf("stopped speaking GTP at %q: %w", command, err)
	case reply[0] == '?':
		return "", fmt.Errorf("%w %q: %q", errRefused, command, strings.TrimSpace(reply[1:]))
	}
	return strings.TrimSpace(reply[1:]), nil
}

// kill also closes the pipe, which a child of the program may hold open.
func (p *program) kill() {
	_ = p.process.Process.Kill()
	_ = p.output.Close()
}

func (p *program) finish() time.Duration {
	// The games are over, so how the program ends changes nothing.
	_, _ = fmt.Fprintln(p.input, "quit")
	_ = p.input.Close()
	defer time.AfterFunc(min(p.timeout, 5*time.Second), p.kill).Stop()
	_ = p.process.Wait()
	return p.process.ProcessState.UserTime() + p.process.ProcessState.SystemTime()
}
