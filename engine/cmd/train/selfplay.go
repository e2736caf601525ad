package main

import (
	"context"
	"math/bits"
	"math/rand/v2"
	"slices"

	"reversi/engine"
	"reversi/engine/internal/bitboard"
	"reversi/engine/internal/eval"
	"reversi/engine/internal/grid"
	"reversi/engine/internal/search"
)

// board is a position whose side to move, own, has a move unless the game is over.
type board struct{ own, opp uint64 }

func boardOf(s engine.State) board {
	own, opp := grid.Discs(s)
	return board{own, opp}
}

// ply is a position of a game, with the score that the search gave it.
type ply struct {
	board
	score int16
	// link turns the next ply's value into this one's: -1, or 1 after a pass.
	// It is 0 if that says nothing: the score is exact, or the move was random.
	link int8
}

// play returns the board after a move, and the link to it.
func (b board) play(move int, area uint64) (board, int8) {
	opp, own := bitboard.Play(b.own, b.opp, move)
	if bitboard.Moves(opp, own)&area == 0 {
		return board{own, opp}, 1
	}
	return board{opp, own}, -1
}

func (b board) moves(area uint64) uint64 { return bitboard.Moves(b.own, b.opp) & area }

func anyOf(moves uint64, random *rand.Rand) int {
	for range random.IntN(bits.OnesCount64(moves)) {
		moves &= moves - 1
	}
	return bits.TrailingZeros64(moves)
}

// A batch has its own tables and generator, so that threads do not change it.
const batchGames = 250

func newSearcher(w *eval.Weights) *search.Searcher {
	return search.New(w, 1<<18, 1<<19)
}

func (b board) best(ctx context.Context, s *search.Searcher, depth int) (search.Value, error) {
	result, err := s.Search(ctx, b.own, b.opp, search.Limits{Depth: depth}, nil)
	if err != nil {
		return search.Value{}, err
	}
	return result.Values[0], nil
}

func (t *trainer) selfPlay(ctx context.Context, number int, r round, w *eval.Weights) ([]ply, error) {
	games := max(1, int(float64(r.games)*t.scale))
	batches := make([][]ply, (games+batchGames-1)/batchGames)
	err := t.inParallel(t.bar(number, "playing", len(batches)), len(batches), func(job int) (err error) {
		searcher, random := newSearcher(w), t.random(number, job)
		for range min(batchGames, games-job*batchGames) {
			if batches[job], err = t.appendGame(ctx, batches[job], r, searcher, random); err != nil {
				break
			}
		}
		return err
	})
	return slices.Concat(batches...), err
}

// start returns a position from the given games or after some random moves.
func (t *trainer) start(random *rand.Rand) board {
	cells := t.size.Cells()
	if t.openings != nil && random.IntN(2) == 0 {
		game := t.openings[random.IntN(len(t.openings))]
		b := game[random.IntN(min(len(game), cells*5/8))]
		// One random move, or the same few games would be played over and over.
		b, _ = b.play(anyOf(b.moves(t.area), random), t.area)
		return b
	}
	initial, _ := engine.Initial(t.size)
	b := boardOf(initial)
	for left := random.IntN(cells / 4); left > 0 && b.moves(t.area) != 0; left-- {
		b, _ = b.play(anyOf(b.moves(t.area), random), t.area)
	}
	return b
}

// lastLearned is the fewest empties of a position worth learning.
const lastLearned = 5

func (t *trainer) appendGame(ctx context.Context, plies []ply, r round, s *search.Searcher, random *rand.Rand) ([]ply, error) {
	// In most games the side that is ahead plays more random moves. That keeps them
	// close, where accuracy decides; the others supply one-sided positions.
	keepClose := random.IntN(4) > 0
	for b := t.start(random); b.moves(t.area) != 0; {
		depth, empties := r.depth, bits.OnesCount64(t.area&^(b.own|b.opp))
		if empties < lastLearned {
			break
		}
		if empties <= r.exactFrom {
			depth = empties
		}
		best, err := b.best(ctx, s, depth)
		if err != nil {
			return nil, err
		}
		move, randomShare := best.Move, 0.05
		if best.Exact() || keepClose && best.Score > 8*eval.Disc {
			randomShare = 0.2
		}
		if random.Float64() < randomShare {
			move = anyOf(b.moves(t.area), random)
		}
		next, link := b.play(move, t.area)
		if best.Exact() || move != best.Move || next.moves(t.area) == 0 {
			link = 0
		}
		plies, b = append(plies, ply{b, int16(best.Score), link}), next
	}
	return plies, nil
}
