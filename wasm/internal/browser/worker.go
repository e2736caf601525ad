//go:build js && wasm

package browser

import (
	"syscall/js"

	"reversi/wasm/internal/ui"
)

// workers are the Web Workers that search and parse.
type workers struct {
	dispatch func(ui.Event)
	running  map[int]worker
}

type worker struct {
	js.Value
	unlisten func()
}

func (w *workers) start(index int) {
	if w.running == nil {
		w.running = map[int]worker{}
		if cores := navigator.Get("hardwareConcurrency"); cores.Truthy() {
			w.dispatch(ui.CoresCounted{Cores: cores.Int()})
		}
	}
	var started js.Value
	failed := func(js.Value) { w.dispatch(ui.WorkerFailed{Worker: index}) }
	if !attempt(func() { started = window.Get("Worker").New(byID("loader").Get("dataset").Get("worker")) }) {
		failed(js.Undefined())
		return
	}
	w.running[index] = worker{started, handle(started, map[string]func(js.Value){
		"onerror": failed,
		"onmessage": func(event js.Value) {
			reply := ui.WorkerReplied{Worker: index}
			if data := event.Get("data"); data.Truthy() {
				reply.Message = bytesOf(data)
			}
			w.dispatch(reply)
		},
	})}
}

func (w *workers) post(index int, message []byte) {
	if running := w.running[index]; running.Truthy() {
		running.Call("postMessage", arrayOf(message))
	}
}

func (w *workers) stop(index int) {
	if running := w.running[index]; running.Truthy() {
		running.unlisten()
		running.Call("terminate")
		delete(w.running, index)
	}
}
