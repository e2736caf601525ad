package event

import (
	"reversi/wasm/internal/events"
	"reversi/wasm/internal/ui"
)

// NewStandings is [New] for an embed, where a tournament shows only how it stands.
func NewStandings(desk *events.Desk) *Part {
	part := &Part{desk: desk}
	desk.Tournament = func(e *events.Event) []*ui.Node {
		t := part.of(e)
		title, text := t.progress()
		progress := ui.Line("p", "lede", ui.Join(" · ", title, text))
		if t.Round == 0 {
			return []*ui.Node{progress, t.entrantsCard()}
		}
		return []*ui.Node{progress, t.standingsCard()}
	}
	return part
}
