//go:build js && wasm

package browser

import (
	"syscall/js"

	"reversi/wasm/internal/app"
)

// listen turns what the player does into events. Controls name their event in
// data-action, so adding one needs no code here.
func (p *page) listen() {
	board := byID("board")
	on(document, "click", p.click)
	p.listenForTaps(board)
	on(document, "input", p.input)
	// Assistive tools may change a list without an input event.
	on(document, "change", func(event js.Value) {
		if text(event.Get("target").Get("localName")) == "select" {
			p.input(event)
		}
	})
	on(document, "submit", func(event js.Value) {
		event.Call("preventDefault")
		p.press(event.Get("target"), "")
	})
	on(document, "keydown", p.key)
	on(board, "focusin", func(event js.Value) {
		// The Tab stop is the cursor already, and a redraw is dear.
		if cell := event.Get("target"); cell.Get("tabIndex").Int() != 0 {
			p.dispatch(app.Focused{Square: data(cell, "square")})
		}
	})
	each(document.Call("querySelectorAll", "dialog"), func(dialog js.Value) {
		dismiss := func(js.Value) {
			if string(p.state.Dialog) == dialog.Get("id").String() {
				p.dispatch(app.Pressed{Action: "dismiss"})
			}
		}
		on(dialog, "cancel", dismiss)
		// A browser may close a dialog without asking. The event comes late, by
		// when the dialog can be open again.
		on(dialog, "close", func(event js.Value) {
			if !dialog.Get("open").Bool() {
				dismiss(event)
			}
		})
	})

	on(window, "hashchange", func(js.Value) { p.dispatch(app.Navigated{Fragment: fragment()}) })
	wake := func(js.Value) { p.dispatch(app.Shown{InFront: !document.Get("hidden").Bool()}) }
	on(document, "visibilitychange", wake)
	on(window, "pageshow", wake)
	on(window, "online", func(js.Value) { p.dispatch(app.Woke{}) })
}

func data(element js.Value, name string) string {
	return text(element.Call("getAttribute", "data-"+name))
}

func (p *page) press(control js.Value, value string) {
	if action := data(control, "action"); action != "" {
		p.dispatch(app.Pressed{Action: action, Value: value})
	}
}

func (p *page) click(event js.Value) {
	target := event.Get("target")
	switch square := data(target, "square"); {
	case square == "":
		if button := target.Call("closest", "button"); !button.IsNull() {
			p.press(button, text(button.Get("value")))
		}
	case event.Get("isTrusted").Bool():
		p.startTap(target, square)
	default:
		// A script that clicks can read the whole move at once.
		p.dispatch(app.Pressed{Action: "cell", Value: square})
	}
}

func (p *page) input(event js.Value) {
	field := event.Get("target")
	value := text(field.Get("value"))
	if text(field.Get("type")) == "checkbox" && !field.Get("checked").Bool() {
		value = ""
	}
	p.press(field, value)
}

func (p *page) key(event js.Value) {
	target := event.Get("target")
	if p.finishTap() {
		target = document.Get("activeElement")
	}
	within := func(selector string) bool { return target.Call("closest", selector).Truthy() }
	if event.Get("ctrlKey").Truthy() || event.Get("metaKey").Truthy() || event.Get("altKey").Truthy() || within("input, select, textarea") {
		return
	}
	p.consumed = false
	p.dispatch(app.Typed{Key: text(event.Get("key")), Held: event.Get("repeat").Truthy(), Elsewhere: !within("#board")})
	if p.consumed {
		event.Call("preventDefault")
	}
}
