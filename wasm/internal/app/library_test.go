package app_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"reversi/wasm/internal/job"
	"reversi/wasm/internal/scenario"
	"reversi/wasm/internal/ui"
)

func TestAFilePastTheLibrarysLimitIsRefusedAndTheOthersStay(t *testing.T) {
	const header, wthorGame = "\x14\x18\x01\x01\x02\x00\x00\x00\x00\x00\xe8\x07\x08\x00\x00\x00", 68
	tab := scenario.NewTab(t)
	tab.Drop(ui.File{Name: "a.txt", Content: "f5d6\nf5f6"},
		ui.File{Name: "big.wtb", Content: header + strings.Repeat("\x00", wthorGame*(job.MaxLibraryGames-1))}, ui.File{Name: "b.txt", Content: "f5f4"})
	tab.Run("worker answers", "in place no room for “big.wtb” * up to 250,000 games * 3 games were read. * a.txt 2 games * b.txt 1 game")
}

func TestEachFileIsReadOnceAndWhileTheWorkerTakesTheOneBefore(t *testing.T) {
	tab := scenario.NewTab(t).Run("press Remember on this device")
	tab.Drop(ui.File{Name: "a.txt", Content: "f5d6\nf5f6"}, ui.File{Name: "b.txt", Content: "f5f4"}, ui.File{Name: "c.txt", Content: "f5d6c3"})
	tab.Run("worker answers", "reload")
	var reads []int
	for len(tab.Requests()) > 0 {
		reads = append(reads, strings.Count(tab.Run("worker answers-once").Effects(), "past/volume/"))
	}
	// The worker names the first file, takes three, and lists the games.
	assert.Equal(t, []int{2, 1, 0, 0, 0}, reads)
	tab.Run("in place 4 games")
}

func TestARememberedLibraryOpensWhole(t *testing.T) {
	opensWhole(t, sample(t, "v2-library-storage.txt"), sample(t, "v2-library.txt"), `
		press Library
		worker answers
		in place 1 Émile Robert 20–44 Paris 2019 * 2 Ann Émile 13–0 Lyon 2021 * My Tiger * Club night * Club 2 games`)
}

func TestRememberedReviewsAndMissesOpenWhole(t *testing.T) {
	opensWhole(t, sample(t, "v2-training-storage.txt"), sample(t, "v2-training.txt"), `
		press Report
		asked report
		worker answers
		shows 1 game reviewed
		follow #games
		shows 1 ending that you miscounted * 1 line of “Tiger” as Player 1
		press Count again
		in panel Another try · 2 empty cells
		press My games | Drill “Tiger” as Player 1
		wait 1s
		in panel You missed this one before`)
}

func TestAStudyTooLongForItsLinkLosesNothingToAReloadAndASave(t *testing.T) {
	tab := scenario.NewTab(t).Run("press Remember on this device", "follow #analysis=f5d6c3(c5)")
	for _, move := range strings.Fields("d3 c4 f4 f6 f3 e6 e7 d7") {
		tab.Run("play "+move, "press Comment", "fill Your comment = "+strings.Repeat("é", 500), "press Save")
	}
	tab.Run("press Save as a study", "fill Name = Long", "press Save", "reload", "not shows c5",
		"press Save as a study", "field Name = Long", "press Save | Library", "offers Long 12 moves")
}
