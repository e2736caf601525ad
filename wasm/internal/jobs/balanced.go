package jobs

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"

	"reversi/engine"
	"reversi/engine/ai"
)

// drawOpening returns the moves of a random opening that favours neither side.
func (s *Searcher) drawOpening(ctx context.Context, size engine.Size, seed int) (string, error) {
	random := rand.New(rand.NewPCG(uint64(seed), 0))
	if size == engine.Size6 {
		return s.searchOpening(ctx, random)
	}
	openings, err := s.Openings()
	if err != nil || len(openings) == 0 {
		return "", errors.Join(err, errNoOpenings)
	}
	opening := openings[random.IntN(len(openings))]
	_, err = engine.Replay(size, opening) // a host may have sent an error page
	return opening, err
}

var errNoOpenings = errors.New("there is no list of openings")

// searchOpening stands in for a list on 6 × 6, where a search is quick enough.
func (s *Searcher) searchOpening(ctx context.Context, random *rand.Rand) (string, error) {
	const moves, balance, depth = 4, 2, 12
	searcher, err := s.engine(engine.Size6)
	if err != nil {
		return "", err
	}
	for {
		game, _ := engine.NewGame(engine.Size6) // a valid size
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
