package engine_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"reversi/engine"
)

// Games on 8 × 8.
const (
	blackPasses      = "d3c3b3b2f5a3a1c1"
	blackPassesTwice = "e6f4e3d2c3d6f5d3c4b4b2b3c2a1f3e2a2b1f2c1c6a3a4a5d1b5"
	wipeout          = "e6f4e3f6g5d6e7f5c5"
)

var (
	sizes = []engine.Size{engine.Size6, engine.Size8}
	sides = []engine.Player{engine.Black, engine.White}
)

func replay(tb testing.TB, size engine.Size, transcript string) engine.Game {
	tb.Helper()
	game, err := engine.Replay(size, transcript)
	require.NoError(tb, err)
	return game
}

// draw returns the position of a diagram: one word a row, X for Black and O
// for White.
func draw(tb testing.TB, toMove engine.Player, diagram string) engine.State {
	tb.Helper()
	rows := strings.Fields(diagram)
	var board []engine.Player
	for _, symbol := range strings.Join(rows, "") {
		board = append(board, engine.Player(strings.IndexRune("XO", symbol)))
	}
	state, err := engine.Setup(engine.Size(len(rows)), board, toMove)
	require.NoError(tb, err)
	return state
}

func cell(tb testing.TB, s engine.State, square string) engine.Cell {
	tb.Helper()
	c, err := s.Size().ParseSquare(square)
	require.NoError(tb, err)
	return c
}

func play(tb testing.TB, s engine.State, square string) engine.State {
	tb.Helper()
	next, err := s.Play(cell(tb, s, square))
	require.NoError(tb, err)
	return next
}

func squares(s engine.State, cells []engine.Cell) string {
	names := make([]string, len(cells))
	for i, c := range cells {
		names[i] = s.Size().Square(c)
	}
	return strings.Join(names, " ")
}
