package app_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"reversi/engine"
	"reversi/wasm/internal/scenario"
)

// countRight works out the question from what the board shows, and answers it.
func countRight(t *testing.T, tab *scenario.Tab) {
	t.Helper()
	var owners []engine.Player
	for _, disc := range tab.Position()[:64] {
		owners = append(owners, engine.Player(strings.IndexRune("01", disc)))
	}
	first, _ := strconv.Atoi(tab.CellAttribute(tab.Marked("data-order=1")[0], "data-mover"))
	start, err := engine.Setup(engine.Size8, owners, engine.Player(first))
	require.NoError(t, err)
	game := engine.GameFrom(start)
	for n := range len(tab.Marked("data-order")) {
		game, err = game.PlayTranscript(tab.Marked("data-order=" + strconv.Itoa(n+1))[0])
		require.NoError(t, err)
	}
	scores := game.State().Scores()
	own, other := strconv.Itoa(scores[first]), strconv.Itoa(scores[1-first])
	tab.Run("fill Your score = "+own, "in bar to "+other, "press Check", "in panel Right!", "wait 10s", "marked data-order -", "in panel It ends * "+own+"–"+other, "press Next")
}

func TestCountingGrowsToTenEmptyCellsAndAMissComesBack(t *testing.T) {
	tab := scenario.NewTab(t).Run("press Counting drill")
	for answers := range 18 {
		tab.Run("worker answers", "in panel Counting · "+strconv.Itoa(min(10, 2+answers/2))+" empty cells")
		countRight(t, tab)
	}
	missed := tab.Run("worker answers").Position()
	require.Equal(t, missed, tab.Run("reload").Position())
	tab.Run("fill Your score = 1", "press Check", "in panel Not quite", "press Next", "worker answers", "in panel 9 empty cells")
	countRight(t, tab)
	countRight(t, tab.Run("worker answers"))
	require.Equal(t, missed, tab.Run("in panel Another try", "remembered -").Position())
}

// answerWithTheStudy plays the move that the page shows as right.
func answerWithTheStudy(tab *scenario.Tab) { tab.Tap(tab.Marked("data-pointer=hint")[0]) }

func TestAMissedLineComesBackInAnotherOrientation(t *testing.T) {
	tab := scenario.NewTab(t).Run("open #analysis=f5d6c3.VGlnZXI.", "press Save as a study | Save | Library | Drill | Player 1 · 1 move to find", "wait 1s")
	asked := tab.Position()
	require.Equal(t, asked, tab.Run("reload").Position())
	answerWithTheStudy(tab.Run("press Show the answer", "in panel to go on * Tiger"))
	again := tab.Run("in panel end of this line", "press Next line", "wait 1s", "in panel You missed this one before", "remembered -").Position()
	require.NotEqual(t, asked, again)
}
