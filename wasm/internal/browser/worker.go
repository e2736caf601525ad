//go:build js && wasm

package browser

import (
	"syscall/js"

	"reversi/wasm/internal/ui"
)

// worker is the Web Worker that searches and parses.
type worker struct {
	dispatch func(ui.Event)
	current  js.Value
	unlisten func()
}

func (w *worker) start() {
	failed := func(js.Value) { w.dispatch(ui.WorkerFailed{}) }
	if !attempt(func() { w.current = window.Get("Worker").New(byID("loader").Get("dataset").Get("worker")) }) {
		failed(js.Undefined())
		return
	}
	w.unlisten = handle(w.current, map[string]func(js.Value){
		"onerror": failed,
		"onmessage": func(event js.Value) {
			var reply ui.WorkerReplied
			if data := event.Get("data"); data.Truthy() {
				reply.Message = bytesOf(data)
			}
			w.dispatch(reply)
		},
	})
}

func (w *worker) post(message []byte) {
	if w.current.Truthy() {
		w.current.Call("postMessage", arrayOf(message))
	}
}

func (w *worker) stop() {
	if w.current.Truthy() {
		w.unlisten()
		w.current.Call("terminate")
		w.current = js.Undefined()
	}
}
