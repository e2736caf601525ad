//go:build js && wasm

package browser

import "syscall/js"

// box is where an element is in the window.
type box struct{ left, top, right, bottom float64 }

func boxOf(element js.Value) box {
	rect := element.Call("getBoundingClientRect")
	return box{rect.Get("left").Float(), rect.Get("top").Float(), rect.Get("right").Float(), rect.Get("bottom").Float()}
}

// showBoard scrolls to the top if that shows all, and else just far enough for
// the words to clear the bar. The board's own top never leaves the window.
func showBoard(inPlace bool) {
	byID("column").Set("scrollTop", 0)
	scrolled, bar := window.Get("scrollY").Float(), boxOf(byID("bar"))
	// A board that is beside its words may stay in view when they have scrolled away.
	most := scrolled + min(boxOf(byID("frame")).top, boxOf(byID("column")).top)
	end := boxOf(byID("words")).bottom
	// What is marked as further reading may stay under the bar.
	if further := document.Call("querySelector", "#words .further"); further.Truthy() && further.Get("offsetParent").Truthy() {
		end = boxOf(further).top
	}
	least := max(0, scrolled+end+bar.bottom-bar.top-window.Get("innerHeight").Float())
	if !inPlace || scrolled < least || scrolled > most {
		window.Call("scrollTo", 0, min(least, most))
	}
}

// followMoveList keeps the current move in view when the list changes shape, as when a phone is
// turned, or comes back from under a place.
func followMoveList() {
	window.Get("ResizeObserver").New(callback(func(js.Value) { showCurrentMove() })).Call("observe", byID("moves"))
}

func showCurrentMove() {
	list := byID("moves")
	if entry := list.Call("querySelector", "[aria-current]"); entry.Truthy() {
		outer, inner := boxOf(list), boxOf(entry)
		list.Call("scrollBy", overflow(inner.left, inner.right, outer.left, outer.right), overflow(inner.top, inner.bottom, outer.top, outer.bottom))
	}
}

// overflow returns how far to scroll to centre a span that is not wholly in view.
func overflow(start, end, viewStart, viewEnd float64) float64 {
	if start >= viewStart && end <= viewEnd {
		return 0
	}
	return (start + end - viewStart - viewEnd) / 2
}
