//go:build js && wasm

package browser

import (
	"strings"

	"reversi/wasm/internal/locale"
)

// catalog reads one of the catalogs that index.html carries.
func catalog(language locale.Language) locale.Catalog {
	all := window.Get("JSON").Call("parse", byID("texts").Get("textContent"))
	// One string crosses from JavaScript much faster than hundreds do.
	entries := window.Get("Object").Call("entries", all.Get(string(language))).Call("flat").Call("join", "\n")
	lines := strings.Split(entries.String(), "\n")
	byKey := make(map[string]string, len(lines)/2)
	for i := 0; i+1 < len(lines); i += 2 {
		byKey[lines[i]] = lines[i+1]
	}
	return locale.NewCatalog(language, byKey)
}
