package opening_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine"
	"reversi/engine/internal/shareddata"
	"reversi/engine/opening"
	"reversi/engine/record"
)

func replay(tb testing.TB, transcript string) engine.Game {
	tb.Helper()
	game, err := engine.Replay(engine.Size8, transcript)
	require.NoError(tb, err)
	return game
}

func turned(game engine.Game, y engine.Symmetry) engine.Game {
	start := game.Prefix(0).State()
	image := engine.GameFrom(start.Position().Transform(y).State())
	for _, cell := range game.Moves() {
		image, _ = image.Play(y.Cell(start.Size(), cell))
	}
	return image
}

func TestAGameHasTheNameOfItsLastNamedPosition(t *testing.T) {
	for transcript, want := range map[string]string{
		"": "", "f5": "", "f5d6": "Perpendicular Opening", "f5d6c3": "Perpendicular Opening",
		"f5d6c3d3c4": "Tiger", "d3c5f6f5e6": "Tiger", "f5d6c3d3c4b3c2": "Aubrey / Tanaka",
		"f5d6c4d3c3": "Tiger", // by another order
	} {
		assert.Equal(t, want, opening.Name(replay(t, transcript)), transcript)
	}
	assert.Equal(t, "Tiger", opening.Name(engine.GameFrom(replay(t, "f5d6c3d3c4").State().Position().State())))
	assert.Empty(t, opening.Name(engine.Game{}))
}

func TestEveryCustomaryNameIsFoundInEveryOrientation(t *testing.T) {
	list, err := os.ReadFile(shareddata.Path(t, "openings/names.txt"))
	require.NoError(t, err)
	for _, line := range strings.Split(strings.TrimSpace(string(list)), "\n")[1:] {
		moves, name, _ := strings.Cut(line, " ")
		for _, y := range engine.Symmetries() {
			assert.Equal(t, strings.TrimSpace(name), opening.Name(turned(replay(t, moves), y)), moves)
		}
	}
}

func TestTheExplorerAgreesWithReplayingEveryGame(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var (
		explorer opening.Explorer
		games    []engine.Game
	)
	canonical := func(game engine.Game) engine.Position {
		position, _ := game.State().Position().Canonical()
		return position
	}
	for range 200 {
		game, _ := engine.NewGame([]engine.Size{engine.Size8, engine.Size6}[random.IntN(2)])
		if len(games) > 0 && random.IntN(4) > 0 {
			game = games[random.IntN(len(games))].Prefix(random.IntN(60))
		}
		for moves := random.IntN(120); moves > 0 && !game.State().Over(); moves-- {
			legal := game.State().LegalMoves(game.State().Player())
			game, _ = game.Play(legal[random.IntN(len(legal))])
		}
		games = append(games, turned(game, engine.Symmetries()[random.IntN(8)]))
		require.NoError(t, explorer.Add(games[len(games)-1], game.State().Outcome()))
	}
	for range 200 {
		asked := games[random.IntN(len(games))].Prefix(random.IntN(1 + random.IntN(90)))
		var through []int
		want, got := map[engine.Position][2]int32{}, map[engine.Position][2]int32{}
		for i, game := range games {
			if canonical(game.Prefix(asked.Len())) != canonical(asked) {
				continue
			}
			if through = append(through, i); game.Len() > asked.Len() {
				tally := want[canonical(game.Prefix(asked.Len()+1))]
				if tally[0]++; game.State().Winner() == engine.White {
					tally[1]++
				}
				want[canonical(game.Prefix(asked.Len()+1))] = tally
			}
		}
		found, moves := explorer.At(asked.State().Position())
		for _, move := range moves {
			next, err := asked.Play(move.Cell)
			require.NoError(t, err)
			got[canonical(next)] = [2]int32{move.Games, move.Wins[engine.White]}
		}
		require.Equal(t, through, found)
		require.Equal(t, want, got)
	}
}

func TestTheExplorerRefusesAGamePastItsLimit(t *testing.T) {
	var explorer opening.Explorer
	game := replay(t, "f5")
	for range opening.MaxGames {
		if err := explorer.Add(game, engine.Outcome{}); err != nil {
			t.Fatal(err)
		}
	}
	require.ErrorContains(t, explorer.Add(game, engine.Outcome{}), "200,000 games")
}

func Example() {
	var explorer opening.Explorer
	for _, moves := range []string{"f5d6c3", "d3c5f6", "f5f6e6"} {
		game, _ := engine.Replay(engine.Size8, moves)
		_ = explorer.Add(game, engine.Outcome{Winner: engine.White, Ending: engine.Resignation})
	}
	game, _ := engine.Replay(engine.Size8, "f5")
	_, moves := explorer.At(game.State().Position())
	for _, move := range moves {
		next, _ := game.Play(move.Cell)
		fmt.Println(next.Transcript(), move.Games, move.Wins, opening.Name(next))
	}
	// Output:
	// f5d6 2 [0 2] Perpendicular Opening
	// f5f6 1 [0 1] Diagonal Opening
}

// BenchmarkExplorer asks about every position of a main-line game, with all the
// tournament games open.
func BenchmarkExplorer(b *testing.B) {
	files, err := filepath.Glob(filepath.Join(shareddata.Path(b, "games"), "*.wtb"))
	require.NoError(b, err)
	var (
		explorer opening.Explorer
		asked    engine.Game
		slowest  time.Duration
	)
	for _, file := range files {
		content, err := os.ReadFile(file)
		require.NoError(b, err)
		for game, err := range record.Read(bytes.NewReader(content)) {
			require.NoError(b, err)
			require.NoError(b, explorer.Add(game.Game, game.Outcome()))
			asked = game.Game
		}
	}
	for i := 0; b.Loop(); i++ {
		began := time.Now()
		explorer.At(asked.Prefix(i % 61).State().Position())
		slowest = max(slowest, time.Since(began))
	}
	all, _ := explorer.At(asked.Prefix(0).State().Position())
	b.ReportMetric(float64(len(all)), "games")
	b.ReportMetric(slowest.Seconds()*1000, "slowest-ms")
}
