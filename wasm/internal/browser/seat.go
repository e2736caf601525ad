//go:build js && wasm

package browser

import "syscall/js"

const seatItem = "reversi.seat"

// withStorage does nothing where the browser forbids storage: a room then
// works, but does not survive a reload.
func withStorage(use func(storage js.Value)) {
	if storage := property(window, "sessionStorage"); storage.Truthy() {
		attempt(func() { use(storage) })
	}
}

func keptSeat() (seat string) {
	withStorage(func(storage js.Value) { seat = text(storage.Call("getItem", seatItem)) })
	return seat
}

func keepSeat(seat string) {
	withStorage(func(storage js.Value) {
		if seat == "" {
			storage.Call("removeItem", seatItem)
		} else {
			storage.Call("setItem", seatItem, seat)
		}
	})
}
