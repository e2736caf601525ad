package engine_test

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine"
)

func positionAfter(t *testing.T, size engine.Size, transcript string) engine.Position {
	t.Helper()
	game, err := engine.Replay(size, transcript)
	require.NoError(t, err)
	return game.State().Position()
}

func TestMoveOrdersThatMeetGiveEqualPositions(t *testing.T) {
	one, other := positionAfter(t, engine.Size8, "d3c3c4e3"), positionAfter(t, engine.Size8, "c4c3d3e3")
	assert.Len(t, map[engine.Position]bool{one: true, other: true}, 1)
	assert.NotEqual(t, one, positionAfter(t, engine.Size8, "d3c3c4c5"))
}

func TestAPositionKeepsTheTurnAfterAPassAndTheEnd(t *testing.T) {
	assert.Equal(t, engine.White, positionAfter(t, engine.Size8, "d3c3b3b2f5a3a1c1").State().Player())
	over := positionAfter(t, engine.Size8, "e6f4e3f6g5d6e7f5c5")
	assert.True(t, over.State().Over())
	assert.Equal(t, over, over.State().Position())
	assert.Equal(t, engine.State{}, engine.Position{}.State())
}

func TestEachSymmetryTakesACellWhereItsNameSays(t *testing.T) {
	var got []string
	for _, y := range engine.Symmetries() {
		got = append(got, y.String()+" "+engine.Size8.Square(y.Cell(engine.Size8, 1))+" "+engine.Size6.Square(y.Cell(engine.Size6, 1)))
		assert.Equal(t, engine.NoCell, y.Cell(engine.Size6, 36))
	}
	assert.Equal(t, []string{
		"identity b1 b1", "mirror columns g1 e1", "mirror rows b8 b6", "half turn g8 e6",
		"mirror diagonal a2 a2", "turn left a7 a5", "turn right h2 f2", "mirror antidiagonal h7 f5",
	}, got)
}

func TestImagesOfAGamePlayAlikeAndShareACanonicalForm(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, size := range []engine.Size{engine.Size6, engine.Size8} {
		for s, _ := engine.Initial(size); !s.Over(); {
			p, moves := s.Position(), s.LegalMoves(s.Player())
			canonical, to := p.Canonical()
			require.Equal(t, canonical, p.Transform(to))
			move := moves[random.IntN(len(moves))]
			s, _ = s.Play(move)
			for _, y := range engine.Symmetries() {
				image := p.Transform(y)
				same, _ := image.Canonical()
				require.Equal(t, canonical, same)
				require.Equal(t, p, image.Transform(y.Inverse()))
				next, err := image.State().Play(y.Cell(size, move))
				require.NoError(t, err)
				require.Equal(t, s.Position().Transform(y), next.Position())
			}
		}
	}
}
