//go:build js && wasm

package main

import (
	"errors"
	"runtime"
	"strconv"
	"strings"
	"syscall/js"

	"reversi/engine"
	"reversi/engine/ai"
)

// fetchKnowledge names the files as the loader lists them.
func fetchKnowledge(size engine.Size) (knowledge *ai.Knowledge, err error) {
	width := strconv.Itoa(int(size))
	runtime.GC() // the other board's knowledge makes room for this one's
	err = fetch([]string{"weights" + width, "book" + width}, func(files [][]byte) (err error) {
		knowledge, err = ai.Load(size, files[0], files[1])
		return err
	})
	return knowledge, err
}

func fetchOpenings() (openings []string, err error) {
	err = fetch([]string{"openings8"}, func(files [][]byte) error {
		list := string(files[0])
		if openings = strings.Fields(list); len(openings) == 0 || !strings.HasSuffix(list, "\n") {
			return errors.New("the list of openings is cut short")
		}
		_, err := engine.Replay(engine.Size8, openings[0])
		return err
	})
	return openings, err
}

// fetch hands files to read. If that refuses them, they are fetched once more, past the
// browser's cache, which would otherwise serve a damaged copy or an error page for good.
func fetch(assets []string, read func(files [][]byte) error) (err error) {
	for _, cache := range [...]string{"default", "reload"} {
		var downloads []any
		for _, asset := range assets {
			downloads = append(downloads, self.Call("downloadBytes", self.Get("assets").Get(asset), cache))
		}
		var arrays js.Value
		if arrays, err = await(self.Get("Promise").Call("all", downloads)); err != nil {
			return err
		}
		files := make([][]byte, len(assets))
		for i := range files {
			files[i] = bytesOf(arrays.Index(i))
		}
		if err = read(files); err == nil {
			break
		}
	}
	return err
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
