package engine_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine"
)

func TestTheBoardGivesAnOutcomeOnlyAtTheEnd(t *testing.T) {
	game, err := engine.Replay(engine.Size8, "e6f4e3f6g5d6e7f5c5")
	require.NoError(t, err)
	assert.Equal(t, engine.Outcome{Winner: engine.Black, Ending: engine.OnBoard}, game.State().Outcome())
	assert.True(t, game.State().Outcome().Over())
	assert.Zero(t, game.Prefix(8).State().Outcome())
	assert.False(t, engine.Outcome{}.Over())
}

func TestAForfeitHasAWinnerAndIsNotReachedOnTheBoard(t *testing.T) {
	assert.True(t, engine.Outcome{Winner: engine.White, Ending: engine.Resignation}.Forfeit())
	assert.True(t, engine.Outcome{Winner: engine.Black, Ending: engine.OutOfTime}.Forfeit())
	assert.False(t, engine.Outcome{Winner: engine.Black, Ending: engine.OnBoard}.Forfeit())
	assert.False(t, engine.Outcome{Winner: engine.Nobody, Ending: engine.OutOfTime}.Forfeit())
}
