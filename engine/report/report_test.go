package report

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine"
	"reversi/engine/internal/fact"
	"reversi/engine/review"
)

const tiger, cow = "f5d6c3d3c4", "f5f6e6f4e3"

func gameOf(t *testing.T, number int, moves, date string, side engine.Player, judgement string) Game {
	t.Helper()
	start, err := engine.Initial(engine.Size8)
	require.NoError(t, err)
	judged, err := ParseJudgement(judgement)
	require.NoError(t, err)
	return Game{Number: number, Start: start.Position(), Moves: moves, Date: date, Side: side, Judgement: judged}
}

func TestEachFigureHasItsMeanItsRangeAndItsGames(t *testing.T) {
	r := New([]Game{
		gameOf(t, 1, tiger, "2024-03-17", engine.Black, ".1.2..."),
		gameOf(t, 2, tiger, "2024-03-02", engine.White, "3.6x-square..2.."),
		gameOf(t, 3, cow, "2023", engine.Black, "..5.."+"9c-square."),
		gameOf(t, 4, cow, "", engine.Black, ""),
		gameOf(t, 5, cow, "", engine.Black, "9.9."),
	})
	// The losses are 2, 8 and 14, with a standard error of 6/√3. Student's t is 4.303.
	assert.Equal(t, Figure{Lost: Estimate{8, 0, 22.9}, Usual: Estimate{1.3, 0, 5.1}, Games: []int{3, 2, 1}, TooFew: true}, r.Overall)
	assert.True(t, r.TooFew)
	type row struct {
		name  string
		lost  float64
		games []int
	}
	var rows []row
	for _, f := range slices.Concat(r.Phases, r.Kinds, r.Openings, r.Colours, r.Months) {
		rows = append(rows, row{f.Name, f.Lost.Mean, f.Games})
	}
	assert.Equal(t, []row{
		{Opening, 8, []int{3, 2, 1}}, {"risky-cells", 5, []int{3, 2}}, {Unexplained, 1.7, []int{3}},
		{"Tiger", 5, []int{2, 1}}, {"Cow", 14, []int{3}}, {"black", 8, []int{3, 1}}, {"white", 8, []int{2}},
		{"2023", 14, []int{3}}, {"2024-03", 5, []int{2, 1}},
	}, rows)
	assert.Equal(t, fact.CSquare, r.Kinds[0].Reason)
}

func TestImposedMovesCostNothingAndNameNoOpening(t *testing.T) {
	game := gameOf(t, 1, tiger, "", engine.Black, "9greedy.9.9.9.1.")
	game.Imposed = 4
	r := New([]Game{game})
	assert.Equal(t, [2]float64{1, 0}, [2]float64{r.Overall.Lost.Mean, r.Overall.Usual.Mean})
	assert.Empty(t, slices.Concat(r.Kinds, r.Openings))
}

func TestAWeaknessNeedsEnoughGamesAndMoreThanAStrongerOpponent(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	weak := func(n, corners, edges int) []string {
		var games []Game
		for i := range n {
			game := gameOf(t, i, tiger, "", engine.Black, "")
			loss := func(times int, reason review.Kind) Loss { return Loss{times * (4 + random.IntN(3)), reason} }
			game.Judgement = Judgement{loss(corners, fact.GivesCorner), loss(1, fact.GivesCorner), loss(edges, fact.LosesEdge), loss(1, fact.LosesEdge), {}}
			games = append(games, game)
		}
		r := New(games)
		return weaknesses(r.Kinds, r.Phases)
	}
	assert.Equal(t, []string{"gives-corners"}, weak(FewestForWeakness, 4, 1))
	assert.Empty(t, weak(FewestForWeakness-1, 4, 1))
	assert.Empty(t, weak(100, 4, 4), "a player who is worse at everything alike")
}

func TestStudentsQuantilesAreThoseOfTheTables(t *testing.T) {
	for freedom, want := range map[int][]float64{1: {12.706, 63.657}, 4: {2.776, 4.604}, 30: {2.042, 2.750}, 1000: {1.962, 2.581}} {
		assert.InDeltaSlice(t, want, []float64{studentQuantile(0.025, freedom), studentQuantile(0.005, freedom)}, 0.002)
	}
}

func TestEveryReasonBelongsToOneKind(t *testing.T) {
	var reasons []review.Kind
	for _, kind := range kinds {
		reasons = append(reasons, kind.reasons...)
	}
	assert.ElementsMatch(t, fact.Kinds(), reasons)
}

func TestAJudgementIsTheSameWhateverCameBeforeAndSurvivesAsText(t *testing.T) {
	e := newEngine(t, engine.Size6)
	last := madeUpGames(t, e, opensACorner, 3, 1)[2]
	game, err := last.Replay()
	require.NoError(t, err)
	e.Clear()
	fresh, err := Judge(t.Context(), e, game, false)
	require.NoError(t, err)
	read, err := ParseJudgement(last.Judgement.String())
	require.NoError(t, err)
	assert.Equal(t, fresh, read)
	for _, text := range []string{"3", "x-square.", "999.", "-1."} {
		_, err := ParseJudgement(text)
		assert.Error(t, err, text)
	}
}

func TestChooseTakesThePlayersLatestGamesOnce(t *testing.T) {
	games := []Game{
		{Number: 1, Names: [2]string{"Zoé Roy", "Ann"}, Date: "2024-05-01", Moves: tiger},
		{Number: 2, Names: [2]string{"Ann", "ROY, Zoe"}, Date: "2024-06", Moves: cow},
		{Number: 3, Names: [2]string{"zoe roy", "Ann"}, Date: "2024-05-01", Moves: tiger},
		{Number: 4, Names: [2]string{"Zozo", "Bob"}, Date: "31/12/2024", Moves: tiger},
		{Number: 5, Names: [2]string{"Zozo", "Zoé Roy"}, Moves: tiger},
		{Number: 6, Names: [2]string{"Ann", "Bob"}, Moves: tiger},
		{Number: 7, Names: [2]string{"Zozo", "Bob"}, Moves: cow, Imposed: 5},
	}
	chosen, found := Choose(games, []string{"Roy Zoe", "zozo"}, 2)
	assert.Equal(t, 3, found)
	all, _ := Choose(games, []string{"Roy Zoe", "zozo"}, found)
	assert.Equal(t, "2024", all[2].Date, "a date in another form keeps its year")
	require.Len(t, chosen, 2)
	assert.Equal(t, [4]int{2, int(engine.White), 3, int(engine.Black)}, [4]int{chosen[0].Number, int(chosen[0].Side), chosen[1].Number, int(chosen[1].Side)})
}
