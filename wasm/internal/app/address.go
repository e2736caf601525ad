package app

import (
	"strings"

	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

// address keeps the tab's history in step with the page. Each screen has an entry. An
// overlay, which is the menu, a dialog or a wait for a link, has one more while it is open.
type address struct {
	history history
	// returnable is set if Back should come back to the entry: it is that of a screen,
	// not a link that is used up or still being opened.
	returnable bool
	// screen is the entry that the open screen should have. If moved is set, it must be a
	// new one, and previous is the last state of the screen before.
	screen, previous entry
	moved            bool
	// beneath is the fragment of the entry under an overlay's.
	beneath string
	// closed is the entry of the last overlay, to which Forward still leads.
	closed entry
	// mistyped is the unknown fragment that led to a place which is still being fetched.
	mistyped string
}

// leaveOverlay takes a step from an overlay's entry to the one beneath, if it is that.
func (ad *address) leaveOverlay(to entry) bool {
	h := &ad.history
	if !h.current.isOverlay() || to.isOverlay() || to.fragment != ad.beneath {
		return false
	}
	ad.closed, h.current = h.current, to
	return true
}

// isOwnStep reports whether an event only ends a step back that the page asked for.
// The player has gone nowhere then, so no part must hear of it.
func (a *App) isOwnStep(event ui.Event) bool {
	e, navigated := event.(ui.Navigated)
	if !navigated || a.address.history.backUntil == 0 {
		return false
	}
	a.address.history.backUntil = 0
	own := a.address.leaveOverlay(entryAt(e.Address))
	if own {
		a.writePreferences(e.Address.Query)
	}
	return own
}

// follow makes the page agree with an address that the browser has gone to.
func (a *App) follow(address ui.Address) {
	if a.embed.on {
		a.followInEmbed(address.Fragment)
		return
	}
	a.writePreferences(address.Query)
	a.address.mistyped = ""
	ad, to, from := &a.address, entryAt(address), a.address.history.current
	if ad.leaveOverlay(to) {
		a.setMenu(false)
		a.Dismiss()
		return
	}
	ad.history.current, ad.returnable, ad.beneath, ad.moved = to, to.isOverlay(), ad.screen.fragment, false
	switch {
	case to.kind != overlayEntry:
	case to == ad.closed || to.fragment == from.fragment:
		return // nothing is open, so the page steps off this entry again
	case a.screen == nil:
		ad.beneath = to.fragment // a reload finds the screen under the overlay
	default:
		// A link was opened over the overlay. Stepping off its entry would bar the way forward.
		ad.history.replace(entry{screenEntry, to.fragment, to.bookmark})
		ad.returnable = false
	}
	if to.fragment != from.fragment {
		a.setMenu(false)
		a.openLink(ad.trusted(to))
	}
}

// forgetBookmarks follows an erasure. A page cannot clear its history, but it can write over
// the current entry, and pass over the progress that the others hold.
func (ad *address) forgetBookmarks() {
	ad.history.sinceErasure, ad.screen, ad.previous = map[entry]bool{}, entry{kind: screenEntry}, entry{kind: screenEntry}
	ad.returnable, ad.moved = false, false
	if ad.beneath != "" { // stepping off an overlay's entry would open the erased screen's link again
		ad.history.replace(ad.screen)
	}
}

func (ad *address) trusted(e entry) entry {
	if written := ad.history.sinceErasure; written != nil && !written[e] {
		e.bookmark = ""
	}
	return e
}

func (a *App) openLink(to entry) {
	if to.fragment == "" {
		a.Dismiss()
		if a.Leave(); a.open().Screen().Link != "" {
			a.Close(a.open())
		}
		return
	}
	name, value, _ := strings.Cut(to.fragment, "=")
	if a.offerLinkToParts(name, value, to.bookmark) {
		// A study that was opened from the place must not come back when the place is closed.
		if a.place != nil && a.place.Link == to.fragment {
			a.Close(a.layers[mode.Study])
		}
		return
	}
	if !a.admits(mode.Device) { // the part that knows the link may not have been asked
		return
	}
	if nearest := nearestPlace(name); nearest != "" {
		a.offerLinkToParts(nearest, "", "")
		a.address.mistyped = ui.Either(a.place == nil || a.place.Link != nearest, to.fragment, "")
	}
	a.sayUnreadable("#" + to.fragment)
}

func (a *App) offerLinkToParts(name, value string, at mode.Bookmark) bool {
	for _, part := range a.parts {
		if a.mayFollow(part) && offerLink(part, name, value, at) {
			return true
		}
	}
	return false
}

func offerLink(part mode.Part, name, value string, at mode.Bookmark) bool {
	if resumable, ok := part.(mode.Resumable); ok {
		return resumable.Resume(name, value, at)
	}
	return part.Follow(name, value)
}

// writeAddress makes the address agree with the page.
func (a *App) writeAddress(f *mode.Frame) {
	link := f.PendingLink
	if a.dialog != nil && a.dialog.Link != "" {
		link = a.dialog.Link
	}
	a.address.noteScreen(f.Screen)
	a.address.write(link, a.menuOpen || a.dialog != nil)
}

func (ad *address) noteScreen(s *mode.Screen) {
	if s.Link != ad.screen.fragment && !s.Amended && !ad.moved {
		ad.previous, ad.moved = ad.screen, true
	}
	ad.screen = entry{screenEntry, s.Link, s.Bookmark}
}

// write takes the link of a dialog or a wait, if there is one, and whether the menu or any dialog is open.
func (ad *address) write(link string, overlaid bool) {
	h := &ad.history
	if h.busy() {
		return
	}
	overlay := entry{overlayEntry, ad.screen.fragment, ad.screen.bookmark}
	if link != "" {
		overlay, overlaid = entry{kind: linkedEntry, fragment: link}, true
		if link == h.current.fragment {
			overlay.bookmark = h.current.bookmark // a second reload must find it too
		}
	}
	switch {
	case link != "" && !ad.returnable: // the browser has made the link's entry itself
		h.replace(entry{screenEntry, link, overlay.bookmark})
	case overlaid && h.current.isOverlay():
		h.amend(overlay)
	case overlaid:
		ad.writeScreen()
		h.replace(ad.screen) // out of reach from now on, so it cannot wait for the ration
		h.push(overlay)
		ad.beneath, ad.closed = ad.screen.fragment, entry{}
	case h.current.isOverlay() && (!ad.moved || ad.screen.fragment == ad.beneath):
		h.goBack()
	default:
		ad.writeScreen()
	}
}

func (ad *address) writeScreen() {
	switch h := &ad.history; {
	case !ad.returnable || h.current.isOverlay(): // a place that was picked takes the overlay's entry
		h.replace(ad.screen)
	case ad.moved && ad.screen.fragment != h.current.fragment:
		h.replace(ad.previous)
		h.push(ad.screen)
		ad.closed = entry{}
	default:
		h.amend(ad.screen)
	}
	ad.returnable, ad.moved = true, false
}

func (a *App) sayUnreadable(part string) { a.page.SayUnreadable(part) }
