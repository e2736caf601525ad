package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"

	"reversi/engine"
	"reversi/engine/ai/knowledge"
	"reversi/engine/internal/bitboard"
	"reversi/engine/internal/book"
	"reversi/engine/internal/eval"
	"reversi/engine/internal/search"
	"reversi/engine/record"
)

func init() {
	register(command{
		name: "extend", usage: "[flags] FILE", define: defineExtend,
		summary: "Extend and deepen the 8 × 8 book in FILE, or start one",
	})
}

// bookSearch is how the commands of the 8 × 8 book value a position.
type bookSearch struct{ depth, threads int }

func (s *bookSearch) define(flags *flag.FlagSet) {
	flags.IntVar(&s.depth, "depth", 16, "of each search, from 1 to 30")
	flags.IntVar(&s.threads, "threads", 1, "threads of each search; with one, the result is always the same")
}

func (s *bookSearch) grower(file []byte) (book.Grower, error) {
	if s.depth < 1 || s.depth > 30 {
		return book.Grower{}, usageError("-depth must be from 1 to 30")
	}
	if err := checkThreads(s.threads); err != nil {
		return book.Grower{}, err
	}
	tree, err := book.DecodeTree(file)
	if err != nil {
		return book.Grower{}, err
	}
	weightsFile, _ := knowledge.Files(engine.Size8)
	weights, err := eval.Load(bitboard.Area8, weightsFile)
	if err != nil {
		return book.Grower{}, err
	}
	return book.Grower{Tree: tree, Searcher: search.New(weights, 64<<20, 1<<20), Depth: s.depth, Threads: s.threads}, nil
}

func defineExtend(flags *flag.FlagSet) func(context.Context, console) error {
	var s bookSearch
	s.define(flags)
	gamesPath := flags.String("games", "", "`file` of games, in any record format, whose common positions are added")
	often := flags.Int("often", 20, "how many of those games must reach a position")
	size := flags.Int("positions", 0, "then follow the best lines until the book holds so many positions")
	return func(ctx context.Context, c console) error {
		switch {
		case flags.NArg() != 1 || flags.Arg(0) == "-":
			return usageError("name one FILE to write, after the flags")
		case *often < 1 || *size < 0 || *size > maxBookPositions:
			return usageError(fmt.Sprintf("-often must be at least 1, and -positions from 0 to %d", maxBookPositions))
		}
		file, err := readBookFile(c, flags, book.NewTree().Encode())
		if err != nil {
			return err
		}
		g, err := s.grower(file)
		if err != nil {
			return err
		}
		games, err := readBookGames(*gamesPath)
		if err != nil {
			return err
		}
		bar := terminalBar(c.stderr, bookSteps, "searching")
		err = withCheckpoints(flags.Arg(0), g.Encode, func(checkpoint func() error) error {
			g.Progress = func(done, total int) error { return errors.Join(bar.Set(done*bookSteps/total), checkpoint()) }
			if err := g.AddGames(ctx, games, *often); err != nil {
				return err
			}
			return g.GrowTo(ctx, *size)
		})
		_ = bar.Clear() // as in checkBook
		if err == nil {
			_, err = fmt.Fprintf(c.stdout, "%s holds %d positions\n", flags.Arg(0), g.Len())
		}
		return err
	}
}

// readBookGames passes over games of another board or another start.
func readBookGames(path string) (games [][]int, err error) {
	if path == "" {
		return nil, nil
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	initial, _ := engine.Initial(engine.Size8)
	for r, err := range record.Read(file) {
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		if r.Game.Prefix(0).State().Position() != initial.Position() {
			continue
		}
		var moves []int
		for _, cell := range r.Game.Moves() {
			moves = append(moves, int(cell))
		}
		games = append(games, moves)
	}
	if len(games) == 0 {
		return nil, fmt.Errorf("%s holds no game from the standard 8 × 8 start", path)
	}
	return games, nil
}
