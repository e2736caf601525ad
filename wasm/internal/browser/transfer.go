//go:build js && wasm

package browser

import (
	"syscall/js"

	"reversi/wasm/internal/ui"
)

// This file takes text in and out of the page: files, the clipboard and the
// share sheet.

func (p *page) listenForFiles() {
	on(document, "change", func(event js.Value) {
		if picker := event.Get("target"); text(picker.Get("type")) == "file" {
			p.readFile(picker.Get("files"))
			picker.Set("value", "") // or the same file could not be chosen twice
		}
	})
	carriesFile := func(event js.Value) bool {
		carries := event.Get("dataTransfer").Get("types").Call("includes", "Files").Bool()
		if carries {
			event.Call("preventDefault") // the browser would leave the game for the file
		}
		return carries
	}
	on(document, "dragover", func(event js.Value) { carriesFile(event) })
	on(document, "drop", func(event js.Value) {
		if carriesFile(event) {
			p.readFile(event.Get("dataTransfer").Get("files"))
		}
	})
}

func (p *page) readFile(files js.Value) {
	if files.Length() == 0 {
		return
	}
	chosen := ui.FileChosen{Size: files.Index(0).Get("size").Int()}
	if chosen.Size > ui.MaxFileSize {
		p.dispatch(chosen)
		return
	}
	await(files.Index(0).Call("arrayBuffer"), func(buffer js.Value, ok bool) {
		if ok {
			chosen.Content = string(bytesOf(window.Get("Uint8Array").New(buffer)))
		}
		p.dispatch(chosen)
	})
}

func download(name, content string) {
	// A data address needs no clean-up, and a record is small.
	link := document.Call("createElement", "a")
	link.Set("href", "data:application/octet-stream,"+window.Call("encodeURIComponent", content).String())
	link.Set("download", name)
	link.Call("click")
}

func (p *page) copyField(field js.Value) {
	field.Call("select")
	done := func(_ js.Value, ok bool) { p.dispatch(ui.Copied{OK: ok}) }
	// Only secure origins have a clipboard.
	if clipboard := navigator.Get("clipboard"); clipboard.Truthy() {
		await(clipboard.Call("writeText", field.Get("value")), done)
	} else {
		done(js.Undefined(), false)
	}
}

func share(message, link string) {
	// The promise breaks when the person closes the sheet, which needs no word.
	await(navigator.Call("share", object{"text": message, "url": link}), func(js.Value, bool) {})
}
