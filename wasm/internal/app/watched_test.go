package app_test

import (
	"testing"

	"reversi/engine"
	"reversi/wasm/internal/job"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/news"
	"reversi/wasm/internal/scenario"
)

// heedless is a mode that #heedless opens, and that wants a search wherever it is.
type heedless struct {
	mode.Passive
	page *mode.Page
}

func (h *heedless) Follow(name, _ string) bool {
	if name == "heedless" {
		h.page.Show(mode.Device, h)
	}
	return name == "heedless"
}

func (h *heedless) Screen() *mode.Screen {
	return h.page.NewScreen(mode.Start(engine.Size6), news.Players{})
}

func (h *heedless) Frame(f *mode.Frame) {
	f.Want(job.Request{Kind: job.Hint}, "worker.failed", func(*job.Reply) {})
}

func TestNoModeCanSearchWhileNobodyLooksAtIt(t *testing.T) {
	scenario.NewTab(t, func(page *mode.Page) mode.Part { return &heedless{page: page} }).Run(`
		asked -
		follow #heedless
		asked hint
		event hidden
		asked -
		event shown
		asked hint
		press Lessons
		asked -
		press Close
		asked hint
		press Edit position
		asked -`)
}
