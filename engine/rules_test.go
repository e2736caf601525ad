package engine_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine"
)

func TestAMoveFlipsOnAllEightRays(t *testing.T) {
	before := draw(t, engine.Black, `
		X..X..X.
		.O.O.O..
		..OOO...
		XOO.OOOX
		..OOO...
		.O.O.O..
		X..O..O.
		...X...X`)
	after := play(t, before, "d4")
	assert.Equal(t, "b2 d2 f2 c3 d3 e3 b4 c4 e4 f4 g4 c5 d5 e5 b6 d6 f6 d7 g7", squares(after, after.Flipped()))
	assert.Equal(t, [2]int{28, 0}, after.Scores())
}

func TestAMoveFlipsOnlyUnbrokenRunsThatItCloses(t *testing.T) {
	for name, c := range map[string]struct{ diagram, move, flips string }{
		"no chain reaction":            {".OX... .O.... .X.... ...... ...... ......", "a1", "b1"},
		"no jump over an empty cell":   {".O.OX. O..... X..... ...... ...... ......", "a1", "a2"},
		"no jump over a friendly disc": {".OXOX. ...... ...... ...... ...... ......", "a1", "b1"},
		"the edge closes nothing":      {".OOOOO O..... X..... ...... ...... ......", "a1", "a2"},
		"no wrap to the next row":      {".....O X...O. ....X. ...... ...... ......", "e1", "e2"},
		"no wrap to the row before":    {".....X O..... .O.... .X.... ...... ......", "b2", "b3"},
		"no wrap on 8 × 8":             {".......O X.....O. ......X." + strings.Repeat(" ........", 5), "g1", "g2"},
		"the longest run":              {".OOOOOOX" + strings.Repeat(" ........", 7), "a1", "b1 c1 d1 e1 f1 g1"},
	} {
		t.Run(name, func(t *testing.T) {
			after := play(t, draw(t, engine.Black, c.diagram), c.move)
			assert.Equal(t, c.flips, squares(after, after.Flipped()))
		})
	}
}

func TestAPlayerWithoutAMovePassesInsideTheMoveThatCausedIt(t *testing.T) {
	state := replay(t, engine.Size8, blackPasses).State()
	assert.Equal(t, engine.White, state.At(state.Last()))
	assert.Equal(t, engine.White, state.Player())
	assert.Equal(t, engine.Black, state.Passed())
	assert.Equal(t, 8, state.Moves(), "a pass is not counted")

	assert.Equal(t, engine.Nobody, play(t, state, "f6").Passed())
}

func TestTheSameSideCanPassTwiceRunning(t *testing.T) {
	game := replay(t, engine.Size8, blackPassesTwice)
	for moves, passed := range map[int]engine.Player{23: engine.Nobody, 24: engine.Black, 25: engine.Black, 26: engine.Nobody} {
		assert.Equal(t, passed, game.Prefix(moves).State().Passed(), "after %d moves", moves)
	}
}

func TestNobodyPassesByChoice(t *testing.T) {
	_, err := replay(t, engine.Size8, "").State().Play(engine.NoCell)
	assert.ErrorIs(t, err, engine.ErrOffBoard)
}

func TestTheGameEndsWhenNeitherSideCanMove(t *testing.T) {
	before := draw(t, engine.Black, ".OX... ...... ...... ...... ...... .....O")
	require.False(t, before.Over())
	after := play(t, before, "a1")
	assert.True(t, after.Over())
	assert.Equal(t, 32, after.Empties())
	assert.Equal(t, engine.Nobody, after.Passed(), "the end is not a pass")
}

func TestTheScoreCountsDiscsAndNotEmptyCells(t *testing.T) {
	for _, c := range []struct {
		lastRow string
		scores  [2]int
		winner  engine.Player
	}{
		{"OO....", [2]int{3, 2}, engine.Black},
		{"OOO...", [2]int{3, 3}, engine.Nobody},
		{"OOOO..", [2]int{3, 4}, engine.White},
	} {
		end := play(t, draw(t, engine.Black, ".OX... ...... ...... ...... ...... "+c.lastRow), "a1")
		require.True(t, end.Over())
		assert.Equal(t, c.scores, end.Scores())
		assert.Equal(t, c.winner, end.Winner())
	}
}

func TestCapturesAndLegalMovesAnswerForEitherPlayer(t *testing.T) {
	s := replay(t, engine.Size8, "").State()
	assert.Equal(t, "d3 c4 f5 e6", squares(s, s.LegalMoves(engine.Black)))
	assert.Equal(t, "e3 f4 c5 d6", squares(s, s.LegalMoves(engine.White)))
	assert.Equal(t, "d4", squares(s, s.Captures(engine.Black, cell(t, s, "d3"))))
	assert.Equal(t, "e4", squares(s, s.Captures(engine.White, cell(t, s, "e3"))))
}

func TestThereIsNothingToCaptureOffTheBoardOrForNobody(t *testing.T) {
	s := replay(t, engine.Size8, "").State()
	d3 := cell(t, s, "d3")
	for _, c := range []engine.Cell{engine.NoCell, d3 + 64, d3 - 64} {
		assert.Empty(t, s.Captures(engine.Black, c))
	}
	for _, p := range []engine.Player{engine.Nobody, 2} {
		assert.Empty(t, s.Captures(p, d3))
		assert.Empty(t, s.LegalMoves(p))
	}
}

func TestAFinishedGameHasNoLegalMoveAndNoCapture(t *testing.T) {
	end := replay(t, engine.Size8, wipeout).State()
	for _, p := range sides {
		assert.Empty(t, end.LegalMoves(p))
		for c := range engine.Cell(64) {
			assert.Empty(t, end.Captures(p, c))
		}
	}
}

func TestARefusedMoveSaysWhyAndChangesNothing(t *testing.T) {
	small, large := replay(t, engine.Size6, "c2"), replay(t, engine.Size8, "d3")
	for _, c := range []struct {
		game engine.Game
		cell engine.Cell
		want error
	}{
		{large, -1, engine.ErrOffBoard},
		{large, 64, engine.ErrOffBoard},
		{large, 256 + 18, engine.ErrOffBoard}, // legal if cut to a byte
		{small, 36, engine.ErrOffBoard},
		{large, 19, engine.ErrOccupied},
		{large, 36, engine.ErrOccupied},
		{large, 0, engine.ErrNoFlip},
		{large, 37, engine.ErrNoFlip}, // legal for the other side
		{replay(t, engine.Size8, wipeout), 0, engine.ErrGameOver},
		{engine.Game{}, 0, engine.ErrOffBoard},
	} {
		state, err := c.game.State().Play(c.cell)
		assert.ErrorIs(t, err, c.want)
		assert.Equal(t, c.game.State(), state)

		game, err := c.game.Play(c.cell)
		assert.ErrorIs(t, err, c.want)
		assert.Equal(t, c.game, game)
	}
}
