//go:build js && wasm

package browser

import (
	"syscall/js"

	"reversi/wasm/internal/ui"
)

// focus is what the page has done with the focus.
type focus struct {
	// given is the element that the page last moved it to.
	given js.Value
	// opener had it when the dialog opened.
	opener   js.Value
	inDialog bool
}

// moveTo reports whether the element took the focus. An embed neither takes it from the page around it, nor scrolls that.
func (f *focus) moveTo(element js.Value, withoutScrolling bool) bool {
	if !element.Truthy() || embedded && !document.Call("hasFocus").Bool() {
		return false
	}
	f.given = element
	element.Call("focus", object{"preventScroll": withoutScrolling || embedded})
	return document.Get("activeElement").Equal(element)
}

// moveToScreen goes to the board, or to the heading of a place that hides it.
func (f *focus) moveToScreen() {
	if !f.moveTo(byID(ui.PlaceTitle), true) {
		f.moveTo(byID("board"), true)
	}
}

// afterDrawing keeps the focus in the page when its element has gone or been
// disabled, where a browser would drop it to the top. It goes to the dialog's
// title or to the board as a whole, on which Enter does nothing.
func (f *focus) afterDrawing(before js.Value, s *screen) {
	switch wasInDialog := f.inDialog; {
	case s.dialogOpen && !wasInDialog:
		f.inDialog, f.opener = true, before
	case wasInDialog && !s.dialogOpen:
		if f.inDialog = false; f.opener.Equal(document.Get("body")) || !f.moveTo(f.opener, true) {
			f.moveToScreen()
		}
	case !s.removed || !before.Truthy() || before.Get("isConnected").Bool() && !before.Get("disabled").Truthy():
	case s.dialogOpen:
		f.moveTo(byID("dialog-title"), true)
	default:
		f.moveToScreen()
	}
}
