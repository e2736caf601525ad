//go:build js && wasm

// Command worker is the page's Web Worker. It carries messages and files to
// package jobs, which does the work.
package main

import (
	"context"
	"runtime/debug"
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
	cancel  context.CancelFunc
	library jobs.Library
}

func main() {
	// A module's memory never shrinks, and by default it would grow to twice what a library and the
	// search's tables take. They hold few pointers, so collecting more often costs little.
	debug.SetGCPercent(40)
	w := &worker{wake: make(chan struct{}, 1), cancel: func() {}}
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
		post(w.library.Run(request))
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
	searches, loop := jobs.Searcher{Load: fetchKnowledge, Openings: fetchOpenings}, newEventLoop()
	var served job.ID
	for range w.wake {
		request := w.wanted
		if request.Kind == job.Cancel || request.ID == served {
			continue
		}
		served = request.ID
		ctx, cancel := context.WithCancel(context.Background())
		w.cancel = cancel
		if reply, err := searches.Search(slicing.Context(ctx, slice, loop.turn), request); err == nil {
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
