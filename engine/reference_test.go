package engine_test

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine"
	"reversi/engine/internal/shareddata"
)

// replayRow plays a row of a table of games and checks its result.
func replayRow(t *testing.T, row shareddata.Row, over bool) engine.State {
	t.Helper()
	game, err := engine.Replay(engine.Size(row.Int(t, "size")), row["moves"])
	require.NoError(t, err, row)
	state := game.State()
	black, white := row.Int(t, "black"), row.Int(t, "white")
	winner := engine.Nobody
	if over && black > white {
		winner = engine.Black
	} else if over && white > black {
		winner = engine.White
	}
	require.Equal(t, [2]int{black, white}, state.Scores(), row)
	require.Equal(t, over, state.Over(), row)
	require.Equal(t, winner, state.Winner(), row)
	require.Equal(t, row["moves"], game.Transcript())
	return state
}

func TestKnownGamesGiveTheirResults(t *testing.T) {
	names := map[engine.Player]string{engine.Nobody: "nobody", engine.Black: "black", engine.White: "white"}
	for _, row := range shareddata.ReadTSV(t, "../testdata/games.tsv") {
		t.Run(row["name"], func(t *testing.T) {
			state := replayRow(t, row, row["over"] == "yes")
			assert.Equal(t, row["passed"], names[state.Passed()])
		})
	}
}

func TestRecordedGamesGiveTheirResults(t *testing.T) {
	tables, err := filepath.Glob(filepath.Join(shareddata.Path(t, "records"), "*", "expected.tsv"))
	require.NoError(t, err)
	games := 0
	for _, table := range tables {
		for _, row := range shareddata.ReadTSV(t, table) {
			if row["start"] == "standard" && row["size"] != "4" {
				replayRow(t, row, row["finished"] == "yes")
				games++
			}
		}
	}
	assert.Positive(t, games)
	t.Logf("%d games from %d tables", games, len(tables))
}

// perft counts the leaves of the game tree as the published tables do: a
// forced pass uses up a ply, and a game that ends early is one leaf.
func perft(tb testing.TB, s engine.State, depth int) int {
	if s.Passed() != engine.Nobody {
		depth--
	}
	if depth <= 0 || s.Over() {
		return 1
	}
	leaves := 0
	for _, c := range s.LegalMoves(s.Player()) {
		next, err := s.Play(c)
		if err != nil {
			require.NoError(tb, err)
		}
		leaves += perft(tb, next, depth-1)
	}
	return leaves
}

func TestTheGameTreeHasThePublishedNumberOfLeaves(t *testing.T) {
	const deepest = 9
	checked := 0
	for _, row := range shareddata.ReadTSV(t, shareddata.Path(t, "perft.tsv")) {
		if depth := row.Int(t, "depth"); depth <= deepest {
			start := replay(t, engine.Size(row.Int(t, "size")), "").State()
			assert.Equal(t, row.Int(t, "leaves"), perft(t, start, depth), row)
			checked++
		}
	}
	assert.Equal(t, deepest*len(sizes), checked)
}

func BenchmarkPerft(b *testing.B) {
	start := replay(b, engine.Size8, "").State()
	leaves := 0
	for b.Loop() {
		leaves += perft(b, start, 7)
	}
	b.ReportMetric(float64(leaves)/b.Elapsed().Seconds(), "leaves/s")
}

// The page does this for every snapshot of a room.
func BenchmarkReplayAWholeGame(b *testing.B) {
	game := replay(b, engine.Size8, "")
	for s := game.State(); !s.Over(); s = game.State() {
		game, _ = game.Play(s.LegalMoves(s.Player())[0])
	}
	require.Equal(b, 60, game.Len())
	transcript := game.Transcript()
	for b.Loop() {
		if _, err := engine.Replay(engine.Size8, transcript); err != nil {
			b.Fatal(err)
		}
	}
}
