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
	return ui.Site{
		Base: url.Get("origin").String() + url.Get("pathname").String(), Host: url.Get("hostname").String(),
		Installed: navigator.Get("standalone").Truthy(),
	}
}

func address() ui.Address {
	url, query := location(), map[string]string{}
	each(window.Get("Array").Call("from", url.Get("searchParams")), func(pair js.Value) {
		query[pair.Index(0).String()] = pair.Index(1).String()
	})
	hash := url.Get("hash")
	attempt(func() { hash = window.Call("decodeURIComponent", hash) }) // damaged escapes stay as they are
	return ui.Address{Query: query, Fragment: strings.TrimPrefix(hash.String(), "#"), State: historyState()}
}

func setParameter(name, value string) {
	url := location()
	if value == "" {
		url.Get("searchParams").Call("delete", name)
	} else {
		url.Get("searchParams").Call("set", name, value)
	}
	writeHistory("replaceState", historyState(), url)
}

func setFragment(e ui.SetFragment) {
	url := location()
	url.Set("hash", e.Fragment)
	if e.Push {
		// The page scrolls each screen into view itself, and closing a dialog must not undo that.
		window.Get("history").Set("scrollRestoration", "manual")
	}
	writeHistory(ui.Either(e.Push, "pushState", "replaceState"), e.State, url)
}

func historyState() string {
	if state := window.Get("history").Get("state"); state.Type() == js.TypeString {
		return state.String()
	}
	return ""
}

// goBack checks the state because a step back from an entry that the browser refused
// to add could leave the site.
func goBack(from string) {
	if historyState() == from {
		window.Get("history").Call("back")
	}
}

// writeHistory leaves the address behind if WebKit's quota of such writes is spent.
func writeHistory(method, state string, url js.Value) {
	attempt(func() { window.Get("history").Call(method, state, "", url) })
}
