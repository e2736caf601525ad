//go:build js && wasm

package browser

import (
	"syscall/js"

	"reversi/wasm/internal/app"
	"reversi/wasm/internal/job"
)

// worker is the Web Worker that searches and parses.
type worker struct {
	dispatch func(app.Event)
	current  js.Value
	unlisten func()
}

func (w *worker) start() {
	if w.current.Truthy() {
		return
	}
	failed := func(js.Value) { w.dispatch(app.WorkerFailed{}) }
	if !attempt(func() { w.current = window.Get("Worker").New(data(byID("loader"), "worker")) }) {
		failed(js.Undefined())
		return
	}
	w.unlisten = handle(w.current, map[string]func(js.Value){
		"onerror":   failed,
		"onmessage": func(event js.Value) { w.dispatch(app.Answered{Reply: job.DecodeReply(bytesOf(event.Get("data")))}) },
	})
}

func (w *worker) send(request job.Request) {
	if w.start(); w.current.Truthy() {
		w.current.Call("postMessage", arrayOf(request.Encode()))
	}
}

func (w *worker) stop() {
	if w.current.Truthy() {
		w.unlisten()
		w.current.Call("terminate")
		w.current = js.Undefined()
	}
}
