package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"

	"reversi/engine"
	"reversi/engine/ai"
	"reversi/engine/puzzle"
)

// extend only appends, a puzzle at a time, so numbers stay and an interrupted run
// loses nothing.
func (b *bench) extend(ctx context.Context, path string, seed uint64, count int) (err error) {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_APPEND, 0o644)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, file.Close()) }()
	text, err := io.ReadAll(file)
	if err != nil {
		return err
	}
	puzzles, err := puzzle.Read(text)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	known, written := map[engine.Position]bool{}, 0
	for _, p := range puzzles {
		known[shape(p.Position)] = true
		written += len(p.String()) + 1
	}
	if written != len(text) {
		return fmt.Errorf("%s: each line must end with a single line feed before puzzles are added", path)
	}
	for number := len(puzzles) + 1; number <= count; number++ {
		p, err := b.invent(ctx, seed, number, known)
		if err != nil {
			return err
		}
		known[shape(p.Position)] = true
		if _, err := fmt.Fprintln(file, p); err != nil {
			return err
		}
	}
	return nil
}

// invent plays games until one holds a new puzzle. The bands take turns, and each
// number has its own games, so a longer run begins as a shorter one does.
func (b *bench) invent(ctx context.Context, seed uint64, number int, known map[engine.Position]bool) (puzzle.Puzzle, error) {
	random := rand.New(rand.NewPCG(seed, making+uint64(number)))
	p := puzzle.Puzzle{Number: number, Band: (number-1)%puzzle.Bands + 1}
	for {
		ending, err := b.playEnding(ctx, p.Band, random)
		if err != nil {
			return p, err
		}
		for _, i := range random.Perm(len(ending)) {
			s := ending[i]
			flaw, err := b.flaw(ctx, s)
			fits := err == nil && flaw == nil && !known[shape(s.Position())]
			if fits {
				fits, err = b.inBand(ctx, s, p.Band, random)
			}
			if err != nil {
				return p, err
			}
			if fits {
				p.Position = s.Position()
				p.Theme, err = b.theme(ctx, s)
				return p, err
			}
		}
	}
}

// playEnding returns the positions of a new game that have the length for a band.
// Both sides have one level, 5 or 6, which errs as people do and keeps some games close.
func (b *bench) playEnding(ctx context.Context, band int, random *rand.Rand) (ending []engine.State, err error) {
	level, seed := ai.Level(5+random.IntN(2)), random.Uint64()
	s, err := engine.Initial(engine.Size8)
	for err == nil && !s.Over() && s.Empties() >= bands[band].fewest {
		if s.Empties() <= bands[band].most {
			ending = append(ending, s)
		}
		var move ai.Value
		if move, err = b.player.Choose(ctx, s, level, noHurry, seed); err == nil {
			s, err = s.Play(move.Move)
		}
	}
	return ending, err
}
