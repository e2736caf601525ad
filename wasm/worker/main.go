//go:build js && wasm

// Command worker is the page's Web Worker. It carries messages and files to
// package jobs, which does the work.
package main

import (
	"context"
	"syscall/js"

	"reversi/wasm/internal/job"
	"reversi/wasm/internal/jobs"
	"reversi/wasm/worker/internal/slicing"
)

var self = js.Global()

// worker holds the one search that the page still wants.
type worker struct {
	wanted job.Request
	wake   chan struct{}
	// cancel ends the search under way.
	cancel   context.CancelFunc
	library  jobs.Library
	searches jobs.Searcher
}

func main() {
	limitGarbage()
	w := &worker{wake: make(chan struct{}, 1), cancel: func() {}, searches: jobs.Searcher{Load: fetchKnowledge, Openings: fetchOpenings}}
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
		w.post(w.library.Run(request))
		return
	}
	if request.ID != w.wanted.ID {
		w.cancel()
	}
	w.wanted = request
	select {
	case w.wake <- struct{}{}:
	default:
	}
}

func (w *worker) serveSearches() {
	loop := newEventLoop()
	var served job.ID
	var garbage collector
	for range w.wake {
		request := w.wanted
		if request.Kind == job.Cancel || request.ID == served {
			continue
		}
		served = request.ID
		ctx, cancel := context.WithCancel(context.Background())
		w.cancel = cancel
		if reply, err := w.searches.Search(slicing.Context(ctx, slice, loop.turn), request); err == nil {
			w.post(reply)
		}
		cancel()
		garbage.collect()
	}
}

func (w *worker) post(reply job.Reply) {
	reply.Megabytes, reply.HasTables = megabytes(), w.searches.HasTables()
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
