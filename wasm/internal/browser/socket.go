//go:build js && wasm

package browser

import (
	"strings"
	"syscall/js"

	"reversi/wasm/internal/ui"
)

// sockets are the connections to the relay.
type sockets struct {
	dispatch func(ui.Event)
	// relay is what config.json last named.
	relay string
	all   []*socket
}

func (s *sockets) of(number ui.Socket) *socket {
	for len(s.all) <= int(number) {
		s.all = append(s.all, &socket{sockets: s, number: ui.Socket(len(s.all))})
	}
	return s.all[number]
}

type socket struct {
	*sockets
	number   ui.Socket
	current  js.Value
	unlisten func()
	// attempts rises with each disconnection, which cancels a dial under way.
	attempts int
}

// configLimit, in milliseconds, leaves most of a dial's time to the socket.
const configLimit = 3000

// dial reads config.json each time, so that an open page follows its relay to
// a new address. If the file is out of reach or slow, the last address stands.
func (s *socket) dial() {
	s.disconnect()
	current := s.attempts
	proceed := func(configured bool) {
		if current == s.attempts && (!configured || !attempt(s.open)) {
			s.dispatch(ui.Disconnected{Socket: s.number, Cause: ui.Misconfigured})
		}
	}
	signal := window.Get("AbortSignal").Call("timeout", configLimit)
	await(window.Call("fetch", "config.json", object{"cache": "no-cache", "signal": signal}), func(response js.Value, ok bool) {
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
			proceed(ok || signal.Get("aborted").Bool())
		})
	})
}

func (s *socket) open() {
	relay := s.relay
	if relay == "" {
		relay = "ws"
	}
	url := window.Get("URL").New(relay, location()).Get("href").String()
	if rest, isHTTP := strings.CutPrefix(url, "http"); isHTTP {
		url = "ws" + rest
	}
	s.current = window.Get("WebSocket").New(url)
	s.unlisten = handle(s.current, map[string]func(js.Value){
		"onopen":    func(js.Value) { s.dispatch(ui.Connected{Socket: s.number}) },
		"onmessage": func(event js.Value) { s.dispatch(ui.Received{Socket: s.number, Message: text(event.Get("data"))}) },
		"onclose": func(js.Value) {
			cause := ui.Unreachable
			if !navigator.Get("onLine").Truthy() {
				cause = ui.Offline
			}
			s.dispatch(ui.Disconnected{Socket: s.number, Cause: cause})
		},
	})
}

func (s *socket) send(message string) {
	const open = 1
	if s.current.Truthy() && s.current.Get("readyState").Int() == open {
		s.current.Call("send", message)
	}
}

func (s *socket) disconnect() {
	s.attempts++
	if s.current.Truthy() {
		s.unlisten()
		s.current.Call("close")
		s.current = js.Undefined()
	}
}
