package app_test

import (
	"testing"

	"reversi/engine"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/news"
	"reversi/wasm/internal/scenario"
	"reversi/wasm/internal/ui"
)

// faulty is a mode that #faulty=PLACE opens, and that panics there while it is open.
type faulty struct {
	page  *mode.Page
	place string
}

func (f *faulty) reach(place string) {
	if f.place == place && f.page.Holds(f) {
		panic("fault in " + place)
	}
}

func (f *faulty) Follow(name, place string) bool {
	if name != "faulty" {
		return false
	}
	f.place = place
	f.page.Show(mode.Study, f)
	f.reach("follow")
	if place == "dialog" {
		f.page.Open(&mode.Dialog{Title: "help.title", Body: func() []*ui.Node { panic("fault in a dialog") }})
	}
	return true
}

func (f *faulty) Update(ui.Event)   { f.reach("update") }
func (f *faulty) Frame(*mode.Frame) { f.reach("frame") }

func (f *faulty) Screen() *mode.Screen {
	f.reach("screen")
	s := f.page.NewScreen(mode.Start(engine.Size6), news.Players{})
	s.Board.Play = func(engine.Cell) { f.reach("action") }
	return s
}

func TestAPanicInOnePartGivesAMessageAndAWayBackToTheGame(t *testing.T) {
	for place, trigger := range map[string]string{"follow": "", "update": "", "frame": "", "screen": "", "dialog": "", "action": "tap c2"} {
		t.Run(place, func(t *testing.T) {
			tab := scenario.NewTab(t, func(page *mode.Page) mode.Part { return &faulty{page: page} })
			tab.FaultsExpected = true
			tab.Run("play d3c3", "follow #faulty="+place, trigger, `
				effect ReportFault
				hears Something went wrong here.
				in notices Something went wrong here. Your game is safe.
				dialog -
				press Back to the game
				not shows Something went wrong
				board 8 d3c3
				play c4`)
		})
	}
}

func TestAnIllegalMoveFromTheWorkerIsAFaultThatKeepsTheGame(t *testing.T) {
	tab := scenario.NewTab(t)
	tab.FaultsExpected = true
	tab.Run(`
		press Play the computer | Start new game
		play d3
		chooses a1
		wait 1s
		press Back to the game
		board 8 d3
		chooses c3
		wait 1s
		board 8 d3c3`)
}
