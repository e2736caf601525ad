package main

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"time"

	"reversi/engine"
	"reversi/engine/ai"
	"reversi/engine/puzzle"
)

// A band is the weakest level that wins a puzzle in most tries. The computer can
// hit on a long win that no beginner could count, so each band also has its lengths.
var bands = [puzzle.Bands + 1]struct {
	level        ai.Level
	fewest, most int // empty cells
}{1: {4, 4, 6}, 2: {5, 5, 8}, 3: {6, 7, 10}, 4: {7, 9, 12}, 5: {8, 11, mostEmpties}}

const (
	tries, winsNeeded = 4, 3
	// A level that ran out of time would make the file depend on the machine.
	noHurry = time.Hour
)

// The streams of random numbers, which keep a measurement apart from what set the bands.
const (
	making    = 0
	measuring = 1 << 63
)

// inBand reports whether a band's level is the weakest that solves a position.
func (b *bench) inBand(ctx context.Context, s engine.State, band int, random *rand.Rand) (bool, error) {
	for tried := 1; tried <= band; tried++ {
		wins := 0
		for try := 0; wins < winsNeeded && try-wins <= tries-winsNeeded; try++ {
			won, err := b.wins(ctx, s, bands[tried].level, random.Uint64())
			if err != nil {
				return false, err
			}
			if won {
				wins++
			}
		}
		if wins == winsNeeded {
			return tried == band, nil
		}
	}
	return false, nil
}

// wins plays a position out, a level against the best defence.
func (b *bench) wins(ctx context.Context, s engine.State, level ai.Level, seed uint64) (bool, error) {
	for solver := s.Player(); ; {
		// The engine's repeatable search defends, since the solver's choice among equal
		// moves depends on what it has solved before.
		var move ai.Value
		var err error
		if s.Player() == solver {
			move, err = b.player.Choose(ctx, s, level, noHurry, seed)
		} else {
			move, err = b.defend(ctx, s)
		}
		if err != nil {
			return false, err
		}
		if s.Player() != solver && move.Discs >= 0 {
			return false, nil
		}
		if s, err = s.Play(move.Move); err != nil || s.Over() {
			return s.Winner() == solver, err
		}
	}
}

func (b *bench) defend(ctx context.Context, s engine.State) (ai.Value, error) {
	report, err := b.player.Search(ctx, s.Position(), ai.Limits{Repeatable: true}, nil)
	if err != nil {
		return ai.Value{}, err
	}
	return report.Variations[0].Value, nil
}

// measure gives each level one try at each puzzle, and prints a table of percentages.
func (b *bench) measure(ctx context.Context, puzzles []puzzle.Puzzle, seed uint64, out io.Writer) error {
	random := rand.New(rand.NewPCG(seed, measuring))
	var count [puzzle.Bands + 1]int
	var solved [puzzle.Bands + 1][ai.MaxLevel + 1]int
	for _, p := range puzzles {
		count[p.Band]++
		for level := ai.MinLevel; level <= ai.MaxLevel; level++ {
			won, err := b.wins(ctx, p.Position.State(), level, random.Uint64())
			if err != nil {
				return err
			}
			if won {
				solved[p.Band][level]++
			}
		}
	}
	fmt.Fprint(out, "band  puzzles")
	for level := ai.MinLevel; level <= ai.MaxLevel; level++ {
		fmt.Fprintf(out, "%5s", fmt.Sprintf("L%d", level))
	}
	for band := 1; band <= puzzle.Bands; band++ {
		fmt.Fprintf(out, "\n%4d  %7d", band, count[band])
		for _, wins := range solved[band][ai.MinLevel:] {
			fmt.Fprintf(out, "%4.0f%%", 100*float64(wins)/float64(max(1, count[band])))
		}
	}
	_, err := fmt.Fprintln(out)
	return err
}
