package engine_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine"
)

func TestOnlyASideHasAnOpponent(t *testing.T) {
	assert.Equal(t, engine.White, engine.Black.Opponent())
	assert.Equal(t, engine.Black, engine.White.Opponent())
	assert.Equal(t, engine.Nobody, engine.Nobody.Opponent())
}

func TestSquaresRunRowByRowFromTheTopLeft(t *testing.T) {
	assert.Equal(t, "a1", engine.Size8.Square(0))
	assert.Equal(t, "h1", engine.Size8.Square(7))
	assert.Equal(t, "b2", engine.Size6.Square(7))
	assert.Equal(t, "f6", engine.Size6.Square(35))
}

func TestEveryCellComesBackFromItsNameInEitherCase(t *testing.T) {
	for _, size := range sizes {
		for c := range engine.Cell(size.Cells()) {
			assert.Equal(t, c, size.Cell(size.RowColumn(c)))
			for _, name := range []string{size.Square(c), strings.ToUpper(size.Square(c))} {
				parsed, err := size.ParseSquare(name)
				require.NoError(t, err)
				assert.Equal(t, c, parsed)
			}
		}
	}
}

func TestPlacesOffTheBoardHaveNoCellAndNoName(t *testing.T) {
	for _, at := range [][2]int{{-1, 0}, {1, -1}, {6, 0}, {0, 6}} {
		assert.Equal(t, engine.NoCell, engine.Size6.Cell(at[0], at[1]))
	}
	assert.Empty(t, engine.Size6.Square(36))
	assert.Empty(t, engine.Size6.Square(engine.NoCell))
}

func TestABadSquareIsToldApartFromOneOffTheBoard(t *testing.T) {
	for want, names := range map[error][]string{
		engine.ErrNotation: {"", "d", "d33", "3d", "dd", "33", "é", "@1", "[1", "a:", " 1"},
		engine.ErrOffBoard: {"g1", "a7", "a0", "z9"},
	} {
		for _, name := range names {
			c, err := engine.Size6.ParseSquare(name)
			assert.ErrorIs(t, err, want, "%q", name)
			assert.Equal(t, engine.NoCell, c)
		}
	}
}
