package main

import (
	"context"
	"flag"
	"fmt"
	"time"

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

const maxMemoryMB = 1 << 16

// solving is one run of the command.
type solving struct {
	*positionRun
	memoryMB, maxEmpties int
	solvers              map[engine.Size]*ai.Solver
}

func defineSolve(flags *flag.FlagSet) func(context.Context, console) error {
	s := solving{positionRun: definePositionRun(flags), solvers: map[engine.Size]*ai.Solver{}}
	flags.IntVar(&s.memoryMB, "memory", 64, "`megabytes` for the table of positions; more helps from about 26 empty cells")
	flags.IntVar(&s.maxEmpties, "max-empties", 36, "refuse positions with more empty `cells`; each one more than doubles the time")
	return func(ctx context.Context, c console) error {
		switch {
		case s.memoryMB < 1 || s.memoryMB > maxMemoryMB:
			return usageError(fmt.Sprintf("-memory takes a number from 1 to %d", maxMemoryMB))
		case s.maxEmpties < 0:
			return usageError("-max-empties cannot be negative")
		}
		return s.each(ctx, c, s.refuse, s.solve)
	}
}

func (s *solving) refuse(state engine.State) error {
	if state.Empties() > s.maxEmpties && !state.Over() {
		return fmt.Errorf("%d empty cells are too many to solve: -max-empties is %d", state.Empties(), s.maxEmpties)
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

func (s *solving) solve(ctx context.Context, p problem) (answer, error) {
	state := p.game.State()
	solver, err := s.solverFor(state.Size())
	if err != nil {
		return answer{}, err
	}
	start := time.Now()
	solution, err := solver.Solve(ctx, state)
	line, sign := p.asWritten(solution.Line)
	result := solved{firstMove(line), sign * solution.Discs, solution.Nodes, secondsSince(start)}
	return answer{result, fmt.Sprintf("%-4s %+3d %11d nodes %8.3f s", result.Move, result.Value, result.Nodes, result.Seconds), line}, err
}

func (s *solving) solverFor(size engine.Size) (*ai.Solver, error) {
	if s.solvers[size] == nil {
		k, err := knowledge.For(size)
		if err != nil {
			return nil, err
		}
		if err := probeMemory(s.memoryMB << 20); err != nil {
			return nil, fmt.Errorf("this machine cannot give %d MB (%w): ask for less with -memory", s.memoryMB, err)
		}
		s.solvers[size] = ai.NewSolver(k, ai.SolverOptions{Official: s.official, Threads: s.threads, Memory: s.memoryMB << 20})
	}
	return s.solvers[size], nil
}
