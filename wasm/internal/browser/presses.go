//go:build js && wasm

package browser

import (
	"syscall/js"

	"reversi/wasm/internal/ui"
)

// pressable selects whatever answers a press.
const pressable = "button, [role=gridcell], label, textarea, input:not([type=checkbox], [type=radio]), a, #backdrop"

// presses remembers the last tap and the last Enter, to tell their echoes from
// new presses by the rules of package ui.
type presses struct {
	tap    ui.Tap
	tapped js.Value
	// The page as the tap found it.
	box               box
	serial, coverings int
	// ignoring is set from an echo's mousedown to its click, and pointing from
	// another mousedown to its focus.
	ignoring, pointing bool

	keystroke ui.Keystroke
	struck    js.Value
}

func timeOf(event js.Value) ui.Duration {
	return ui.Duration(event.Get("timeStamp").Float()) * ui.Millisecond
}

// pointerDown comes for a finger too, and before a field takes the focus.
func (p *page) pointerDown(event js.Value) {
	last, target := &p.presses, closest(event.Get("target"), pressable)
	tap := ui.Tap{Time: timeOf(event), X: event.Get("clientX").Float(), Y: event.Get("clientY").Float()}
	if last.tapped.Truthy() && target.Truthy() && tap.Near(last.tap) {
		// A control that has held its place shows that those around it have too.
		arrived := p.coverings != last.coverings || serialOf(target) > last.serial || boxOf(last.tapped) != last.box
		cell := text(target.Call("getAttribute", "role")) == "gridcell"
		if last.ignoring = !(ui.Target{Same: target.Equal(last.tapped), Cell: cell, Arrived: arrived}).Takes(); last.ignoring {
			event.Call("preventDefault")
			return
		}
	}
	*last = presses{tap: tap, tapped: target, serial: p.screen.serial, coverings: p.coverings, pointing: true}
	if target.Truthy() {
		last.box = boxOf(target)
	}
}

// ignoresClick reports whether a click ends a tap that was an echo.
func (p *page) ignoresClick(event js.Value) bool {
	ignoring := p.presses.ignoring
	p.presses.ignoring, p.presses.pointing = false, false
	return ignoring && event.Get("detail").Truthy() // a key's click has no count
}

// ignoresKey reports whether a key is an echo of Enter or Space, on a control
// that the page has focused since.
func (p *page) ignoresKey(event js.Value, key string) bool {
	last, target := &p.presses, event.Get("target")
	if last.pointing = false; key != "Enter" && key != " " {
		last.struck = js.Undefined()
		return false
	}
	keystroke := ui.Keystroke{Key: key, Time: timeOf(event), Held: event.Get("repeat").Truthy()}
	if last.struck.Truthy() && !target.Equal(last.struck) && target.Equal(p.focus.given) && keystroke.Repeats(last.keystroke) {
		return true
	}
	last.keystroke, last.struck, p.focus.given = keystroke, target, js.Undefined()
	return false
}
