package report

import (
	"flag"
	"math"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine"
	"reversi/engine/internal/shareddata"
	"reversi/engine/record"
	"reversi/engine/review"
)

var realGames = flag.Int("games", 0, "how many tournament games to judge at the full effort too")

func TestLossesAgreeWithTheFullReview(t *testing.T) {
	if *realGames == 0 {
		t.Skip("takes several seconds a game: give -games")
	}
	file, err := os.Open(shareddata.Path(t, "games/WTH_2023.wtb"))
	require.NoError(t, err)
	defer file.Close()
	const apart = 97 // so that the games come from many tournaments
	e := newEngine(t, engine.Size8)
	var light, full []float64 // for each phase of each side
	var charged, confirmed int
	for game, err := range record.Read(file) {
		if err != nil || game.Number%apart != 0 {
			continue
		}
		judged, err := Judge(t.Context(), e, game.Game, false)
		require.NoError(t, err)
		moves, err := review.Options{}.Game(t.Context(), e, game.Game, review.Full, review.Full, nil)
		require.NoError(t, err)
		for i, loss := range judged {
			if loss.Discs >= review.MistakeLoss {
				if charged++; moves[i].Mistake() {
					confirmed++
				}
			}
		}
		light, full = append(light, byPhase(game.Game, judged)...), append(full, byPhase(game.Game, JudgementOf(moves))...)
		games := len(full) / 2 / len(phases)
		t.Logf("%d games: %.1f discs a side against %.1f; correlation by phase %.3f; %d of %d mistakes confirmed",
			games, 3*mean(light), 3*mean(full), correlation(light, full), confirmed, charged)
		if games == *realGames {
			break
		}
	}
	assert.Greater(t, correlation(light, full), 0.8)
}

func byPhase(game engine.Game, judged Judgement) (lost []float64) {
	for _, side := range count(game, 0, judged) {
		for _, phase := range phases {
			lost = append(lost, side.byPhase[phase])
		}
	}
	return lost
}

func correlation(a, b []float64) float64 {
	var ab, aa, bb float64
	for i := range a {
		x, y := a[i]-mean(a), b[i]-mean(b)
		ab, aa, bb = ab+x*y, aa+x*x, bb+y*y
	}
	return ab / math.Sqrt(aa*bb)
}
