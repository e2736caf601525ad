//go:build js && wasm

package browser

import (
	"strings"
	"syscall/js"

	"reversi/wasm/internal/ui"
)

// tabs carries messages between the tabs of one browser. It finds another tab's seats in two
// ways. A lock shows even while its tab is suspended, as it is on a phone, but only secure
// origins have locks. A message works on any origin, but needs an answer.
type tabs struct {
	dispatch func(ui.Event)
	channel  js.Value
	// seats are those that this tab shows, and unlock releases their locks.
	seats  []string
	unlock js.Value
}

// What follows each of these is a seat, a room's code, a seat, and the text of [ui.TellTabs].
const (
	lockPrefix     = "reversi.seat."
	questionPrefix = "who "
	answerPrefix   = "here "
	wordPrefix     = "told "
)

func (t *tabs) listen() {
	attempt(func() {
		t.channel = window.Get("BroadcastChannel").New("reversi.tabs")
		on(t.channel, "message", func(event js.Value) { t.receive(text(event.Get("data"))) })
	})
}

func (t *tabs) post(message string) {
	if t.channel.Truthy() {
		t.channel.Call("postMessage", message)
	}
}

func (t *tabs) receive(message string) {
	if word, found := strings.CutPrefix(message, wordPrefix); found {
		t.dispatch(ui.TabSpoke{Message: word})
	} else if seat, found := strings.CutPrefix(message, answerPrefix); found {
		t.dispatch(ui.SeatFound{Seat: seat})
	} else if code, found := strings.CutPrefix(message, questionPrefix); found {
		for _, seat := range t.seats {
			if strings.HasPrefix(seat, code) {
				t.post(answerPrefix + seat)
			}
		}
	}
}

func (t *tabs) show(seats []string) {
	if t.unlock.Truthy() {
		t.unlock.Invoke()
	}
	locks := navigator.Get("locks")
	if t.seats = seats; len(seats) == 0 || !locks.Truthy() {
		return
	}
	// A lock is held until the promise that its callback returns is kept.
	keep := callback(func(resolve js.Value) { t.unlock = resolve })
	held := window.Get("Promise").New(keep)
	keep.Release()
	hold := window.Get("Promise").Get("resolve").Call("bind", window.Get("Promise"), held)
	for _, seat := range seats {
		await(locks.Call("request", lockPrefix+seat, object{"mode": "shared"}, hold), func(js.Value, bool) {})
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
				if name := text(lock.Get("name")); strings.HasPrefix(name, lockPrefix+code) {
					t.dispatch(ui.SeatFound{Seat: name[len(lockPrefix):]})
				}
			})
		})
	}
}
