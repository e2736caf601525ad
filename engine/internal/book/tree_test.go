package book

import (
	"context"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine/internal/bitboard"
	"reversi/engine/internal/eval/evaltest"
	"reversi/engine/internal/search"
)

var noise = sync.OnceValue(evaltest.Noise(bitboard.Area8, 3).Compile)

func newGrower() Grower {
	return Grower{Tree: NewTree(), Searcher: search.New(noise(), 1<<16, 1<<16), Depth: firstDepth + 1}
}

func game(transcript string) (moves []int) {
	for square := range slices.Chunk([]byte(transcript), 2) {
		moves = append(moves, int(square[1]-'1')*8+int(square[0]-'a'))
	}
	return moves
}

func after(transcript string) board {
	b := start
	for _, move := range game(transcript) {
		b = b.play(move)
	}
	return b
}

func TestATreeHoldsThePositionsThatEnoughGamesReachInAnyOrientation(t *testing.T) {
	g := newGrower()
	// The second is the first turned over, and the last has a pass.
	games := [][]int{game("f5d6c3d3"), game("d3c5f6f5"), game("f5f6e6"), game("f5f4"), game("d3c3b3b2f5a3a1c1e6")}
	require.NoError(t, g.AddGames(t.Context(), games, 2))
	assert.Equal(t, 6, g.Len())
	assert.NotNil(t, g.find(after("e6f4c3c4")))
	assert.Nil(t, g.find(after("f5f4")))

	require.NoError(t, g.AddGames(t.Context(), games, 1))
	assert.NotNil(t, g.find(after("d3c3b3b2f5a3a1")))
	assert.Nil(t, g.find(after("d3c3b3b2f5a3a1c1")))
}

func TestEachScoreIsTheMinimaxOfTheSearchedExits(t *testing.T) {
	g := newGrower()
	require.NoError(t, g.AddGames(t.Context(), nil, 1))
	require.NoError(t, g.GrowTo(t.Context(), 60))
	require.Equal(t, 60, g.Len())
	for _, n := range g.nodes {
		for symmetry := range bitboard.Symmetries {
			b := board{bitboard.Transform(n.own, symmetry), bitboard.Transform(n.opp, symmetry)}
			values, exits := g.Values(b.own, b.opp), b.moves()
			require.Equal(t, n.score, values[0].Score)
			for _, v := range values {
				require.NotZero(t, b.moves()>>v.Move&1)
				if next := g.find(b.play(v.Move)); next != nil {
					require.Equal(t, -next.score, v.Score)
					require.NotEmpty(t, v.Line)
					exits &^= 1 << v.Move
				}
			}
			if exits != 0 && symmetry == 5 {
				fresh, err := g.Searcher.Search(t.Context(), b.own, b.opp, search.Limits{Depth: g.Depth, Moves: exits, Repeatable: true}, nil)
				require.NoError(t, err)
				// The grower's table may lend a search the results of deeper ones.
				require.InDelta(t, fresh.Values[0].Score, n.exitScore, 16)
				require.Equal(t, g.Depth, n.depth)
			}
		}
	}
}

func TestAnInterruptedTreeIsSoundAndIsFinishedByTheNextRun(t *testing.T) {
	g, games := newGrower(), [][]int{game("f5d6c3d3c4"), game("f5f6e6f4")}
	g.Progress = func(done, _ int) error {
		_, err := DecodeTree(g.Encode())
		require.NoError(t, err)
		return map[int]error{3: context.Canceled}[done]
	}
	require.ErrorIs(t, g.AddGames(t.Context(), games, 1), context.Canceled)
	read, err := DecodeTree(g.Encode())
	require.NoError(t, err)
	require.Equal(t, g.Values(start.own, start.opp), read.Values(start.own, start.opp))

	searches := 0
	g.Tree, g.Progress = read, func(int, int) error { searches++; return nil }
	require.NoError(t, g.AddGames(t.Context(), games, 1))
	// Three were done. The start has no exit, nor has the symmetric f5f6e6.
	assert.Equal(t, g.Len()-3-2, searches)
}

func TestADamagedTreeIsRefused(t *testing.T) {
	g := newGrower()
	require.NoError(t, g.AddGames(t.Context(), [][]int{game("f5d6c3d3c4")}, 1))
	file := g.Encode()
	for at := range file {
		_, err := DecodeTree(file[:at])
		assert.ErrorIs(t, err, ErrDamaged)
		altered := slices.Clone(file)
		altered[at] ^= 4
		_, err = DecodeTree(altered)
		assert.ErrorIs(t, err, ErrDamaged)
	}
	// Even under a sound checksum, no move is illegal.
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		body := slices.Clone(file[:len(file)-4])
		body[random.IntN(len(body))] = byte(random.Uint32())
		if tree, err := DecodeTree(withChecksum(body)); err == nil {
			for _, n := range tree.nodes {
				for _, v := range tree.Values(n.own, n.opp) {
					require.NotZero(t, n.moves()>>v.Move&1)
				}
			}
		}
	}
}

func TestBalancedOpeningsAreEvenAndDistinct(t *testing.T) {
	g := newGrower()
	g.Depth = 2
	require.NoError(t, g.AddGames(t.Context(), [][]int{game("f5d6c3d3"), game("f5f6e6f4")}, 1))
	openings, err := g.Balanced(t.Context(), 40, rand.New(rand.NewPCG(1, 2)))
	require.NoError(t, err)
	reached := map[board]bool{}
	for _, moves := range openings {
		require.Len(t, moves, openingMoves)
		b := start
		for _, move := range moves {
			require.NotZero(t, b.moves()>>move&1)
			b = b.play(move)
		}
		reached[b.canonical()] = true
		fresh, err := g.Searcher.Search(t.Context(), b.own, b.opp, search.Limits{Depth: g.Depth, Repeatable: true}, nil)
		require.NoError(t, err)
		assert.InDelta(t, 0, fresh.Values[0].Score, maxImbalance)
	}
	assert.Len(t, reached, 40)
}
