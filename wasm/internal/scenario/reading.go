package scenario

import (
	"slices"
	"strings"

	"reversi/wasm/internal/ui"
)

// walk visits nodes, and the children of those for which visit is true.
func walk(nodes []*ui.Node, visit func(*ui.Node) bool) {
	for _, n := range nodes {
		if visit(n) {
			walk(n.Children, visit)
		}
	}
}

func attr(n *ui.Node, name string) string {
	value, _ := n.Attr(name)
	return value
}

func has(n *ui.Node, name string) bool {
	_, present := n.Attr(name)
	return present
}

func idOf(n *ui.Node) string { return n.ID + attr(n, "id") }

func byID(nodes []*ui.Node, id string) (found *ui.Node) {
	for _, n := range nodes {
		if n.ID == id {
			return n // most are roots, which need no walk
		}
	}
	walk(nodes, func(n *ui.Node) bool {
		if idOf(n) == id {
			found = n
		}
		return found == nil
	})
	return found
}

func (tab *Tab) element(id string) *ui.Node {
	n := byID(tab.roots(), id)
	if n == nil {
		tab.Failf("no element has the id %q", id)
	}
	return n
}

// plain makes every run of spaces, unbreakable ones too, a single space.
func plain(text string) string { return strings.Join(strings.Fields(text), " ") }

func textOf(nodes []*ui.Node, included func(*ui.Node) bool) string {
	var pieces []string
	walk(nodes, func(n *ui.Node) bool {
		if included(n) {
			pieces = append(pieces, n.Text)
		}
		return included(n)
	})
	return plain(strings.Join(pieces, " "))
}

// seen is true of what a phone shows, where the navigation is behind its button.
func seen(n *ui.Node) bool {
	class := attr(n, "class")
	return class != "unseen" && class != "wide-only" && !has(n, "hidden") && (n.ID != "menu" || has(n, "data-open"))
}

func (tab *Tab) textIn(id string) string { return textOf([]*ui.Node{tab.element(id)}, seen) }

// listen notes what a screen reader would speak: each part of the status that is
// a new element, or has a new text.
func (tab *Tab) listen(before []*ui.Node) {
	var old []*ui.Node
	if status := byID(before, "status"); status != nil {
		old = slices.Clone(status.Children)
	}
	for _, part := range tab.element("status").Children {
		at := slices.IndexFunc(old, func(n *ui.Node) bool { return n.Tag == part.Tag && n.Key == part.Key })
		if at < 0 || wholeText(old[at]) != wholeText(part) {
			tab.spoken = append(tab.spoken, wholeText(part))
		}
		if at >= 0 {
			old = slices.Delete(old, at, at+1)
		}
	}
}

func wholeText(n *ui.Node) string { return textOf([]*ui.Node{n}, func(*ui.Node) bool { return true }) }

func (tab *Tab) heard() string {
	tab.roots()
	return plain(strings.Join(tab.spoken, " "))
}

// Shown returns all the text in sight.
func (tab *Tab) Shown() string {
	inSight := slices.DeleteFunc(slices.Clone(tab.roots()), func(root *ui.Node) bool { return has(tab.outermost(root), "hidden") })
	return textOf(inSight, seen)
}

// attributeIs takes "name" for an attribute that is present, or "name=value".
func attributeIs(n *ui.Node, want string) bool {
	name, value, valued := strings.Cut(want, "=")
	return has(n, name) && (!valued || attr(n, name) == value)
}

func init() {
	Checks["shows"] = containing((*Tab).Shown)
	Checks["hears"] = containing((*Tab).heard)
	Checks["hears-only"] = equal((*Tab).heard)
	Checks["status"] = equal(func(tab *Tab) string { return tab.textIn("status") })
	Checks["title"] = equal(func(tab *Tab) string { return tab.textIn("title") })
	Checks["dialog"] = equal(func(tab *Tab) string {
		if !has(tab.element("dialog"), "open") {
			return ""
		}
		return tab.textIn("dialog-title")
	})
	Checks["place"] = equal(func(tab *Tab) string {
		if len(tab.element("place").Children) == 0 {
			return ""
		}
		return tab.textIn(ui.PlaceTitle)
	})
	Checks["in"] = func(tab *Tab, want string) (string, bool) {
		id, text, _ := strings.Cut(want, " ")
		return containing(func(tab *Tab) string { return tab.textIn(id) })(tab, text)
	}
	Checks["holds"] = func(tab *Tab, want string) (string, bool) {
		id, text, _ := strings.Cut(want, " ")
		return containing(func(tab *Tab) string { return wholeText(tab.element(id)) })(tab, text)
	}
	Checks["attribute"] = func(tab *Tab, want string) (string, bool) {
		id, attribute, _ := strings.Cut(want, " ")
		name, _, _ := strings.Cut(attribute, "=")
		return attr(tab.element(id), name), attributeIs(tab.element(id), attribute)
	}
}
