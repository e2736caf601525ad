//go:build js && wasm

package browser

import (
	"syscall/js"

	"reversi/wasm/internal/ui"
)

// listenForEditing reports texts pasted outside any field while a board is being set up.
func (p *page) listenForEditing() {
	on(document, "paste", func(event js.Value) {
		if p.stopDrags != nil && !closest(event.Get("target"), "input, textarea").Truthy() {
			p.dispatch(ui.Pasted{Text: text(event.Get("clipboardData").Call("getData", "text/plain"))})
		}
	})
}

// followEditing listens for drags only while a board is being set up, or every move
// of a mouse during a game would wake the module.
func (p *page) followEditing() {
	board := p.screen.roots["board"]
	switch _, editing := board.node.Attr("data-editing"); {
	case editing && p.stopDrags == nil:
		p.stopDrags = p.listenForDrags(board.element)
	case !editing && p.stopDrags != nil:
		p.stopDrags()
		p.stopDrags = nil
	}
}

func (p *page) listenForDrags(board js.Value) (stop func()) {
	from := ""
	return handle(board, map[string]func(js.Value){
		"onpointerdown": func(event js.Value) { from = p.square(event.Get("target")) },
		"onpointermove": func(event js.Value) {
			if from == "" || !event.Get("buttons").Truthy() {
				from = ""
				return
			}
			// A finger's events stay with the element that it first touched.
			to := p.square(document.Call("elementFromPoint", event.Get("clientX"), event.Get("clientY")))
			if to != "" && to != from {
				p.dispatch(ui.Dragged{From: from, To: to})
				from = to
			}
		},
	})
}
