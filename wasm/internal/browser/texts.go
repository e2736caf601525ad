//go:build js && wasm

package browser

import (
	"strings"
	"syscall/js"

	"reversi/wasm/internal/locale"
)

// texts reads the catalogs that index.html carries.
type texts struct {
	language locale.Language
	catalog  locale.Catalog
}

// in returns a language's catalog, and words the fixed parts of the page in it.
func (t *texts) in(language locale.Language) locale.Catalog {
	if language == t.language {
		return t.catalog
	}
	all := window.Get("JSON").Call("parse", byID("texts").Get("textContent"))
	// One string crosses from JavaScript much faster than hundreds do.
	entries := window.Get("Object").Call("entries", all.Get(string(language))).Call("flat").Call("join", "\n")
	lines := strings.Split(entries.String(), "\n")
	byKey := make(map[string]string, len(lines)/2)
	for i := 0; i+1 < len(lines); i += 2 {
		byKey[lines[i]] = lines[i+1]
	}
	t.language, t.catalog = language, locale.NewCatalog(language, byKey)

	document.Get("documentElement").Set("lang", string(language))
	each(document.Call("querySelectorAll", "[data-text]"), func(element js.Value) {
		element.Set("textContent", t.catalog.Text(data(element, "text")))
	})
	return t.catalog
}
