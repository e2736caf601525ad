//go:build js && wasm

package browser

import (
	"syscall/js"

	"reversi/wasm/internal/ui"
)

// listenForEditing reports drags over a board that is being set up, and texts
// pasted outside any field.
func (p *page) listenForEditing() {
	board, from := byID("board"), ""
	on(board, "pointerdown", func(event js.Value) {
		if from = ""; board.Call("hasAttribute", "data-editing").Bool() {
			from = p.square(event.Get("target"))
		}
	})
	on(board, "pointermove", func(event js.Value) {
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
	})
	on(document, "paste", func(event js.Value) {
		if !closest(event.Get("target"), "input, textarea").Truthy() && board.Call("hasAttribute", "data-editing").Bool() {
			p.dispatch(ui.Pasted{Text: text(event.Get("clipboardData").Call("getData", "text/plain"))})
		}
	})
}
