package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"reversi/engine"
	"reversi/engine/ai"
	"reversi/engine/ai/knowledge"
	"reversi/engine/puzzle"
)

const (
	// With two moves, ruling out the habit's would give the answer.
	fewestMoves = 3
	// A slow phone must solve every position of a puzzle at once.
	mostEmpties = 14
)

var (
	errFewMoves = errors.New("it has fewer than three legal moves")
	errTooLong  = errors.New("it has more than 14 empty cells")
	errWins     = errors.New("it does not have exactly one winning move")
	errHabit    = errors.New("a beginner's habits pick its winning move")
)

// bench holds the engine that plays and the solver that proves.
type bench struct {
	player *ai.Engine
	solver *ai.Solver
}

func newBench() (*bench, error) {
	k, err := knowledge.For(engine.Size8)
	if err != nil {
		return nil, err
	}
	return &bench{ai.New(k), ai.NewSolver(k, ai.SolverOptions{})}, nil
}

// lead returns by how many discs a player wins a position under perfect play.
func (b *bench) lead(ctx context.Context, s engine.State, player engine.Player) (int, error) {
	solution, err := b.solver.Solve(ctx, s)
	if s.Player() != player {
		return -solution.Discs, err
	}
	return solution.Discs, err
}

// flaw returns why a position is no puzzle, or nil.
func (b *bench) flaw(ctx context.Context, s engine.State) (flaw, err error) {
	legal := s.LegalMoves(s.Player())
	switch {
	case len(legal) < fewestMoves:
		return errFewMoves, nil
	case s.Empties() > mostEmpties:
		return errTooLong, nil
	}
	wins, tempting := 0, habits(s)
	for _, move := range legal {
		after, _ := s.Play(move)
		lead, err := b.lead(ctx, after, s.Player())
		if err != nil {
			return nil, err
		}
		if lead <= 0 {
			continue
		}
		if wins++; wins > 1 {
			break
		}
		if slices.Contains(tempting, move) {
			return errHabit, nil
		}
	}
	if wins != 1 {
		return errWins, nil
	}
	return nil, nil
}

func (b *bench) check(ctx context.Context, puzzles []puzzle.Puzzle, out io.Writer) error {
	var flaws []error
	numbers := map[engine.Position]int{}
	for _, p := range puzzles {
		flaw, err := b.flaw(ctx, p.Position.State())
		if err != nil {
			return err
		}
		if twin := numbers[shape(p.Position)]; twin != 0 {
			flaw = fmt.Errorf("it is puzzle %d again", twin)
		}
		if numbers[shape(p.Position)] = p.Number; flaw != nil {
			flaws = append(flaws, fmt.Errorf("puzzle %d: %w", p.Number, flaw))
		}
	}
	fmt.Fprintf(out, "%d of %d puzzles are sound.\n", len(puzzles)-len(flaws), len(puzzles))
	return errors.Join(flaws...)
}

// shape is the same for positions that differ only by a symmetry or a swap of colours.
func shape(p engine.Position) engine.Position {
	board := p.State().Board()
	for cell, owner := range board {
		if owner != engine.Nobody && p.Player() == engine.White {
			board[cell] = owner.Opponent()
		}
	}
	s, _ := engine.Setup(p.Size(), board, engine.Black) // the board is that of a position
	canonical, _ := s.Position().Canonical()
	return canonical
}
