package gtp

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"reversi/engine"
	"reversi/engine/ai"
)

// Controllers match the first words of these against the protocol's own.
var (
	errUnknown = errors.New("unknown command")
	errSyntax  = errors.New("syntax error")
	errIllegal = errors.New("illegal move")
)

// arguments holds each command and how many arguments it takes.
var arguments = map[string]int{
	"protocol_version": 0, "name": 0, "version": 0, "known_command": 1, "list_commands": 0, "quit": 0,
	"list_games": 0, "set_game": 1, "boardsize": 1, "clear_board": 0, "komi": 1,
	"play": 2, "genmove": 1, "reg_genmove": 1, "undo": 0,
	"time_settings": 3, "time_left": 3, "final_score": 0, "showboard": 0,
}

type session struct {
	Options
	player *ai.Engine
	state  engine.State
	// past has an entry for each move and each spoken pass, since a controller
	// undoes what it sent.
	past   []engine.State
	komi   float64
	timing clock
	clocks [2]clock
	done   bool
}

func (g *session) answer(ctx context.Context, words []string) (string, error) {
	if len(words) == 0 {
		return "", errUnknown
	}
	name, args := words[0], words[1:]
	if count, known := arguments[name]; !known {
		return "", errUnknown
	} else if len(args) != count {
		return "", fmt.Errorf("%w: %s takes %d arguments", errSyntax, name, count)
	}
	switch name {
	case "protocol_version":
		return "2", nil
	case "name":
		return "Reversi", nil
	case "version":
		return g.Version, nil
	case "known_command":
		_, known := arguments[args[0]]
		return strconv.FormatBool(known), nil
	case "list_commands":
		return strings.Join(slices.Sorted(maps.Keys(arguments)), "\n"), nil
	case "list_games":
		return "Othello", nil
	case "genmove", "reg_genmove":
		return g.generate(ctx, args[0], name == "genmove")
	case "final_score":
		return g.finalScore()
	case "showboard":
		return g.diagram(), nil
	}
	return "", g.change(name, args)
}

// change carries out the commands that have no reply.
func (g *session) change(name string, args []string) error {
	switch name {
	case "quit":
		g.done = true
	case "set_game":
		if args[0] != "othello" && args[0] != "reversi" {
			return errors.New("unsupported game")
		}
	case "boardsize":
		size, err := strconv.Atoi(args[0])
		if err != nil {
			return fmt.Errorf("%w: the size is 6 or 8", errSyntax)
		}
		return g.start(engine.Size(size))
	case "clear_board":
		return g.start(g.state.Size())
	case "komi":
		komi, err := strconv.ParseFloat(args[0], 64)
		if err != nil || math.IsNaN(komi) || math.IsInf(komi, 0) {
			return fmt.Errorf("%w: komi is a number", errSyntax)
		}
		g.komi = komi
	case "play":
		return g.play(args[0], args[1])
	case "undo":
		if len(g.past) == 0 {
			return errors.New("cannot undo")
		}
		g.state, g.past = g.past[len(g.past)-1], g.past[:len(g.past)-1]
	case "time_settings":
		return g.setTiming(args)
	case "time_left":
		return g.setClock(args)
	}
	return nil
}

func (g *session) start(size engine.Size) error {
	state, err := engine.Initial(size)
	if err != nil {
		return errors.New("unacceptable size")
	}
	if size != g.state.Size() {
		k, err := g.Knowledge(size)
		if err != nil {
			return err
		}
		g.player = ai.New(k)
	}
	g.state, g.past, g.clocks = state, nil, [2]clock{g.timing, g.timing}
	g.Seed++
	return nil
}

// Colours are the protocol's names of the sides.
var Colours = [2]string{engine.Black: "black", engine.White: "white"}

func parseColour(word string) (engine.Player, error) {
	for p, colour := range Colours {
		if word == colour || word == colour[:1] {
			return engine.Player(p), nil
		}
	}
	return engine.Nobody, fmt.Errorf("%w: the colour is black or white", errSyntax)
}

// turnOf tells whether a colour has to pass, or why it cannot act at all.
func (g *session) turnOf(colour string) (passes bool, err error) {
	p, err := parseColour(colour)
	switch {
	case err != nil:
		return false, err
	case g.state.Over() || g.state.Passed() == p:
		return true, nil
	case g.state.Player() != p:
		return false, fmt.Errorf("%w: it is %s's turn", errIllegal, Colours[p.Opponent()])
	}
	return false, nil
}

func (g *session) play(colour, square string) error {
	passes, err := g.turnOf(colour)
	next := g.state
	switch {
	case err != nil:
		return err
	case passes && square != "pass":
		return fmt.Errorf("%w: that side has no move", errIllegal)
	case !passes && square == "pass":
		return fmt.Errorf("%w: a side that can move may not pass", errIllegal)
	case !passes:
		cell, err := g.state.Size().ParseSquare(square)
		if errors.Is(err, engine.ErrNotation) {
			return fmt.Errorf("%w: %w", errSyntax, err)
		}
		if err == nil {
			next, err = g.state.Play(cell)
		}
		if err != nil {
			return fmt.Errorf("%w: %w", errIllegal, err)
		}
	}
	g.state, g.past = next, append(g.past, g.state)
	return nil
}

func (g *session) generate(ctx context.Context, colour string, andPlay bool) (string, error) {
	passes, err := g.turnOf(colour)
	if err != nil {
		return "", err
	}
	square := "pass"
	if !passes {
		clock, start := &g.clocks[g.state.Player()], time.Now()
		value, err := g.player.Choose(ctx, g.state, g.Level, clock.share(g.Time, g.state.Empties()), g.Seed)
		if err != nil {
			return "", err
		}
		if square = strings.ToUpper(g.state.Size().Square(value.Move)); andPlay && clock.moves == 0 {
			clock.left -= time.Since(start)
		}
	}
	if andPlay {
		err = g.play(colour, square)
	}
	return square, err
}

func (g *session) finalScore() (string, error) {
	scores := g.state.OfficialScores() // as the protocol's other Othello programs count
	switch lead := float64(scores[engine.Black]-scores[engine.White]) - g.komi; {
	case !g.state.Over():
		return "", errors.New("cannot score")
	case lead > 0:
		return fmt.Sprintf("B+%g", lead), nil
	case lead < 0:
		return fmt.Sprintf("W+%g", -lead), nil
	}
	return "0", nil
}

func (g *session) diagram() string {
	size, text := g.state.Size(), new(strings.Builder)
	if g.state.Over() {
		text.WriteString("game over")
	} else {
		text.WriteString(Colours[g.state.Player()] + " to move")
	}
	text.WriteString("\n  a b c d e f g h"[:2+2*size])
	for cell, owner := range g.state.Board() {
		if cell%int(size) == 0 {
			fmt.Fprintf(text, "\n%d", cell/int(size)+1)
		}
		fmt.Fprintf(text, " %c", ".XO"[owner+1])
	}
	return text.String()
}
