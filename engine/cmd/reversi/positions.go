package main

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"strings"
	"time"

	"reversi/engine"
)

// positionRun is what the commands that answer a file of positions have in common.
type positionRun struct {
	flags            *flag.FlagSet
	official, asJSON bool
	threads          int
}

// answer is what is printed for a position: an object for -json, or else a
// summary and a line of play.
type answer struct {
	object  any
	summary string
	line    []string
}

func definePositionRun(flags *flag.FlagSet) *positionRun {
	r := &positionRun{flags: flags}
	defineScore(flags, &r.official)
	flags.IntVar(&r.threads, "threads", 1, "how many threads search each position")
	flags.BoolVar(&r.asJSON, "json", false, "print a JSON object for each position")
	return r
}

// each answers every position of the FILE. One that is malformed, or that refuse
// turns down, is named on standard error, and the rest go on.
func (r *positionRun) each(ctx context.Context, c console, refuse func(engine.State) error, search func(context.Context, problem) (answer, error)) error {
	if err := checkThreads(r.threads); err != nil {
		return err
	}
	input, err := c.open(r.flags)
	if err != nil {
		return err
	}
	defer input.Close()
	total, refused := 0, 0
	for p, err := range problems(input) {
		if err != nil {
			return err
		}
		if total++; p.refusal == nil && refuse != nil {
			p.refusal = refuse(p.game.State())
		}
		if p.refusal != nil {
			refused++
			fmt.Fprintf(c.stderr, "line %d: %v\n", p.line, p.refusal)
		} else if err := r.one(ctx, c, p, search); err != nil {
			return err
		}
	}
	if refused > 0 {
		return fmt.Errorf("%d of %d positions refused", refused, total)
	}
	return nil
}

func (r *positionRun) one(ctx context.Context, c console, p problem, search func(context.Context, problem) (answer, error)) error {
	bar := terminalBar(c.stderr, -1, fmt.Sprintf("line %d, %d empty cells", p.line, p.game.State().Empties()))
	found, err := search(ctx, p)
	_ = bar.Finish() // a bar that cannot be drawn must not lose the result
	if err != nil {
		return err
	}
	if r.asJSON {
		return json.NewEncoder(c.stdout).Encode(found.object)
	}
	text := fmt.Sprintf("line %d: %c %s  %s", p.line, "XO"[p.side()], found.summary, strings.Join(found.line, " "))
	_, err = fmt.Fprintln(c.stdout, strings.TrimSpace(text))
	return err
}

// side returns for whom a position is valued: for its written side, even one that must pass.
func (p problem) side() engine.Player {
	if state := p.game.State(); p.game.Len() == 0 && state.Passed() != engine.Nobody {
		return state.Passed()
	}
	return p.game.State().Player()
}

// asWritten names a line of play from that side's turn, and returns the sign that
// turns a value for the side to move into one for that side.
func (p problem) asWritten(cells []engine.Cell) (line []string, sign int) {
	state := p.game.State()
	if sign = 1; p.side() != state.Player() {
		line, sign = []string{"pass"}, -1
	}
	for _, cell := range cells {
		line = append(line, state.Size().Square(cell))
	}
	return line, sign
}

func firstMove(line []string) string {
	if len(line) == 0 {
		return "none"
	}
	return line[0]
}

func secondsSince(start time.Time) float64 {
	return time.Since(start).Round(time.Microsecond).Seconds()
}
