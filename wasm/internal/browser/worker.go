//go:build js && wasm

package browser

import (
	"strconv"
	"syscall/js"

	"reversi/wasm/internal/ui"
)

// workers are the Web Workers that search and parse.
type workers struct {
	dispatch func(ui.Event)
	running  map[int]*worker
	// abandoned counts the workers that were stopped before their script came.
	abandoned int
}

type worker struct {
	js.Value
	unlisten func()
	// The worker's script says null when it runs, and false when its module does.
	heard, ran bool
}

// script changes its address after a stall. Chromium keeps waiting for the script of a
// worker that was stopped, and its cache makes the same request wait behind that one.
func (w *workers) script() string {
	address := byID("loader").Get("dataset").Get("worker").String()
	return address + ui.Either(w.abandoned > 0, "?try="+strconv.Itoa(w.abandoned), "")
}

func (w *workers) start(index int) {
	if w.running == nil {
		w.running = map[int]*worker{}
		if cores := navigator.Get("hardwareConcurrency"); cores.Truthy() {
			w.dispatch(ui.CoresCounted{Cores: cores.Int()})
		}
		if gigabytes := property(navigator, "deviceMemory"); gigabytes.Type() == js.TypeNumber {
			w.dispatch(ui.MemoryCounted{Megabytes: int(gigabytes.Float() * 1024)})
		}
	}
	started := &worker{}
	failed := func(js.Value) { w.dispatch(ui.WorkerFailed{Worker: index, Crashed: started.ran}) }
	if !attempt(func() { started.Value = window.Get("Worker").New(w.script()) }) {
		failed(js.Undefined())
		return
	}
	w.running[index] = started
	started.unlisten = handle(started.Value, map[string]func(js.Value){
		"onerror": failed,
		"onmessage": func(event js.Value) {
			started.heard = true
			reply := ui.WorkerReplied{Worker: index}
			if data := event.Get("data"); data.Truthy() {
				reply.Message = bytesOf(data)
			} else if !data.IsNull() {
				started.ran = true
			}
			w.dispatch(reply)
		},
	})
}

func (w *workers) post(index int, message []byte) {
	if running := w.running[index]; running != nil {
		running.Call("postMessage", arrayOf(message))
	}
}

func (w *workers) stop(index int) {
	if running := w.running[index]; running != nil {
		if !running.heard {
			w.abandoned++
		}
		running.unlisten()
		running.Call("terminate")
		delete(w.running, index)
	}
}
