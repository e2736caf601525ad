package counting

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"reversi/engine"
	"reversi/engine/endgame"
	"reversi/wasm/internal/drill/ending"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/news"
)

func TestOnlyAGameThrownAwayInItsLastMovesCallsForTheDrill(t *testing.T) {
	var a advice
	advised := func(game engine.Game, own engine.Player) bool {
		return a.lostAtTheEnd(&mode.Screen{Game: game, Players: news.Against(news.Computer, own)})
	}
	thrownAway := 0
	for seed := range uint64(20) {
		perfect := ending.Deal(seed, mostEmpties)
		winner, careless := perfect.State().Winner(), perfect.Prefix(0)
		if winner == engine.Nobody {
			continue
		}
		assert.False(t, advised(perfect, winner.Opponent()), "it was lost already")
		for !careless.State().Over() {
			move, _ := endgame.Best(careless.State())
			if careless.State().Player() == winner {
				move = careless.State().LegalMoves(winner)[0]
			}
			careless, _ = careless.Play(move)
		}
		lost := careless.State().Winner() == winner.Opponent()
		if assert.Equal(t, lost, advised(careless, winner)); lost {
			thrownAway++
		}
	}
	assert.Positive(t, thrownAway)
}
