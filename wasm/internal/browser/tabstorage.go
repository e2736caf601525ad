//go:build js && wasm

package browser

import "syscall/js"

const tabItem = "reversi.seat"

// withTabStorage does nothing where the browser forbids storage: a room then
// works, but does not survive a reload.
func withTabStorage(use func(storage js.Value)) {
	if storage := property(window, "sessionStorage"); storage.Truthy() {
		attempt(func() { use(storage) })
	}
}

func readTabStorage() (stored string) {
	withTabStorage(func(storage js.Value) { stored = text(storage.Call("getItem", tabItem)) })
	return stored
}

func writeTabStorage(stored string) {
	withTabStorage(func(storage js.Value) {
		if stored == "" {
			storage.Call("removeItem", tabItem)
		} else {
			storage.Call("setItem", tabItem, stored)
		}
	})
}
