//go:build js && wasm

package browser

import (
	"syscall/js"

	"reversi/wasm/internal/ui"
)

func (p *page) fetch(name string) {
	await(window.Call("downloadText", name), func(content js.Value, _ bool) {
		p.dispatch(ui.Fetched{Name: name, Text: text(content)})
	})
}
