package endgame_test

import (
	"math/rand/v2"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine"
	"reversi/engine/ai"
	"reversi/engine/ai/knowledge"
	"reversi/engine/endgame"
	"reversi/engine/puzzle"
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

// BenchmarkPuzzleReply solves what the page must after the winning move of each shipped puzzle.
func BenchmarkPuzzleReply(b *testing.B) {
	file, err := os.ReadFile("../puzzle/puzzles.txt")
	require.NoError(b, err)
	puzzles, err := puzzle.Read(file)
	require.NoError(b, err)
	var positions []engine.State
	for _, p := range puzzles {
		move, _ := endgame.Best(p.Position.State())
		after, _ := p.Position.State().Play(move)
		positions = append(positions, after)
	}
	var times []float64
	for b.Loop() {
		for _, position := range positions {
			began := time.Now()
			endgame.Best(position)
			times = append(times, time.Since(began).Seconds()*1000)
		}
	}
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2], "ms-median")
	b.ReportMetric(times[len(times)*99/100], "ms-p99")
	b.ReportMetric(times[len(times)-1], "ms-slowest")
}
