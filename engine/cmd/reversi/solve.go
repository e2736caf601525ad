package main

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"reversi/engine"
	"reversi/engine/ai"
	"reversi/engine/ai/knowledge"
)

func init() {
	register(command{
		name:    "solve",
		usage:   "[-score discs|official] [-threads N] [-json] FILE",
		summary: "Find the exact value and a perfect line for each OBF position or transcript, one a line",
		define:  defineSolve,
	})
}

const (
	maxThreads  = 256
	maxMemoryMB = 1 << 16
)

// solving is one run of the command.
type solving struct {
	console
	options    ai.SolverOptions
	maxEmpties int
	asJSON     bool
	solvers    map[engine.Size]*ai.Solver
}

func defineSolve(flags *flag.FlagSet) func(context.Context, console) error {
	s := solving{solvers: map[engine.Size]*ai.Solver{}}
	score := flags.String("score", "discs", "the `counting`: discs, or official, which gives empty cells to the winner")
	memory := flags.Int("memory", 64, "`megabytes` for the table of positions; more helps from about 26 empty cells")
	flags.IntVar(&s.options.Threads, "threads", 1, "how many threads search each position")
	flags.IntVar(&s.maxEmpties, "max-empties", 36, "refuse positions with more empty `cells`; each one more than doubles the time")
	flags.BoolVar(&s.asJSON, "json", false, "print a JSON object for each position")
	return func(ctx context.Context, c console) error {
		s.console, s.options.Memory = c, *memory<<20
		switch s.options.Official = strings.EqualFold(*score, "official"); {
		case !s.options.Official && !strings.EqualFold(*score, "discs"):
			return usageError(fmt.Sprintf("cannot count %q: -score takes discs or official", *score))
		case s.options.Threads < 1 || s.options.Threads > maxThreads:
			return usageError(fmt.Sprintf("-threads takes a number from 1 to %d", maxThreads))
		case *memory < 1 || *memory > maxMemoryMB:
			return usageError(fmt.Sprintf("-memory takes a number from 1 to %d", maxMemoryMB))
		case s.maxEmpties < 0:
			return usageError("-max-empties cannot be negative")
		}
		input, err := c.open(flags)
		if err != nil {
			return err
		}
		defer input.Close()
		return s.solveAll(ctx, input)
	}
}

func (s *solving) solveAll(ctx context.Context, input io.Reader) error {
	total, refused := 0, 0
	for p, err := range problems(input) {
		if err != nil {
			return err
		}
		total++
		if state := p.game.State(); p.refusal == nil && state.Empties() > s.maxEmpties && !state.Over() {
			p.refusal = fmt.Errorf("%d empty cells are too many to solve: -max-empties is %d", state.Empties(), s.maxEmpties)
		}
		if p.refusal != nil {
			refused++
			fmt.Fprintf(s.stderr, "line %d: %v\n", p.line, p.refusal)
		} else if err := s.solve(ctx, p); err != nil {
			return err
		}
	}
	if refused > 0 {
		return fmt.Errorf("%d of %d positions refused", refused, total)
	}
	return nil
}

// solved is the line that -json prints.
type solved struct {
	Move    string  `json:"move"`
	Value   int     `json:"value"`
	Nodes   uint64  `json:"nodes"`
	Seconds float64 `json:"seconds"`
}

func (s *solving) solve(ctx context.Context, p problem) error {
	state, place := p.game.State(), fmt.Sprintf("line %d", p.line)
	solver, err := s.solverFor(state.Size())
	if err != nil {
		return err
	}
	bar := terminalBar(s.stderr, -1, fmt.Sprintf("%s, %d empty cells", place, state.Empties()))
	start := time.Now()
	solution, err := solver.Solve(ctx, state)
	result := solved{"none", solution.Discs, solution.Nodes, time.Since(start).Round(time.Microsecond).Seconds()}
	_ = bar.Finish() // a bar that cannot be drawn must not lose the result
	if err != nil {
		return err
	}

	side, line := state.Player(), []string{}
	// A written position is valued for its written side, even one that must pass.
	if p.game.Len() == 0 && state.Passed() != engine.Nobody {
		side, line, result.Value = state.Passed(), append(line, "pass"), -result.Value
	}
	for _, cell := range solution.Line {
		line = append(line, state.Size().Square(cell))
	}
	if len(line) > 0 {
		result.Move = line[0]
	}
	if s.asJSON {
		return json.NewEncoder(s.stdout).Encode(result)
	}
	text := fmt.Sprintf("%s: %c %-4s %+3d %11d nodes %8.3f s  %s",
		place, "XO"[side], result.Move, result.Value, result.Nodes, result.Seconds, strings.Join(line, " "))
	_, err = fmt.Fprintln(s.stdout, strings.TrimSpace(text))
	return err
}

func (s *solving) solverFor(size engine.Size) (*ai.Solver, error) {
	if s.solvers[size] == nil {
		k, err := knowledge.For(size)
		if err != nil {
			return nil, err
		}
		s.solvers[size] = ai.NewSolver(k, s.options)
	}
	return s.solvers[size], nil
}

// terminalBar returns a progress bar of so many steps, or a spinner for -1. It
// draws only on a terminal, so that a log of errors stays readable.
func terminalBar(stderr io.Writer, steps int, description string) *progressbar.ProgressBar {
	if file, isFile := stderr.(*os.File); !isFile || !term.IsTerminal(int(file.Fd())) {
		return progressbar.NewOptions(max(1, steps), progressbar.OptionSetVisibility(false))
	}
	return progressbar.NewOptions(steps,
		progressbar.OptionSetWriter(stderr),
		progressbar.OptionSetDescription(description),
		progressbar.OptionThrottle(100*time.Millisecond),
		progressbar.OptionClearOnFinish())
}
