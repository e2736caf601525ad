package book

import (
	"math/rand/v2"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine/internal/eval"
)

// "reversi book" proves every position where the book ends; this takes a sample.
func TestTheShippedBookAnswersEveryReplyDownToItsReach(t *testing.T) {
	file, err := os.ReadFile("../../ai/knowledge/book6.bin")
	require.NoError(t, err)
	b, err := Decode(file)
	require.NoError(t, err)
	file, err = os.ReadFile("../../ai/knowledge/weights6.bin")
	require.NoError(t, err)
	weights, err := eval.Load(area, file)
	require.NoError(t, err)

	prover, random := Prover{Weights: weights}, rand.New(rand.NewPCG(1, 2))
	for _, claim := range Claims() {
		proofs := 0
		require.NoError(t, prover.walk(claim, func(p position) (Entry, bool, error) {
			entry, found := b.Find(p.own, p.opp)
			if found {
				assert.GreaterOrEqual(t, entry.Estimate, claim.Floor)
				return entry, true, nil
			}
			require.LessOrEqual(t, p.empties(), Reach, p.String())
			if random.IntN(25) > 0 {
				return entry, false, nil
			}
			proofs++
			nodes, err := prover.prove(t.Context(), p, claim.Floor)
			// Other weights than the book was made with move the cost a little.
			assert.Less(t, nodes, uint64(4*maxLiveNodes), p.String())
			return entry, false, err
		}))
		assert.Greater(t, proofs, 50)
	}
}
