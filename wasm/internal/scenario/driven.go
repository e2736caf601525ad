package scenario

import (
	"context"
	"slices"
	"strings"

	"reversi/wasm/internal/ui"
)

// This file is for a program that drives tabs in place of a story, as the simulation does.

// Tester is the part of [testing.T] that a tab needs.
type Tester interface {
	Helper()
	Fatalf(format string, values ...any)
	Context() context.Context
}

// Outside stands for all that lies beyond the browser. It gets each effect of a driven tab.
type Outside func(ui.Effect)

// NewTab returns a driven tab, for [Tab.Visit]. Its requests wait for [Tab.CarryOut], and
// of the checks after each event it has only the one for a panic.
func (b *Browser) NewTab(t Tester, outside Outside) *Tab {
	tab := b.newTab(t, nil)
	tab.outside, tab.downloads.own = outside, map[string]string{"puzzles": b.Puzzles}
	return tab
}

func (tab *Tab) performOutside(effects []ui.Effect) {
	for _, effect := range effects {
		if report, ok := effect.(ui.ReportFault); ok {
			tab.Failf("a part panicked: %v", report.Fault)
		}
		tab.outside(effect)
	}
}

// Visit loads the page at an address.
func (tab *Tab) Visit(link string) {
	tab.history.push(tab.resolve(link))
	tab.load()
}

// Reload loads the page again.
func (tab *Tab) Reload() { tab.load() }

// Follow goes to a link within the open page.
func (tab *Tab) Follow(link string) {
	tab.history.push(tab.resolve(link))
	tab.travel(0)
}

// TabStorage returns what the tab's own storage holds.
func (tab *Tab) TabStorage() string { return tab.tabStorage }

// OpenSeat returns the code and key of the seat that the tab has open, if any.
func (tab *Tab) OpenSeat() string { return readPlace(tab.tabStorage).Get("seat") }

// SetTime sets the tab's clock, and reports whether the page has asked to be woken by then.
func (tab *Tab) SetTime(now ui.Duration) (due bool) {
	tab.now = now
	return tab.result.Deadline != 0 && tab.result.Deadline <= now
}

// offered returns a control that can be used, on the screen or in the menu. A driven tab has
// a wide screen, where the menu's entries are in sight without a press.
func (tab *Tab) offered(name string) (found control, ok bool) {
	roots := tab.reachable()
	if menu := tab.element("menu"); !has(menu, "inert") {
		roots = append(slices.Clone(menu.Children), roots...)
	}
	for _, root := range roots {
		if root.ID == "board" || root.ID == "menu" {
			continue
		}
		for _, c := range named([]*ui.Node{root}, name) {
			return c, c.usable()
		}
	}
	return control{}, false
}

// Offers reports whether a control can be used.
func (tab *Tab) Offers(name string) bool {
	_, ok := tab.offered(name)
	return ok
}

// Try presses a control, and reports whether there was one to press.
func (tab *Tab) Try(name string) bool {
	c, ok := tab.offered(name)
	if ok {
		tab.activate(c)
	}
	return ok
}

// Checked reports whether an option is ticked, even behind a dialog.
func (tab *Tab) Checked(name string) bool {
	return slices.ContainsFunc(named(tab.element("options").Children, name), func(c control) bool { return has(c.Node, "checked") })
}

// Element returns the element with an id.
func (tab *Tab) Element(id string) *ui.Node { return tab.element(id) }

// Text returns the text in sight within an element.
func Text(n *ui.Node) string { return textOf([]*ui.Node{n}, seen) }

// Find returns the elements within one that have an attribute.
func Find(within *ui.Node, attribute string) (found []*ui.Node) {
	walk(within.Children, func(n *ui.Node) bool {
		if has(n, attribute) {
			found = append(found, n)
		}
		return true
	})
	return found
}

// Tap presses a square.
func (tab *Tab) Tap(square string) { tab.tap(square) }

// Choose answers the worker's oldest request with a move.
func (tab *Tab) Choose(square string) { tab.chooseMove(square) }

// TakeHeard returns what has been spoken since the last call.
func (tab *Tab) TakeHeard() string {
	heard := plain(strings.Join(tab.spoken, " "))
	tab.spoken = nil
	return heard
}
