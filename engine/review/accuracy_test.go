package review_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine"
	"reversi/engine/ai"
	"reversi/engine/internal/shareddata"
	"reversi/engine/review"
)

var (
	sample = flag.Int("games", 4, "how many of the solved games to review")
	solve  = flag.Bool("solve", false, "first add to the table of solved games until it has that many, at several seconds each")
)

const solvedEmpties = 26

// solvedGames returns the endings of real games, online and tournament ones in turn,
// with Black's lead under perfect play before each move and after the last.
func solvedGames(t *testing.T) (endings []engine.Game, leads [][]int) {
	t.Helper()
	path := filepath.Join(shareddata.Checkout(t), "testdata", "review", "solved.tsv")
	if *solve {
		solveMore(t, path)
	}
	rows := shareddata.ReadTSV(t, path)
	for _, row := range rows[:min(*sample, len(rows))] {
		number := row.Int(t, "game")
		var solved []int
		for lead := range strings.FieldsSeq(row["leads"]) {
			n, err := strconv.Atoi(lead)
			require.NoError(t, err)
			solved = append(solved, n)
		}
		endings, leads = append(endings, ending(firstGames(t, row["file"], number)[number-1], solvedEmpties)), append(leads, solved)
	}
	return endings, leads
}

// solveMore writes each game as it is solved, so that it can be interrupted.
func solveMore(t *testing.T, path string) {
	t.Helper()
	table, err := os.OpenFile(path, os.O_APPEND|os.O_WRONLY, 0)
	require.NoError(t, err)
	defer table.Close()
	files := [...]string{"records/transcripts/eothello.csv", "records/wthor/WTH_2024.wtb"}
	solver := ai.NewSolver(knowledgeFor(t, engine.Size8), ai.SolverOptions{Memory: 128 << 20})
	for i := len(shareddata.ReadTSV(t, path)); i < *sample; i++ {
		game := ending(firstGames(t, files[i%2], i/2+1)[i/2], solvedEmpties)
		leads := make([]string, game.Len()+1)
		for n := game.Len(); n >= 0; n-- {
			leads[n] = strconv.Itoa(blackLead(t, solver, game.Prefix(n).State()))
		}
		_, err := fmt.Fprintf(table, "%s\t%d\t%s\n", files[i%2], i/2+1, strings.Join(leads, " "))
		require.NoError(t, err)
	}
}

func blackLead(t *testing.T, solver *ai.Solver, s engine.State) int {
	t.Helper()
	solution, err := solver.Solve(t.Context(), s)
	require.NoError(t, err)
	return solution.Discs * (1 - 2*int(s.Player()))
}

// share counts the cases, and those of them in which something held.
type share struct{ held, cases int }

func (s *share) add(held bool) {
	if s.cases++; held {
		s.held++
	}
}

func (s share) percent() float64 { return 100 * float64(s.held) / float64(s.cases) }
func (s share) String() string   { return fmt.Sprintf("%d of %d (%.1f%%)", s.held, s.cases, s.percent()) }

func TestChargedMistakesAreRealAndLargeLossesAreFound(t *testing.T) {
	e := newEngine(t, engine.Size8)
	endings, leads := solvedGames(t)
	for _, effort := range []review.Effort{review.Fair, review.Full} {
		var right, losing, estimated, foundAll, found share
		for g, game := range endings {
			moves, err := review.Options{}.Game(t.Context(), e, game, effort, effort, nil)
			require.NoError(t, err)
			for i, m := range moves {
				loss := (leads[g][i] - leads[g][i+1]) * (1 - 2*int(m.Before.Player()))
				if game.Prefix(i + 1).State().Scores()[m.Before.Player().Opponent()] == 0 {
					continue
				}
				if m.Exact {
					assert.Equal(t, loss, m.Loss, "%v", m.Before)
				}
				if m.Mistake() {
					right.add(loss >= review.MistakeLoss)
					losing.add(loss > 0)
				}
				if m.Mistake() && !m.Exact {
					estimated.add(loss >= review.MistakeLoss)
				}
				if loss >= review.MistakeLoss {
					foundAll.add(m.Mistake())
				}
				if loss >= 6 {
					found.add(m.Mistake())
				}
			}
		}
		t.Logf("%v, %d games. Mistakes charged that are real: %v, of the unproven ones %v; that lose something: %v. Losses found, of 4 or more: %v; of 6 or more: %v",
			effort, len(endings), right, estimated, losing, foundAll, found)
		if effort == review.Full {
			// The bounds leave room for one miss in the usual small sample.
			assert.GreaterOrEqual(t, right.percent(), 90.0)
			assert.GreaterOrEqual(t, found.percent(), 85.0)
		}
	}
}
