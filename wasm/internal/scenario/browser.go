package scenario

import (
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"reversi/wasm/internal/ui"
)

// Browser is what the tabs of one browser share: the database, and the way to each other.
type Browser struct {
	Database
	// Puzzles stands in for the real file of puzzles, in tabs that are driven.
	Puzzles string

	tabs   []*Tab
	random *rand.ChaCha8
	push   pushService
	// silent answers nothing.
	silent     bool
	delivering bool
}

// NewBrowser returns a browser that has stored nothing. The name seeds its randomness.
func NewBrowser(name string) *Browser {
	var seed [32]byte
	copy(seed[:], name)
	return &Browser{random: rand.NewChaCha8(seed)}
}

// Copy returns a browser with a copy of what this one has stored, and no tabs.
func (b *Browser) Copy() *Browser {
	twin := NewBrowser("copy")
	twin.Rows = maps.Clone(b.Rows)
	return twin
}

// browserUse is one page's part in its browser.
type browserUse struct {
	connected, frozen bool
	// requests have yet to be carried out, and answers to be heard. Each keeps its order.
	requests []ui.Effect
	answers  []ui.Event
	// deleting is set while the page's deletion of the database waits for a frozen tab's
	// connection, and erasure is the answer that it then gets, if any.
	deleting bool
	erasure  ui.Event
	// broken is set if the latest request found no connection.
	broken bool
	// full is set from a write that found no room until one goes well that the page made
	// after it heard of that. lastWrite numbers its latest, and unaware the last from before.
	full               bool
	lastWrite, unaware int
	// fileRefused is set once a file of the library has found no room, and refusedAt is when the page last heard of a full disk.
	fileRefused bool
	refusedAt   ui.Duration
	shownSeats  []string
}

func (tab *Tab) otherTabs() []*Tab {
	return slices.DeleteFunc(slices.Clone(tab.browser.tabs), func(other *Tab) bool { return other == tab || other.app == nil })
}

func (tab *Tab) tell(event ui.Event) { tab.browserUse.answers = append(tab.browserUse.answers, event) }

// performForBrowser takes an effect at once, or as a request for [Tab.CarryOut].
func (tab *Tab) performForBrowser(effect ui.Effect) {
	switch e := effect.(type) {
	case ui.WriteTabStorage:
		tab.tabStorage = e.Text
	case ui.ShowSeats:
		tab.browserUse.shownSeats = e.Seats
	case ui.FindSeats:
		tab.findSeats(e.Code)
	case ui.OpenStorage, ui.ReadStorage, ui.WriteStorage:
		if write, ok := e.(ui.WriteStorage); ok {
			tab.browserUse.lastWrite = write.Request
		}
		if !tab.browser.silent {
			tab.browserUse.requests = append(tab.browserUse.requests, effect)
		}
	case ui.CloseStorage, ui.DropEmptyStorage, ui.EraseStorage, ui.TellTabs:
		tab.browserUse.requests = append(tab.browserUse.requests, effect)
	}
}

func (tab *Tab) findSeats(code string) {
	for _, other := range tab.otherTabs() {
		for _, seat := range other.browserUse.shownSeats {
			if strings.HasPrefix(seat, code) {
				tab.tell(ui.SeatFound{Seat: seat})
			}
		}
	}
}

// CanCarryOut reports whether a request of the page's is ready. Opening the database waits for its deletion.
func (tab *Tab) CanCarryOut() bool {
	if len(tab.browserUse.requests) == 0 {
		return false
	}
	_, opens := tab.browserUse.requests[0].(ui.OpenStorage)
	return !opens || !slices.ContainsFunc(tab.browser.tabs, func(other *Tab) bool { return other.browserUse.deleting })
}

// CarryOut carries out the page's oldest request, and leaves its answer for [Tab.Deliver].
func (tab *Tab) CarryOut() {
	b, use := tab.browser, &tab.browserUse
	request := use.requests[0]
	use.requests = use.requests[1:]
	answer := func(a ui.StorageAnswered) {
		if use.broken = a.Failure == ui.StorageBroken; a.Failure == ui.StorageFull {
			use.full, use.unaware = true, math.MaxInt
		}
		tab.tell(a)
	}
	whileConnected := func(number int, carryOut func() ui.StorageAnswered) {
		if use.connected {
			answer(carryOut())
		} else {
			answer(ui.StorageAnswered{Request: number, Failure: ui.StorageBroken})
		}
	}
	switch e := request.(type) {
	case ui.OpenStorage:
		opened := b.Open(e)
		use.connected = opened.Failure == ""
		answer(opened)
	case ui.ReadStorage:
		whileConnected(e.Request, func() ui.StorageAnswered { return b.Read(e) })
	case ui.WriteStorage:
		use.full = use.full && (b.Full || !use.connected || e.Request <= use.unaware)
		use.fileRefused = use.fileRefused || b.Full && slices.ContainsFunc(e.Rows, func(row ui.Stored) bool { return strings.Contains(row.Key, "/volume/") })
		whileConnected(e.Request, func() ui.StorageAnswered { return b.Write(e) })
	case ui.CloseStorage:
		use.connected = false
	case ui.DropEmptyStorage:
		if use.connected && len(b.Rows) <= 1 {
			tab.deleteDatabase()
		}
		use.connected = false
	case ui.EraseStorage:
		if use.erasure = (ui.StorageAnswered{Request: e.Request}); use.connected {
			b.Rows = map[string]string{e.Marker.Key: e.Marker.Value}
		}
		tab.deleteDatabase()
	case ui.TellTabs:
		for _, other := range tab.otherTabs() {
			other.tell(ui.TabSpoke(e))
		}
	}
}

func (tab *Tab) deleteDatabase() {
	tab.browserUse.connected, tab.browserUse.deleting = false, true
	tab.browser.finishDeleting()
}

// finishDeleting has every tab let go of the database, which a frozen one cannot.
func (b *Browser) finishDeleting() {
	if !slices.ContainsFunc(b.tabs, func(tab *Tab) bool { return tab.browserUse.deleting }) {
		return
	}
	for _, tab := range b.tabs {
		if !tab.browserUse.frozen {
			tab.LoseStorage(true)
		}
	}
	if slices.ContainsFunc(b.tabs, func(tab *Tab) bool { return tab.browserUse.connected }) {
		return
	}
	b.Rows = nil
	for _, tab := range b.tabs {
		if tab.browserUse.deleting = false; tab.browserUse.erasure != nil {
			tab.tell(tab.browserUse.erasure)
			tab.browserUse.erasure = nil
		}
	}
}

// LoseStorage ends the page's connection to the database, with or without the event that tells it.
func (tab *Tab) LoseStorage(told bool) {
	if tab.browserUse.connected && told {
		tab.tell(ui.StorageClosed{})
	}
	tab.browserUse.connected = false
}

// CanDeliver reports whether the storage, or another tab, has something for the page to hear.
func (tab *Tab) CanDeliver() bool { return len(tab.browserUse.answers) > 0 && !tab.browserUse.frozen }

// Deliver hands the page the oldest of those.
func (tab *Tab) Deliver() {
	event := tab.browserUse.answers[0]
	tab.browserUse.answers = tab.browserUse.answers[1:]
	if answer, ok := event.(ui.StorageAnswered); ok && answer.Failure == ui.StorageFull {
		tab.browserUse.full, tab.browserUse.unaware, tab.browserUse.refusedAt = true, tab.browserUse.lastWrite, tab.now
	}
	tab.Send(event)
}

// Waiting reports whether anything is under way between the page and its browser.
func (tab *Tab) Waiting() bool {
	return len(tab.browserUse.requests)+len(tab.browserUse.answers) > 0 || tab.browserUse.deleting
}

// Refused reports whether a write found the disk full, and none has gone well since.
func (tab *Tab) Refused() bool { return tab.browserUse.full }

// MayPutOffFile reports whether the page is still within the minute that it may wait before it writes a refused file again.
func (tab *Tab) MayPutOffFile() bool {
	return tab.browserUse.fileRefused && tab.now < tab.browserUse.refusedAt+60*ui.Second
}

// CutOff reports whether the page's latest request found no connection.
func (tab *Tab) CutOff() bool { return tab.browserUse.broken }

// Freeze stops the page. What it has asked of the browser still goes ahead.
func (tab *Tab) Freeze() {
	for tab.CanCarryOut() {
		tab.CarryOut()
	}
	tab.browserUse.frozen = true
}

// Thaw lets the page run again. If it is deaf, it has missed all that other tabs said meanwhile.
func (tab *Tab) Thaw(deaf bool) {
	tab.browserUse.frozen = false
	tab.browserUse.answers = slices.DeleteFunc(tab.browserUse.answers, func(event ui.Event) bool {
		_, spoken := event.(ui.TabSpoke)
		return spoken && deaf
	})
	tab.browser.finishDeleting()
}

// unload forgets all that the page had under way.
func (tab *Tab) unload() {
	tab.browserUse = browserUse{}
	tab.browser.finishDeleting()
}

// Close closes the tab.
func (tab *Tab) Close() {
	tab.unload()
	tab.browser.tabs = slices.DeleteFunc(tab.browser.tabs, func(other *Tab) bool { return other == tab })
}

// Settle carries out every request, and lets each page hear all that waits for it, this one first.
func (tab *Tab) Settle() {
	b := tab.browser
	if b.delivering {
		return
	}
	b.delivering = true
	defer func() { b.delivering = false }()
	for {
		tabs := append([]*Tab{tab}, tab.otherTabs()...)
		if at := slices.IndexFunc(tabs, (*Tab).CanCarryOut); at >= 0 {
			tabs[at].CarryOut()
		} else if at := slices.IndexFunc(tabs, (*Tab).CanDeliver); at >= 0 {
			tabs[at].now = max(tabs[at].now, tab.now)
			tabs[at].Deliver()
		} else {
			return
		}
	}
}
