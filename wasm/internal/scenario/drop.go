package scenario

import (
	"slices"

	"reversi/wasm/internal/job"
	"reversi/wasm/internal/ui"
)

// Drop drops files on the page.
func (tab *Tab) Drop(files ...ui.File) {
	chosen := ui.FilesChosen{Files: files}
	for _, file := range files {
		chosen.Size += len(file.Content)
	}
	tab.Send(chosen)
}

func init() {
	// Searches are left waiting, since the analysis board never runs out of them.
	workerLines["answers-quick"] = func(tab *Tab) {
		isQuick := func(r job.Request) bool { return r.Kind.Quick() }
		for at := slices.IndexFunc(tab.worker.wanted, isQuick); at >= 0; at = slices.IndexFunc(tab.worker.wanted, isQuick) {
			request := tab.worker.wanted[at]
			tab.worker.wanted = slices.Delete(tab.worker.wanted, at, at+1)
			tab.reply(tab.compute(request))
		}
	}
}
