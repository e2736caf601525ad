// Package evaltest makes weights and positions for tests.
package evaltest

import (
	"math/bits"
	"math/rand/v2"

	"reversi/engine/internal/bitboard"
	"reversi/engine/internal/eval"
)

// Noise returns a meaningless network, whose embeddings lie within ±reach. It has
// no spreads, so a search with it cuts nothing.
func Noise(area uint64, reach int) *eval.Network {
	n, random := eval.NewNetwork(area), rand.New(rand.NewPCG(1, 2))
	for i := range n.Embedding {
		for channel := range eval.Channels {
			n.Embedding[i][channel] = int8(random.IntN(2*reach+1) - reach)
		}
	}
	for i := range n.Outputs {
		n.Outputs[i].Bias = random.Int32N(1<<15) - 1<<14
		for channel := range eval.Channels {
			n.Outputs[i].Weights[channel] = int16((1 - channel&1*2) * (400 + random.IntN(200)))
		}
	}
	return n
}

// AnyOf returns one bit of a set.
func AnyOf(random *rand.Rand, set uint64) int {
	for range random.IntN(bits.OnesCount64(set)) {
		set &= set - 1
	}
	return bits.TrailingZeros64(set)
}

// Position plays at random down to so many empties, or to the end of the game.
func Position(random *rand.Rand, area uint64, empties int) (own, opp uint64) {
	own, opp = bitboard.StartBlack, bitboard.StartWhite
	for bits.OnesCount64(area&^(own|opp)) > empties {
		if moves := bitboard.Moves(own, opp) & area; moves != 0 {
			own, opp = bitboard.Play(own, opp, AnyOf(random, moves))
		} else if own, opp = opp, own; bitboard.Moves(own, opp)&area == 0 {
			break
		}
	}
	return own, opp
}
