//go:build js && wasm

package browser

import (
	"syscall/js"

	"reversi/wasm/internal/ui"
)

// listenToTabs leaves the page alone in a browser that forbids the channel.
func (p *page) listenToTabs() {
	if channel := window.Get("BroadcastChannel"); channel.Truthy() {
		attempt(func() {
			p.tabs = channel.New("reversi.rooms")
			on(p.tabs, "message", func(event js.Value) { p.dispatch(ui.BroadcastReceived{Message: text(event.Get("data"))}) })
		})
	}
}

func (p *page) broadcast(message string) {
	if p.tabs.Truthy() {
		p.tabs.Call("postMessage", message)
	}
}
