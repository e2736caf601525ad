//go:build js && wasm

package browser

import (
	"syscall/js"

	"reversi/wasm/internal/app"
)

func address() js.Value { return window.Get("URL").New(window.Get("location").Get("href")) }

func started() app.Started {
	url := address()
	event := app.Started{
		Site: app.Site{
			Base: url.Get("origin").String() + url.Get("pathname").String(),
			Host: url.Get("hostname").String(),
		},
		Query:    map[string]string{},
		Fragment: fragment(),
		Hidden:   document.Get("hidden").Bool(),
		CanShare: navigator.Get("share").Truthy(),
		Seat:     keptSeat(),
		Seed:     uint64(window.Get("Math").Call("random").Float() * (1 << 53)),
	}
	each(window.Get("Array").Call("from", url.Get("searchParams")), func(pair js.Value) {
		event.Query[pair.Index(0).String()] = pair.Index(1).String()
	})
	each(navigator.Get("languages"), func(language js.Value) {
		event.Languages = append(event.Languages, language.String())
	})
	return event
}

// fragment returns the address's "#…" without its percent escapes, or as it
// stands if they are damaged.
func fragment() string {
	hash := address().Get("hash")
	attempt(func() { hash = window.Call("decodeURIComponent", hash) })
	return hash.String()
}

func setParameter(name, value string) {
	url := address()
	if value == "" {
		url.Get("searchParams").Call("delete", name)
	} else {
		url.Get("searchParams").Call("set", name, value)
	}
	replaceAddress(url)
}

func clearFragment() {
	url := address()
	url.Set("hash", "")
	replaceAddress(url)
}

func replaceAddress(url js.Value) { window.Get("history").Call("replaceState", nil, "", url) }
