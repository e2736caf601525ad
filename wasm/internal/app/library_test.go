package app_test

import (
	"strings"
	"testing"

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

func TestARememberedLibraryOpensWhole(t *testing.T) {
	opensWhole(t, sample(t, "v2-library-storage.txt"), sample(t, "v2-library.txt"), `
		press Library
		worker answers
		in place My Tiger * Club night * 1 Émile Robert 20–44 Paris 2019 * 2 Ann Émile 13–0 Lyon 2021 * Club 2 games`)
}
