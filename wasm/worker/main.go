//go:build js && wasm

// Command worker is the page's Web Worker. It carries messages and files to
// package jobs, which does the work.
package main

import (
	"syscall/js"

	"reversi/wasm/internal/job"
	"reversi/wasm/internal/jobs"
)

var self = js.Global()

// worker holds the one search that the page still wants.
type worker struct {
	wanted job.Request
	wake   chan struct{}
}

func main() {
	w := &worker{wake: make(chan struct{}, 1)}
	self.Set("onmessage", js.FuncOf(func(_ js.Value, arguments []js.Value) any {
		w.receive(arguments[0])
		return nil
	}))
	for i := range self.Get("early").Length() {
		w.receive(self.Get("early").Index(i))
	}
	w.serveSearches()
}

func (w *worker) receive(event js.Value) {
	request := job.DecodeRequest(bytesOf(event.Get("data")))
	if request.Kind.Quick() {
		post(jobs.Run(request))
		return
	}
	w.wanted = request
	select {
	case w.wake <- struct{}{}:
	default:
	}
}

func (w *worker) serveSearches() {
	searches, loop := jobs.Searcher{Load: fetchKnowledge}, newEventLoop()
	var served job.ID
	for range w.wake {
		request := w.wanted
		if request.Kind == job.Cancel || request.ID == served {
			continue
		}
		served = request.ID
		ctx := loop.context(func() bool { return w.wanted.ID != request.ID })
		if reply, err := searches.Search(ctx, request); err == nil {
			post(reply)
		}
	}
}

func post(reply job.Reply) {
	bytes := reply.Encode()
	array := self.Get("Uint8Array").New(len(bytes))
	js.CopyBytesToJS(array, bytes)
	self.Call("postMessage", array)
}

func bytesOf(array js.Value) []byte {
	bytes := make([]byte, array.Length())
	js.CopyBytesToGo(bytes, array)
	return bytes
}
