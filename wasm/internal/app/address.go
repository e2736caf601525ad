package app

import (
	"strings"

	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

// longestQuote bounds how much of a damaged address is said back.
const longestQuote = 40

// address is what the address bar holds. It is written only when it must change,
// since browsers ration such writes.
type address struct {
	fragment string
	// returnable is set if Back should come back to it: it is that of a screen, not
	// a link that is used up or still being opened.
	returnable bool
}

// follow makes the page agree with an address that the browser has gone to.
func (a *App) follow(to ui.Address) {
	a.writePreferences(to.Query)
	if to.Fragment == a.address.fragment {
		return
	}
	a.address = address{fragment: to.Fragment}
	a.setMenu(false)
	if to.Fragment == "" {
		a.Dismiss()
		if a.screen.Link != "" {
			a.Close(a.open())
		}
		return
	}
	name, value, _ := strings.Cut(to.Fragment, "=")
	for _, part := range a.parts {
		if a.mayFollow(part) && part.Follow(name, value) {
			return
		}
	}
	if a.admits(mode.Device) { // else the part that knows the link may not have been asked
		a.sayUnreadable("#" + to.Fragment)
	}
}

func (a *App) sayUnreadable(part string) {
	a.page.Say(a.page.Text("damaged.address", ui.Shorten(part, longestQuote)))
}

// writeAddress makes the address agree with the page.
func (a *App) writeAddress(f *mode.Frame) {
	wanted := address{f.Screen.Link, true}
	if a.dialog != nil && a.dialog.Link != "" {
		wanted = address{fragment: a.dialog.Link}
	} else if f.PendingLink != "" {
		wanted = address{fragment: f.PendingLink}
	}
	if wanted.fragment != a.address.fragment {
		a.page.Do(ui.SetFragment{Fragment: wanted.fragment, Push: a.address.returnable && !f.Screen.Amended})
	}
	a.address = wanted
}
