package engine_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine"
)

func TestTournamentsGiveEmptyCellsToTheWinnerOfAFinishedGame(t *testing.T) {
	game, err := engine.Replay(engine.Size8, "e6f4e3f6g5d6e7f5c5")
	require.NoError(t, err)
	assert.Equal(t, [2]int{64, 0}, game.State().OfficialScores())
	assert.Equal(t, [2]int{4, 1}, game.Prefix(1).State().OfficialScores())

	board := slices.Repeat([]engine.Player{engine.Nobody}, 36)
	board[0], board[35] = engine.Black, engine.White
	drawn, err := engine.Setup(engine.Size6, board, engine.Black)
	require.NoError(t, err)
	assert.Equal(t, [2]int{18, 18}, drawn.OfficialScores())
}
