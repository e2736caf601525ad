package app_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine"
	"reversi/engine/tree"
	"reversi/wasm/internal/job"
	"reversi/wasm/internal/scenario"
	"reversi/wasm/internal/ui"
)

// answer replies to the first open request in the worker's place.
func answer(tab *scenario.Tab, values func(job.Request) []job.Value) {
	request := tab.TakeRequest()
	tab.Send(ui.WorkerReplied{Message: job.Reply{ID: request.ID, Verdict: job.Verdict{Values: values(request)}}.Encode()})
}

func TestASelectiveValueIsNeverShownAsProven(t *testing.T) {
	const moves = "d3c3c4e3f2c6d6c7d2b4f3e1a4c5d7e8f4e2b6g2b3b5b7e6f1a8c8a6a7a2c2g3f5b2g1h1"
	tab := scenario.NewTab(t).Run("open #analysis="+moves, "worker answers")
	const empties = 60 - len(moves)/2
	for range 3 * len(tab.Marked("data-value")) {
		answer(tab, func(r job.Request) []job.Value {
			return []job.Value{{Move: r.Move, Discs: 2, Depth: empties, Certainty: 98}}
		})
	}
	tab.Run("marked data-proven -", "in panel 98% sure", "not shows With best play")
}

func TestWhatTheSearchLearnsCorrectsTheReview(t *testing.T) {
	tab := scenario.NewTab(t).Run("open #game=f5d6c3d3c4", "worker answers", "press Previous move", "worker answers", "not in panel loses about")
	played, err := engine.Size8.ParseSquare("c4")
	require.NoError(t, err)
	for range 200 {
		if strings.Contains(tab.Shown(), "c4 loses about 20 discs") {
			break
		}
		if tab.Requests()[len(tab.Requests())-1].Kind == job.Rejudge {
			tab.Run("worker answers")
			continue
		}
		answer(tab, func(r job.Request) []job.Value {
			value := job.Value{Move: r.Move, Depth: 40, Line: []engine.Cell{r.Move}}
			if r.Move == played {
				value.Discs = -20
			}
			return []job.Value{value}
		})
	}
	tab.Run("in panel c4 loses about 20 discs", "press Last position", "in story Move 5, c4: lost about 20 discs")
	tab.Run("press Previous move")
	assert.Equal(t, "-20", tab.CellAttribute("c4", "data-value"))
}

func TestATreePastALimitIsToldAndKept(t *testing.T) {
	tab := scenario.NewTab(t).Run("open #analysis=f5d6", "press Comment")
	tab.Fill("Your comment", "long "+strings.Repeat("x", 8000)).Run(
		"press Save", "hears too large for a link * download a file", "address #analysis=f5d6", "in panel long xxx", "press Comment")
	tab.Fill("Your comment", strings.Repeat("y", tree.MaxCommentBytes+1)).Run(
		"press Save", "hears too much for one analysis", "dialog Comment", "press Cancel", "in panel long xxx")
}

func TestTheEmptiestPositionIsAnalysed(t *testing.T) {
	for _, size := range []engine.Size{engine.Size8, engine.Size6} {
		scenario.NewTab(t).Run("open #analysis=XO"+strings.Repeat("-", size.Cells()-2)+" X", "worker answers", "cell c1, empty, +3, proven, best move")
	}
}

func TestSymmetricMovesKeepEqualValuesAsTheSearchDeepens(t *testing.T) {
	tab := scenario.NewTab(t).Run("open #analysis=")
	for range 4 {
		tab.Run("worker answers-once", "marked data-best d3 c4 f5 e6")
	}

	// This position is its own mirror image in the diagonal from a1 to h8, and is in no book.
	tab = scenario.NewTab(t).Run("open #analysis=" + strings.Repeat("-", 18) + "OX------XOO------OX" + strings.Repeat("-", 27) + " X")
	for range 8 {
		tab.Run("worker answers-once")
		require.NotEmpty(t, tab.Marked("data-value"))
		for _, square := range tab.Marked("data-value") {
			mirrored := string([]byte{square[1] - '1' + 'a', square[0] - 'a' + '1'})
			require.Equal(t, tab.CellAttribute(square, "data-value"), tab.CellAttribute(mirrored, "data-value"), square)
		}
	}
}

func TestEqualMovesAreAllMarkedAndKeepTheirOrderWhicheverIsSearchedFirst(t *testing.T) {
	tab := scenario.NewTab(t).Run("open #analysis=f5f6e6f4g5g6g7h8")
	position, err := engine.Replay(engine.Size8, "f5f6e6f4g5g6g7h8")
	require.NoError(t, err)
	legal := position.State().LegalMoves(engine.Black)
	answer(tab, func(job.Request) (values []job.Value) {
		for _, move := range slices.Backward(legal) {
			values = append(values, job.Value{Move: move, Discs: 2, Depth: 6})
		}
		return values
	})
	assert.Len(t, tab.Marked("data-best"), len(legal))
	tab.Run("press-line 1", "board 8 f5f6e6f4g5g6g7h8"+engine.Size8.Square(legal[0]))
}
