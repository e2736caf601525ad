package jobs

import (
	"context"
	"math"
	"math/rand/v2"

	"reversi/engine"
	"reversi/engine/ai"
)

// drawOpening returns the moves of a random opening that favours neither side.
func (s *Searcher) drawOpening(ctx context.Context, size engine.Size, seed int) (string, error) {
	const balance, depth = 2, 10 // discs
	moves := 8
	if size == engine.Size6 {
		moves = 4
	}
	searcher, err := s.engine(size)
	if err != nil {
		return "", err
	}
	for random := rand.New(rand.NewPCG(uint64(seed), 0)); ; {
		game, _ := engine.NewGame(size) // the engine has accepted the size
		for range moves {
			legal := game.State().LegalMoves(game.State().Player())
			game, _ = game.Play(legal[random.IntN(len(legal))]) // no game ends this early
		}
		report, err := searcher.Search(ctx, game.State().Position(), ai.Limits{Depth: depth, Repeatable: true}, nil)
		if err != nil {
			return "", err
		}
		if math.Abs(report.Variations[0].Discs) <= balance && game.State().Player() == engine.Black {
			return game.Transcript(), nil
		}
	}
}
