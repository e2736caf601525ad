package app

import (
	"strings"

	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

const (
	// WebKit refuses more than 100 writes to the history in ten seconds. The page makes
	// writeBurst at once, and then one in each writePause.
	writeBurst = 50
	writePause = 250 * ui.Millisecond
	// backPatience is how long the browser gets to take a step back.
	backPatience = 2 * ui.Second
)

// entryKind starts the state of an entry, and so tells it from one that other code wrote.
type entryKind string

const (
	// screenEntry is a screen's, or a link's that the page has yet to open.
	screenEntry entryKind = "screen"
	// overlayEntry stands above a screen's while the menu or a dialog is open, so that Back closes that.
	overlayEntry entryKind = "overlay"
	// linkedEntry does the same for a dialog or a wait that has a link of its own.
	linkedEntry entryKind = "linked"
)

// entry is an entry of the tab's history.
type entry struct {
	kind     entryKind
	fragment string
	bookmark mode.Bookmark
}

// stateHeading repeats the fragment, so that a bookmark never applies to another link.
func (e entry) stateHeading() string { return string(e.kind) + " #" + e.fragment + "\n" }

func (e entry) state() string {
	if e.kind == screenEntry && e.bookmark == "" {
		return ""
	}
	return e.stateHeading() + string(e.bookmark)
}

func (e entry) isOverlay() bool { return e.kind == overlayEntry || e.kind == linkedEntry }

func entryAt(address ui.Address) entry {
	for _, kind := range [...]entryKind{screenEntry, overlayEntry, linkedEntry} {
		e := entry{kind: kind, fragment: address.Fragment}
		if bookmark, ok := strings.CutPrefix(address.State, e.stateHeading()); ok {
			e.bookmark = mode.Bookmark(bookmark)
			return e
		}
	}
	return entry{kind: screenEntry, fragment: address.Fragment}
}

// history writes the tab's history, within the browser's ration.
type history struct {
	*ui.Context
	current entry
	// paidAt is when the writes so far will no longer count against the ration.
	paidAt ui.Duration
	// backUntil is set from asking for a step back until it is taken, or given up.
	backUntil ui.Duration
	// sinceErasure holds the entries written since the player erased everything, if they have.
	sinceErasure map[entry]bool
}

func (h *history) write(e entry, push bool) {
	if !push && e == h.current {
		return
	}
	if h.sinceErasure != nil {
		h.sinceErasure[e] = true
	}
	h.Do(ui.SetFragment{Fragment: e.fragment, State: e.state(), Push: push})
	h.current, h.paidAt = e, min(max(h.paidAt, h.Now), h.Now+writeBurst*writePause)+writePause
}

func (h *history) push(e entry)    { h.write(e, true) }
func (h *history) replace(e entry) { h.write(e, false) }

// amend replaces the entry if the ration allows, and otherwise asks for a tick at which
// it will. A hidden tab may get no further tick.
func (h *history) amend(e entry) {
	if due := h.paidAt - writeBurst*writePause; e != h.current && h.Now < due && !h.Hidden {
		h.WakeAt(due)
	} else {
		h.replace(e)
	}
}

func (h *history) goBack() {
	h.Do(ui.GoBack{From: h.current.state()})
	h.backUntil = h.Now + backPatience
	h.WakeAt(h.backUntil)
}

// busy reports whether a step back is under way. A write would then cancel the step, or
// land in the entry that is being left.
func (h *history) busy() bool {
	switch {
	case h.backUntil == 0:
		return false
	case h.Now < h.backUntil:
		h.WakeAt(h.backUntil)
		return true
	}
	h.backUntil = 0
	h.replace(entry{screenEntry, h.current.fragment, h.current.bookmark}) // the browser has stayed here
	return false
}
