//go:build js && wasm

package browser

import (
	"strings"
	"syscall/js"

	"reversi/wasm/internal/ui"
)

func location() js.Value { return window.Get("URL").New(window.Get("location").Get("href")) }

func site() ui.Site {
	url := location()
	return ui.Site{Base: url.Get("origin").String() + url.Get("pathname").String(), Host: url.Get("hostname").String()}
}

func address() ui.Address {
	url, query := location(), map[string]string{}
	each(window.Get("Array").Call("from", url.Get("searchParams")), func(pair js.Value) {
		query[pair.Index(0).String()] = pair.Index(1).String()
	})
	hash := url.Get("hash")
	attempt(func() { hash = window.Call("decodeURIComponent", hash) }) // damaged escapes stay as they are
	return ui.Address{Query: query, Fragment: strings.TrimPrefix(hash.String(), "#")}
}

func setParameter(name, value string) {
	url := location()
	if value == "" {
		url.Get("searchParams").Call("delete", name)
	} else {
		url.Get("searchParams").Call("set", name, value)
	}
	writeHistory("replaceState", url)
}

func setFragment(e ui.SetFragment) {
	url := location()
	url.Set("hash", e.Fragment)
	writeHistory(ui.Either(e.Push, "pushState", "replaceState"), url)
}

// writeHistory leaves the address behind if WebKit's quota of such writes is spent.
func writeHistory(method string, url js.Value) {
	attempt(func() { window.Get("history").Call(method, nil, "", url) })
}
