//go:build js && wasm

package browser

import (
	"strings"
	"syscall/js"

	"reversi/wasm/internal/ui"
)

// tabs finds the tab that sits in a room, in two ways. A lock shows even while its
// tab is suspended, as it is on a phone, but only secure origins have locks. A message
// works on any origin, but needs an answer.
type tabs struct {
	dispatch func(ui.Event)
	channel  js.Value
	// code is that of this tab's room.
	code   string
	unlock js.Value
}

// A room's code follows each of these.
const (
	lockPrefix     = "reversi.room."
	questionPrefix = "who "
	answerPrefix   = "here "
)

func (t *tabs) post(message string) {
	if !t.channel.Truthy() {
		t.channel = window.Get("BroadcastChannel").New("reversi.rooms")
		on(t.channel, "message", func(event js.Value) { t.receive(text(event.Get("data"))) })
	}
	t.channel.Call("postMessage", message)
}

func (t *tabs) receive(message string) {
	if code, found := strings.CutPrefix(message, answerPrefix); found {
		t.dispatch(ui.TabFound{Code: code})
	} else if message == questionPrefix+t.code {
		t.post(answerPrefix + t.code)
	}
}

func (t *tabs) sitIn(code string) {
	if t.unlock.Truthy() {
		t.unlock.Invoke()
	}
	if t.code = code; code == "" {
		return
	}
	t.post(answerPrefix + code)
	if locks := navigator.Get("locks"); locks.Truthy() {
		// The lock is held until the promise that its callback returns is kept.
		keep := callback(func(resolve js.Value) { t.unlock = resolve })
		held := window.Get("Promise").New(keep)
		keep.Release()
		hold := window.Get("Promise").Get("resolve").Call("bind", window.Get("Promise"), held)
		await(locks.Call("request", lockPrefix+code, object{"mode": "shared"}, hold), func(js.Value, bool) {})
	}
}

func (t *tabs) find(code string) {
	t.post(questionPrefix + code)
	if locks := navigator.Get("locks"); locks.Truthy() {
		await(locks.Call("query"), func(state js.Value, ok bool) {
			if !ok {
				return
			}
			each(state.Get("held"), func(lock js.Value) {
				if text(lock.Get("name")) == lockPrefix+code {
					t.dispatch(ui.TabFound{Code: code})
				}
			})
		})
	}
}
