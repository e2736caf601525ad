package endgame_test

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine"
	"reversi/engine/ai"
	"reversi/engine/ai/knowledge"
	"reversi/engine/endgame"
)

func TestBestAgreesWithTheSolver(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, size := range []engine.Size{engine.Size6, engine.Size8} {
		known, err := knowledge.For(size)
		require.NoError(t, err)
		solver := ai.NewSolver(known, ai.SolverOptions{Memory: 1 << 20})
		leadOf := func(player engine.Player, s engine.State) int {
			solution, err := solver.Solve(t.Context(), s)
			require.NoError(t, err)
			if s.Player() != player {
				return -solution.Discs
			}
			return solution.Discs
		}
		for game := range 260 {
			s, _ := engine.Initial(size)
			for !s.Over() && s.Empties() > game%13 {
				moves := s.LegalMoves(s.Player())
				s, _ = s.Play(moves[random.IntN(len(moves))])
			}
			move, lead := endgame.Best(s)
			assert.Equal(t, leadOf(s.Player(), s), lead, s)
			if s.Over() {
				assert.Equal(t, engine.NoCell, move)
				continue
			}
			after, err := s.Play(move)
			require.NoError(t, err, s)
			assert.Equal(t, lead, leadOf(s.Player(), after), s)
		}
	}
}
