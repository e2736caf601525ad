package engine_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine"
)

func TestOnlyBoardsOfSixAndEightExist(t *testing.T) {
	for _, size := range []engine.Size{-8, 0, 4, 5, 7, 9, 10, 256 + 8} {
		_, err := engine.Initial(size)
		assert.ErrorIs(t, err, engine.ErrSize)
		_, err = engine.Replay(size, "d3")
		assert.ErrorIs(t, err, engine.ErrSize)
		_, err = engine.Setup(size, make([]engine.Player, size*size), engine.Black)
		assert.ErrorIs(t, err, engine.ErrSize)
	}
}

func TestFourDiscsStartCrossedInTheCentreAndBlackMovesFirst(t *testing.T) {
	for size, diagram := range map[engine.Size]string{
		engine.Size6: "...... ...... ..OX.. ..XO.. ...... ......",
		engine.Size8: "........ ........ ........ ...OX... ...XO... ........ ........ ........",
	} {
		start, err := engine.Initial(size)
		require.NoError(t, err)
		assert.Equal(t, draw(t, engine.Black, diagram), start)
		assert.Equal(t, engine.Player(0), start.Player())
		assert.Equal(t, engine.NoCell, start.Last())
		assert.Empty(t, start.Flipped())
	}
}

func TestAStateTellsItsPositionAndWhatTheLastMoveDid(t *testing.T) {
	s := replay(t, engine.Size6, "c2").State()
	assert.Equal(t, engine.Size6, s.Size())
	assert.Equal(t, []engine.Player{
		-1, -1, -1, -1, -1, -1,
		-1, -1, +0, -1, -1, -1,
		-1, -1, +0, +0, -1, -1,
		-1, -1, +0, +1, -1, -1,
		-1, -1, -1, -1, -1, -1,
		-1, -1, -1, -1, -1, -1,
	}, s.Board())
	assert.Equal(t, engine.White, s.Player())
	assert.Equal(t, [2]int{4, 1}, s.Scores())
	assert.Equal(t, 31, s.Empties())
	assert.Equal(t, 1, s.Moves())
	assert.Equal(t, engine.Cell(8), s.Last())
	assert.Equal(t, []engine.Cell{14}, s.Flipped())
	assert.Equal(t, engine.Nobody, s.Passed())
	assert.False(t, s.Over())
	assert.Equal(t, engine.Nobody, s.Winner(), "leading is not winning")
	assert.Equal(t, engine.Nobody, s.At(engine.NoCell))
	assert.Equal(t, engine.Nobody, s.At(36))
}

func TestStatesAreImmutable(t *testing.T) {
	s := replay(t, engine.Size8, "d3").State()
	board, flipped := slices.Clone(s.Board()), slices.Clone(s.Flipped())
	play(t, s, "c3")
	clear(s.Board())
	clear(s.Flipped())
	assert.Equal(t, board, s.Board())
	assert.Equal(t, flipped, s.Flipped())

	given := s.Board()
	copied, err := engine.Setup(engine.Size8, given, engine.White)
	require.NoError(t, err)
	clear(given)
	assert.Equal(t, board, copied.Board())
}

func TestSetupPassesForASideThatCannotMove(t *testing.T) {
	s := draw(t, engine.White, "XO.... ...... ...... ...... ...... ......")
	assert.Equal(t, engine.Black, s.Player())
	assert.Equal(t, engine.White, s.Passed())
	assert.Zero(t, s.Moves())
}

func TestSetupRefusesWhatIsNotAPosition(t *testing.T) {
	board := replay(t, engine.Size6, "").State().Board()
	for name, c := range map[string]struct {
		board  []engine.Player
		player engine.Player
	}{
		"no board":        {nil, engine.Black},
		"a cell short":    {board[1:], engine.Black},
		"a cell too many": {append(slices.Clone(board), engine.Nobody), engine.Black},
		"a third colour":  {append(slices.Clone(board[1:]), 2), engine.Black},
		"nobody to move":  {board, engine.Nobody},
		"a third player":  {board, 2},
	} {
		_, err := engine.Setup(engine.Size6, c.board, c.player)
		assert.ErrorIs(t, err, engine.ErrPosition, name)
	}
}

func TestTheZeroStateHasNoCells(t *testing.T) {
	var s engine.State
	assert.Empty(t, s.Board())
	assert.Empty(t, s.LegalMoves(engine.Black))
	assert.Empty(t, s.Captures(engine.Black, 0))
	assert.Equal(t, engine.NoCell, s.Last())
}
