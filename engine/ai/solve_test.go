package ai_test

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine"
	"reversi/engine/ai"
	"reversi/engine/ai/knowledge"
	"reversi/engine/internal/shareddata"
)

var allEndings = flag.Bool("all-endings", false, "solve the slow reference endings too, which takes minutes")

// ending is a reference position with the exact value of each move.
type ending struct {
	state  engine.State
	values map[string]int
}

// newEnding reads cells, a side and moves such as "G8:+18".
func newEnding(tb testing.TB, cells, side string, moves []string) ending {
	size := engine.Size8
	if len(cells) == engine.Size6.Cells() {
		size = engine.Size6
	}
	var board []engine.Player
	for _, symbol := range cells {
		board = append(board, engine.Player(strings.IndexRune("XO", symbol)))
	}
	state, err := engine.Setup(size, board, engine.Player(strings.Index("XO", side)))
	require.NoError(tb, err)
	e := ending{state, map[string]int{}}
	for _, move := range moves {
		square, value, _ := strings.Cut(strings.ToLower(move), ":")
		e.values[square], err = strconv.Atoi(value)
		require.NoError(tb, err)
	}
	return e
}

func obfEndings(tb testing.TB, name string) (endings []ending) {
	text, err := os.ReadFile(shareddata.Path(tb, "endgame/"+name))
	require.NoError(tb, err)
	for line := range strings.Lines(strings.TrimSpace(string(text))) {
		fields := strings.Fields(strings.ReplaceAll(line, ";", " "))
		endings = append(endings, newEnding(tb, fields[0], fields[1], fields[2:]))
	}
	return endings
}

// ffoEndings returns the FFO positions, from number 1.
func ffoEndings(tb testing.TB) (endings []ending) {
	for _, name := range []string{"1-19", "20-39", "40-59"} {
		endings = append(endings, obfEndings(tb, "fforum-"+name+".obf")...)
	}
	require.Len(tb, endings, 59)
	return endings
}

func tableEndings(tb testing.TB, name string) (endings []ending) {
	for _, row := range shareddata.ReadTSV(tb, shareddata.Path(tb, name)) {
		endings = append(endings, newEnding(tb, row["board"], row["side"], strings.Split(row["all_moves"], ",")))
	}
	return endings
}

func newSolver(tb testing.TB, size engine.Size, options ai.SolverOptions) *ai.Solver {
	k, err := knowledge.For(size)
	require.NoError(tb, err)
	return ai.NewSolver(k, options)
}

func (e ending) best() int { return slices.Max(slices.Collect(maps.Values(e.values))) }

// checkBest checks the value, that the first move reaches it, and that the line
// is a game to the end.
func (e ending) checkBest(tb testing.TB, solver *ai.Solver) ai.Solution {
	solution, err := solver.Solve(tb.Context(), e.state)
	require.NoError(tb, err)
	require.Equal(tb, e.best(), solution.Discs)
	require.Equal(tb, e.values[e.state.Size().Square(solution.Line[0])], solution.Discs)
	end := e.state
	for _, cell := range solution.Line {
		end, err = end.Play(cell)
		require.NoError(tb, err)
	}
	require.True(tb, end.Over())
	return solution
}

func (e ending) checkEveryMove(t *testing.T, solver *ai.Solver) {
	require.Len(t, e.values, len(e.state.LegalMoves(e.state.Player())))
	for _, cell := range e.state.LegalMoves(e.state.Player()) {
		next, err := e.state.Play(cell)
		require.NoError(t, err)
		solution, err := solver.Solve(t.Context(), next)
		require.NoError(t, err)
		if next.Player() != e.state.Player() {
			solution.Discs = -solution.Discs
		}
		require.Equal(t, e.values[e.state.Size().Square(cell)], solution.Discs)
	}
}

func TestTheSolverGivesThePublishedValues(t *testing.T) {
	for name, suite := range map[string]struct {
		endings  []ending
		official bool
		quick    int // up to this many empties
	}{
		"FFO":        {ffoEndings(t)[:44], true, 19},
		"discs only": {tableEndings(t, "endgame/fforum-1-19-discs-only.tsv"), false, 16},
		"6x6":        {tableEndings(t, "6x6/positions.tsv"), false, 19},
	} {
		t.Run(name, func(t *testing.T) {
			solver, solved := newSolver(t, suite.endings[0].state.Size(), ai.SolverOptions{Official: suite.official}), 0
			for _, e := range suite.endings {
				if e.state.Empties() <= suite.quick || *allEndings {
					e.checkBest(t, solver)
					solved++
				}
				if e.state.Empties() <= 16 {
					e.checkEveryMove(t, solver)
				}
			}
			t.Logf("%d of %d positions", solved, len(suite.endings))
			assert.GreaterOrEqual(t, solved, 19)
		})
	}
}

func TestTheSolverRefusesTheOtherBoard(t *testing.T) {
	start, err := engine.Initial(engine.Size8)
	require.NoError(t, err)
	_, err = newSolver(t, engine.Size6, ai.SolverOptions{}).Solve(t.Context(), start)
	assert.ErrorIs(t, err, ai.ErrOtherSize)
}

// BenchmarkFFO starts each run with empty tables of the size that "reversi solve" uses.
func BenchmarkFFO(b *testing.B) {
	for _, first := range []int{40, 45} {
		endings := ffoEndings(b)[first-1:][:5]
		for _, threads := range []int{1, 2} {
			b.Run(fmt.Sprintf("%d-%d/threads=%d", first, first+4, threads), func(b *testing.B) {
				var nodes uint64
				for b.Loop() {
					solver := newSolver(b, engine.Size8, ai.SolverOptions{Official: true, Threads: threads, Memory: 64 << 20})
					for _, e := range endings {
						nodes += e.checkBest(b, solver).Nodes
					}
				}
				b.ReportMetric(float64(nodes)/float64(b.N)/1e6, "Mnodes/op")
			})
		}
	}
}
