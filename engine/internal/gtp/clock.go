package gtp

import (
	"fmt"
	"strconv"
	"time"

	"reversi/engine/internal/movetime"
)

// clock is time for so many moves, or with none for the rest of the game.
type clock struct {
	running bool
	left    time.Duration
	moves   int
}

// share returns the time for one move: an even part of the clock with some in
// reserve, and no more than limit unless that is 0.
func (c clock) share(limit time.Duration, empties int) time.Duration {
	if !c.running {
		return limit
	}
	moves := c.moves
	if moves == 0 {
		moves = movetime.MovesLeft(empties)
	}
	share := movetime.Share(c.left, moves)
	if limit > 0 {
		return min(limit, share)
	}
	return share
}

// setTiming takes the main time, then the overtime and its number of moves.
func (g *session) setTiming(args []string) error {
	n, err := parseCounts(args)
	switch {
	case err != nil:
		return err
	case n[1] > 0 && n[2] == 0, n[0] == 0 && n[1] == 0:
		g.timing = clock{} // the protocol's way to say "no limit"
	case n[0] > 0:
		g.timing = clock{true, time.Duration(n[0]) * time.Second, 0}
	default:
		g.timing = clock{true, time.Duration(n[1]) * time.Second, n[2]}
	}
	g.clocks = [2]clock{g.timing, g.timing}
	return nil
}

// setClock takes a colour, its seconds and its number of moves.
func (g *session) setClock(args []string) error {
	p, err := parseColour(args[0])
	if err != nil {
		return err
	}
	n, err := parseCounts(args[1:])
	if err == nil {
		g.clocks[p] = clock{true, time.Duration(n[0]) * time.Second, n[1]}
	}
	return err
}

func parseCounts(words []string) ([]int, error) {
	counts := make([]int, len(words))
	for i, word := range words {
		count, err := strconv.ParseUint(word, 10, 31)
		if err != nil {
			return nil, fmt.Errorf("%w: seconds and moves are whole numbers from 0", errSyntax)
		}
		counts[i] = int(count)
	}
	return counts, nil
}
