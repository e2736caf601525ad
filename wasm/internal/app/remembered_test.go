package app_test

import (
	"os"
	"testing"

	"github.com/stretchr/testify/require"

	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/scenario"
	"reversi/wasm/internal/ui"
)

func TestWhatVersion1RememberedOpensFromTheStorageAndFromAFile(t *testing.T) {
	file, err := os.ReadFile("../../../testdata/remembered/v1.txt")
	require.NoError(t, err)
	entries, refusal := keep.ParseFile(string(file))
	require.Empty(t, refusal)

	loaded := scenario.NewTab(t).Run("press My games")
	loaded.Send(ui.SavedFileChosen{Size: len(file), Content: string(file)})
	for _, tab := range []*scenario.Tab{scenario.NewTab(t).Remember(entries), loaded.Run("reload")} {
		tab.Run(`
			board 6 c2b4c5d2e4e3d1c1b1d5d6f4b3b2f3f2e2b6a4c6
			checked Show legal moves | Coach
			field Discs = classic
			shows Level 7
			press My games
			shows Against the computer, level 7 * Two players on this device * 1 position from your games * Black wins, 13–0.
			press Practise my mistakes
			in panel You played a2 here
			press Stop | Two players on this device
			board 8 d3c3c4
			in player-0 2:32`)
	}
}
