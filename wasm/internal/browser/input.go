//go:build js && wasm

package browser

import (
	"syscall/js"

	"reversi/wasm/internal/ui"
)

// listen turns what the player does into events. A control's node holds its
// action, so adding one needs no code here.
func (p *page) listen() {
	on(document, "mousedown", p.pointerDown)
	on(document, "click", p.click)
	on(document, "keydown", p.key)
	on(document, "input", p.input)
	on(byID("board"), "focusin", func(event js.Value) {
		// A tap's click will move the cursor, and one redraw is enough.
		if !p.presses.pointing && !p.updating {
			p.dispatch(ui.CellFocused{Square: p.square(event.Get("target"))})
		}
	})
	// A browser may close the dialog itself, as for a phone's Back. The event comes
	// late, by when the dialog can be open again.
	dialog := byID("dialog")
	on(dialog, "close", func(js.Value) {
		if p.screen.dialogOpen && !dialog.Get("open").Bool() {
			p.dispatch(ui.DialogDismissed{})
		}
	})
	followMoveList()

	on(window, "popstate", func(js.Value) { p.dispatch(ui.Navigated{Address: address()}) })
	scrolledAway := false
	shown := func(js.Value) { p.dispatch(ui.Shown{InFront: !scrolledAway && !document.Get("hidden").Bool()}) }
	if embedded {
		// A reader who has scrolled past the frame looks at it no more than at a hidden tab.
		window.Get("IntersectionObserver").New(callback(func(entries js.Value) {
			if away := !entries.Call("pop").Get("isIntersecting").Bool(); away != scrolledAway {
				scrolledAway = away
				shown(entries)
			}
		})).Call("observe", document.Get("documentElement"))
	}
	on(document, "visibilitychange", shown)
	on(window, "pageshow", shown)
	// A page can be frozen, or put in the cache for Back, without having been hidden first.
	on(document, "resume", shown)
	hidden := func(js.Value) { p.dispatch(ui.Shown{}) }
	on(document, "freeze", hidden)
	on(window, "pagehide", hidden)
	on(window, "online", func(js.Value) { p.dispatch(ui.Woke{}) })
}

func (p *page) square(element js.Value) string {
	square, _ := p.screen.control(element).Attr("data-square")
	return square
}

func (p *page) click(event js.Value) {
	if p.ignoresClick(event) {
		event.Call("preventDefault")
		return
	}
	if node := p.screen.control(closest(event.Get("target"), pressable)); node.Press != nil && node.Change == nil {
		p.dispatch(node.Press)
	}
}

func (p *page) input(event js.Value) {
	field := event.Get("target")
	value := text(field.Get("value"))
	if text(field.Get("type")) == "checkbox" && !field.Get("checked").Bool() {
		value = ""
	}
	if change := p.screen.control(field).Change; change != nil {
		p.screen.edited = true
		p.dispatch(ui.Action(func() { change(value) }))
	}
}

func (p *page) key(event js.Value) {
	if event.Get("ctrlKey").Truthy() || event.Get("metaKey").Truthy() || event.Get("altKey").Truthy() || event.Get("isComposing").Truthy() {
		return
	}
	target, key := event.Get("target"), text(event.Get("key"))
	node := p.screen.control(target)
	switch p.consumed = p.ignoresKey(event, key); {
	case p.consumed:
	case key == "Enter" && node.Press != nil && node.Change != nil:
		p.consumed = true
		p.dispatch(node.Press)
	default:
		p.dispatch(ui.Typed{
			Key: key, Square: p.square(target),
			OnBoard: closest(target, "#board").Truthy(), InField: closest(target, "input, textarea").Truthy(),
		})
	}
	if p.consumed {
		event.Call("preventDefault")
	}
}
