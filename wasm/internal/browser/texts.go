//go:build js && wasm

package browser

import (
	"strings"

	"reversi/wasm/internal/locale"
)

// catalog reads one language from index.html, which lists the keys, and each language's texts in their order.
func catalog(language locale.Language) locale.Catalog {
	columns := window.Get("JSON").Call("parse", byID("texts").Get("textContent"))
	// One string crosses from JavaScript much faster than hundreds do.
	column := func(name string) []string { return strings.Split(columns.Get(name).Call("join", "\n").String(), "\n") }
	keys, texts := column("keys"), column(string(language))
	byKey := make(map[string]string, len(keys))
	for i, key := range keys {
		byKey[key] = texts[i]
	}
	return locale.NewCatalog(language, byKey)
}
