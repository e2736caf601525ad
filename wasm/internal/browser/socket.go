//go:build js && wasm

package browser

import (
	"strings"
	"syscall/js"

	"reversi/wasm/internal/app"
)

// socket is the one connection to the relay.
type socket struct {
	dispatch func(app.Event)
	// relay is what config.json last named.
	relay    string
	current  js.Value
	unlisten func()
	// calls rises with each hang-up, which cancels a dial under way.
	calls int
}

// dial reads config.json each time, so that an open page follows its relay to
// a new address. If the file is out of reach, the last address stands.
func (s *socket) dial() {
	s.hangUp()
	call := s.calls
	proceed := func(configured bool) {
		if call == s.calls && (!configured || !attempt(s.open)) {
			s.dispatch(app.Disconnected{Cause: app.Misconfigured})
		}
	}
	await(window.Call("fetch", "config.json", object{"cache": "no-cache"}), func(response js.Value, ok bool) {
		if !ok || !response.Get("ok").Bool() {
			proceed(true)
			return
		}
		await(response.Call("json"), func(config js.Value, ok bool) {
			// An empty object is fine; one with keys but no relay is a slip.
			ok = ok && config.Type() == js.TypeObject &&
				(config.Get("relay").Type() == js.TypeString || window.Get("Object").Call("keys", config).Length() == 0)
			if ok {
				s.relay = text(config.Get("relay"))
			}
			proceed(ok)
		})
	})
}

func (s *socket) open() {
	relay := s.relay
	if relay == "" {
		relay = "ws"
	}
	url := window.Get("URL").New(relay, address()).Get("href").String()
	if rest, isHTTP := strings.CutPrefix(url, "http"); isHTTP {
		url = "ws" + rest
	}
	s.current = window.Get("WebSocket").New(url)
	s.unlisten = handle(s.current, map[string]func(js.Value){
		"onopen":    func(js.Value) { s.dispatch(app.Connected{}) },
		"onmessage": func(event js.Value) { s.dispatch(app.Received{Message: text(event.Get("data"))}) },
		"onclose": func(js.Value) {
			cause := app.Unreachable
			if !navigator.Get("onLine").Truthy() {
				cause = app.Offline
			}
			s.dispatch(app.Disconnected{Cause: cause})
		},
	})
}

func (s *socket) send(message string) {
	const open = 1
	if s.current.Truthy() && s.current.Get("readyState").Int() == open {
		s.current.Call("send", message)
	}
}

func (s *socket) hangUp() {
	s.calls++
	if s.current.Truthy() {
		s.unlisten()
		s.current.Call("close")
		s.current = js.Undefined()
	}
}
