package engine_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine"
)

func TestUndoRestoresEveryStateFromTheEndToTheStart(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 0))
	passes := 0
	for i := range 100 {
		game := replay(t, sizes[i%2], "")
		var before []engine.State
		var err error
		for s := game.State(); !s.Over(); s = game.State() {
			before = append(before, s)
			legal := s.LegalMoves(s.Player())
			game, err = game.Play(legal[random.IntN(len(legal))])
			require.NoError(t, err)
		}
		require.Equal(t, game, replay(t, sizes[i%2], game.Transcript()))
		for n := len(before) - 1; n >= 0; n-- {
			game, err = game.Undo()
			require.NoError(t, err)
			require.Equal(t, before[n], game.State())
			require.Equal(t, n, game.Len())
			if game.State().Passed() != engine.Nobody {
				passes++
			}
		}
	}
	assert.Positive(t, passes, "the games must hold passes")
}

func TestUndoAcrossAPassTakesBackOneDisc(t *testing.T) {
	game, err := replay(t, engine.Size8, blackPasses+"f6").Undo()
	require.NoError(t, err)
	assert.Equal(t, blackPasses, game.Transcript())
	assert.Equal(t, engine.White, game.State().Player())
	assert.Equal(t, engine.Black, game.State().Passed())

	game, err = game.Undo()
	require.NoError(t, err)
	assert.Equal(t, engine.White, game.State().Player())
	assert.Equal(t, engine.Nobody, game.State().Passed())
}

func TestThereIsNothingToUndoAtTheStart(t *testing.T) {
	start := replay(t, engine.Size8, "")
	game, err := start.Undo()
	assert.ErrorIs(t, err, engine.ErrNoUndo)
	assert.Equal(t, start, game)
}

func TestAPrefixIsTheGameAfterItsFirstMoves(t *testing.T) {
	game := replay(t, engine.Size8, blackPassesTwice)
	for n := -1; n <= 28; n++ {
		kept := max(0, min(n, 26))
		assert.Equal(t, replay(t, engine.Size8, blackPassesTwice[:2*kept]), game.Prefix(n), "prefix %d", n)
	}
}

func TestBranchesLeaveEachOtherAlone(t *testing.T) {
	trunk := replay(t, engine.Size8, "f5")
	left, err := trunk.PlayTranscript("d6c3")
	require.NoError(t, err)
	right, err := trunk.PlayTranscript("f6e6")
	require.NoError(t, err)
	clear(left.Moves())

	assert.Equal(t, "f5", trunk.Transcript())
	assert.Equal(t, "f5d6c3", left.Transcript())
	assert.Equal(t, []engine.Cell{37, 45, 44}, right.Moves())
}

func TestAGameFromAPositionCountsOnlyItsOwnMoves(t *testing.T) {
	start := replay(t, engine.Size8, "f5d6").State()
	game, err := engine.GameFrom(start).PlayTranscript("c3d3")
	require.NoError(t, err)
	assert.Equal(t, 2, game.Len())
	assert.Equal(t, "c3d3", game.Transcript())
	assert.Equal(t, "c3", game.Prefix(1).Transcript())
	assert.Equal(t, start, game.Prefix(0).State())
}

func TestTranscriptsAreReadInEitherCaseAndWrittenInLowercase(t *testing.T) {
	assert.Equal(t, wipeout, replay(t, engine.Size8, strings.ToUpper(wipeout)).Transcript())
}

func TestARefusedTranscriptNamesItsMoveAndPlaysNothing(t *testing.T) {
	start := replay(t, engine.Size8, "")
	for transcript, want := range map[string]engine.MoveError{
		"a1":               {Number: 1, Square: "a1", Err: engine.ErrNoFlip},
		"f5F5":             {Number: 2, Square: "F5", Err: engine.ErrOccupied},
		"f5i9":             {Number: 2, Square: "i9", Err: engine.ErrOffBoard},
		"f5d6c":            {Number: 3, Square: "c", Err: engine.ErrNotation},
		blackPasses + "--": {Number: 9, Square: "--", Err: engine.ErrNotation},
		wipeout + "a1":     {Number: 10, Square: "a1", Err: engine.ErrGameOver},
	} {
		game, err := start.PlayTranscript(transcript)
		assert.Equal(t, &want, err)
		assert.ErrorIs(t, err, want.Err)
		assert.Equal(t, start, game)
	}
}
