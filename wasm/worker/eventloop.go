//go:build js && wasm

package main

import (
	"syscall/js"
	"time"
)

// slice is how long a search runs before the worker reads its messages.
const slice = 25 * time.Millisecond

// eventLoop lets a running search step aside. A busy worker reads no message,
// so this is what makes a search cancellable without losing its tables.
type eventLoop struct {
	port   js.Value
	turned chan struct{}
}

func newEventLoop() *eventLoop {
	// A message to ourselves comes back at once, where a timer would wait 4 ms.
	channel := self.Get("MessageChannel").New()
	loop := &eventLoop{port: channel.Get("port2"), turned: make(chan struct{}, 1)}
	channel.Get("port1").Set("onmessage", js.FuncOf(func(js.Value, []js.Value) any {
		loop.turned <- struct{}{}
		return nil
	}))
	return loop
}

// turn returns once the messages that were waiting have been read.
func (l *eventLoop) turn() {
	l.port.Call("postMessage", nil)
	<-l.turned
}
