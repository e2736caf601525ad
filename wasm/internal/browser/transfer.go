//go:build js && wasm

package browser

import (
	"strings"
	"syscall/js"

	"reversi/wasm/internal/ui"
)

// This file takes text in and out of the page: files, the clipboard and the
// share sheet.

func (p *page) listenForFiles() {
	on(document, "change", func(event js.Value) {
		picker := event.Get("target")
		if text(picker.Get("type")) != "file" || picker.Get("files").Length() == 0 {
			return
		}
		if text(picker.Get("id")) == ui.SavedFileField {
			p.readSavedFile(picker.Get("files").Index(0))
		} else {
			p.readFiles(picker.Get("files"))
		}
		picker.Set("value", "") // or the same file could not be chosen twice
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
			p.readFiles(event.Get("dataTransfer").Get("files"))
		}
	})
}

func (p *page) readSavedFile(file js.Value) {
	chosen := ui.SavedFileChosen{Size: file.Get("size").Int()}
	if chosen.Size > ui.MaxSavedFileSize {
		p.dispatch(chosen)
		return
	}
	await(file.Call("text"), func(content js.Value, _ bool) {
		chosen.Content = text(content)
		p.dispatch(chosen)
	})
}

func (p *page) readFiles(files js.Value) {
	var chosen ui.FilesChosen
	each(files, func(file js.Value) {
		chosen.Size += file.Get("size").Int()
		chosen.Files = append(chosen.Files, ui.File{Name: file.Get("name").String()})
	})
	unread := len(chosen.Files)
	if chosen.Size > ui.MaxFilesSize(unread) {
		p.dispatch(chosen)
		return
	}
	for i := range chosen.Files {
		await(files.Index(i).Call("arrayBuffer"), func(buffer js.Value, ok bool) {
			if ok {
				chosen.Files[i].Content = string(bytesOf(window.Get("Uint8Array").New(buffer)))
			}
			if unread--; unread == 0 {
				p.dispatch(chosen)
			}
		})
	}
}

func download(name, content string) {
	if !strings.HasSuffix(name, ".png") {
		// The browser may read the address for as long as it asks where to save.
		const lifetime = 600_000 // milliseconds
		urls := window.Get("URL")
		address := urls.Call("createObjectURL", window.Get("Blob").New([]any{arrayOf([]byte(content))}, object{"type": "application/octet-stream"}))
		save(name, address.String())
		window.Call("setTimeout", urls.Get("revokeObjectURL").Call("bind", urls, address), lifetime)
		return
	}
	// Chat programs take no SVG, and only the browser has the fonts to draw one.
	const scale = 2
	image := window.Get("Image").New()
	image.Set("src", "data:image/svg+xml,"+window.Call("encodeURIComponent", content).String())
	await(image.Call("decode"), func(_ js.Value, ok bool) {
		if !ok {
			return
		}
		canvas, width, height := document.Call("createElement", "canvas"), scale*image.Get("width").Int(), scale*image.Get("height").Int()
		canvas.Set("width", width)
		canvas.Set("height", height)
		canvas.Call("getContext", "2d").Call("drawImage", image, 0, 0, width, height)
		save(name, canvas.Call("toDataURL").String())
	})
}

func save(name, address string) {
	link := document.Call("createElement", "a")
	link.Set("href", address)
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
