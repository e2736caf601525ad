//go:build js && wasm

package main

import (
	"errors"
	"strconv"
	"strings"
	"syscall/js"

	"reversi/engine"
	"reversi/engine/ai"
)

// fetchKnowledge names the files as the loader lists them.
func fetchKnowledge(size engine.Size) (*ai.Knowledge, error) {
	width := strconv.Itoa(int(size))
	awaitWeights, awaitBook := download("weights"+width), download("book"+width)
	weights, weightsErr := awaitWeights()
	book, bookErr := awaitBook()
	if err := errors.Join(weightsErr, bookErr); err != nil {
		return nil, err
	}
	return ai.Load(size, weights, book)
}

func fetchOpenings() ([]string, error) {
	list, err := download("openings8")()
	return strings.Fields(string(list)), err
}

// download starts at once, and returns how to wait for the file. An error page
// in its place is caught by [ai.Load].
func download(asset string) (wait func() ([]byte, error)) {
	pending := self.Call("downloadBytes", self.Get("assets").Get(asset))
	return func() ([]byte, error) {
		array, err := await(pending)
		if err != nil {
			return nil, err
		}
		return bytesOf(array), nil
	}
}

func await(promise js.Value) (result js.Value, err error) {
	settled := make(chan struct{})
	settle := func(broken bool) js.Func {
		return js.FuncOf(func(_ js.Value, arguments []js.Value) any {
			if result = arguments[0]; broken {
				err = js.Error{Value: result}
			}
			close(settled)
			return nil
		})
	}
	kept, broken := settle(false), settle(true)
	defer kept.Release()
	defer broken.Release()
	promise.Call("then", kept, broken)
	<-settled
	return result, err
}
