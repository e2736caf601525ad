package scenario

import (
	"os"
	"path/filepath"
	"runtime"
	"sync"

	"reversi/static/src/course"
	"reversi/wasm/internal/ui"
)

// lateFiles are the real ones, by their names in loader.js.
var lateFiles = map[string]func() (string, error){
	"course": sync.OnceValues(course.Compile),
	"puzzles": sync.OnceValues(func() (string, error) {
		_, here, _, _ := runtime.Caller(0)
		file, err := os.ReadFile(filepath.Join(filepath.Dir(here), "../../../engine/puzzle/puzzles.txt"))
		return string(file), err
	}),
}

// downloads come at once, until a line holds them back.
type downloads struct {
	slow bool
	open []string
	// own stands in for a real file.
	own map[string]string
}

func (tab *Tab) performDownloads(effects []ui.Effect) {
	for _, effect := range effects {
		if fetch, ok := effect.(ui.Fetch); ok {
			tab.downloads.open = append(tab.downloads.open, fetch.Name)
		}
	}
	if !tab.downloads.slow {
		tab.endDownloads(tab.lateFile)
	}
}

func (tab *Tab) lateFile(name string) string {
	if text, own := tab.downloads.own[name]; own {
		return text
	}
	text, err := lateFiles[name]()
	if err != nil {
		tab.Failf("%v", err)
	}
	return text
}

func (tab *Tab) endDownloads(content func(name string) string) {
	open := tab.downloads.open
	tab.downloads.open = nil
	for _, name := range open {
		tab.Send(ui.Fetched{Name: name, Text: content(name)})
	}
}

func init() {
	Actions["download"] = each(func(tab *Tab, deed string) {
		switch {
		case deed == "waits":
			tab.downloads.slow = true
		case len(tab.downloads.open) == 0:
			tab.Failf("nothing is being downloaded")
		case deed == "arrives":
			tab.endDownloads(tab.lateFile)
		default:
			tab.endDownloads(func(string) string { return ui.Either(deed == "fails", "", deed) })
		}
	})
	Actions["puzzle-file"] = func(tab *Tab, lines []string) {
		tab.downloads.own = map[string]string{"puzzles": ui.Join("\n", tab.downloads.own["puzzles"], ui.Join("\n", lines...))}
	}
}
