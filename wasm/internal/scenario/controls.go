package scenario

import (
	"slices"
	"strconv"
	"strings"

	"reversi/wasm/internal/ui"
)

// control is a button or a field, with the name that a screen reader gives it.
type control struct {
	*ui.Node
	name string
}

func (c control) usable() bool { return !has(c.Node, "disabled") && !has(c.Node, "aria-disabled") }

func (c control) isChoice() bool { return attr(c.Node, "role") == "radiogroup" }

// radio returns the tile of a choice that has an attribute, written as for attributeIs.
func (c control) radio(attribute string) (radio control, found bool) {
	for _, radio := range controls(c.Children) {
		if attributeIs(radio.Node, attribute) {
			return radio, true
		}
	}
	return control{}, false
}

func nameOf(n *ui.Node) string {
	if label := attr(n, "aria-label"); label != "" {
		return plain(label)
	}
	if len(n.Children) == 0 {
		return plain(n.Text)
	}
	return textOf([]*ui.Node{n}, func(n *ui.Node) bool { return !has(n, "aria-hidden") })
}

// controls leaves out those that are out of sight.
func controls(nodes []*ui.Node) (found []control) {
	label := ""
	walk(nodes, func(n *ui.Node) bool {
		switch {
		case !seen(n):
			return false
		case attr(n, "role") == "radiogroup":
			found = append(found, control{n, nameOf(n.Children[0])})
		case n.Tag == "label":
			label = nameOf(n)
		case n.Tag == "button" || n.Tag == "input" && has(n, "aria-label"):
			found = append(found, control{n, nameOf(n)})
		case n.Tag == "input" || n.Tag == "textarea":
			found = append(found, control{n, label})
		}
		return true
	})
	return found
}

// enclosing tells which roots lie inside others in index.html, and so are inert with them.
var enclosing = map[string]string{"board": "frame", "options": "reading", "after-rules": "reading"}

func (tab *Tab) outermost(root *ui.Node) *ui.Node {
	if outer := enclosing[root.ID]; outer != "" {
		return tab.element(outer)
	}
	return root
}

// reachable returns the roots that no dialog or place covers.
func (tab *Tab) reachable() []*ui.Node {
	return slices.DeleteFunc(slices.Clone(tab.roots()), func(root *ui.Node) bool {
		return has(root, "inert") || has(tab.outermost(root), "hidden") || has(tab.outermost(root), "inert")
	})
}

func named(nodes []*ui.Node, name string) []control {
	return slices.DeleteFunc(controls(nodes), func(c control) bool { return c.name != name })
}

// names lists the controls but for the entries of the move list.
func names(nodes []*ui.Node) (list []string) {
	for _, c := range controls(nodes) {
		if !has(c.Node, "data-move") && !c.isChoice() {
			list = append(list, c.name)
		}
	}
	return list
}

func (tab *Tab) inMenu(name string) bool {
	menu := byID(tab.roots(), "menu")
	if menu == nil { // an embed has none
		return false
	}
	return !has(menu, "inert") && len(named(menu.Children, name)) > 0
}

func (tab *Tab) control(name string) control {
	found := named(tab.reachable(), name)
	if len(found) != 1 {
		tab.Failf("%d controls are named %q among %q", len(found), name, names(tab.reachable()))
	}
	return found[0]
}

func (tab *Tab) use(c control) control {
	if !c.usable() {
		tab.Failf("%q is disabled", c.name)
	}
	tab.focus = c.name
	return c
}

func (tab *Tab) press(name string) {
	if len(named(tab.reachable(), name)) == 0 && tab.inMenu(name) {
		tab.Send(tab.element("menu-button").Press)
	}
	tab.activate(tab.use(tab.control(name)))
}

func (tab *Tab) activate(c control) {
	switch {
	case c.Tag == "button":
		tab.Send(c.Press)
	case attr(c.Node, "type") == "checkbox" && has(c.Node, "checked"):
		tab.change(c, "")
	default:
		tab.change(c, "on")
	}
}

func (tab *Tab) change(c control, value string) {
	if c.Change == nil {
		tab.Failf("%q is read-only", c.name)
	}
	tab.Send(ui.Action(func() { c.Change(value) }))
}

// Fill types a text into a field, or picks a choice's tile by its value.
func (tab *Tab) Fill(name, value string) *Tab {
	c := tab.control(name)
	if c.isChoice() {
		radio, found := c.radio("value=" + value)
		if c = radio; !found {
			tab.Failf("%q has no tile %q", name, value)
		}
	}
	tab.change(tab.use(c), value)
	return tab
}

// Field returns what a field holds, or the value of a choice.
func (tab *Tab) Field(name string) string {
	c := tab.control(name)
	if chosen, found := c.radio("checked"); found {
		c = chosen
	}
	return attr(c.Node, "value")
}

// pick presses the button of a list whose name starts with a number.
func (tab *Tab) pick(number string) {
	for _, c := range controls(tab.reachable()) {
		if strings.HasPrefix(c.name, number+". ") {
			tab.Send(tab.use(c).Press)
			return
		}
	}
	tab.Failf("no entry has the number %s", number)
}

// gameButtons are those that a phone shows with the board, but for the move list's.
func (tab *Tab) gameButtons() (count int) {
	for _, id := range []string{"header-buttons", "notices", "offers", "panel", "moves", "waiting", "details", "bar"} {
		count += len(names([]*ui.Node{tab.element(id)}))
	}
	return count
}

func init() {
	Actions["press"] = each((*Tab).press)
	Actions["pick"] = each((*Tab).pick)
	Actions["press-outside"] = func(tab *Tab, _ []string) { tab.Send(tab.element("backdrop").Press) }
	Actions["fill"] = each(func(tab *Tab, part string) {
		name, value, _ := strings.Cut(part, " = ")
		tab.Fill(name, value)
	})
	Actions["file"] = each(func(tab *Tab, content string) { tab.Drop(ui.File{Content: content}) })
	Checks["note-field"] = func(tab *Tab, part string) (string, bool) {
		variable, name, _ := strings.Cut(part, " = ")
		tab.variables[variable] = tab.Field(name)
		return "", tab.Field(name) != ""
	}
	Checks["field"] = func(tab *Tab, want string) (string, bool) {
		name, value, _ := strings.Cut(want, " = ")
		return equal(func(tab *Tab) string { return tab.Field(name) })(tab, value)
	}
	Checks["field-holds"] = func(tab *Tab, want string) (string, bool) {
		name, part, _ := strings.Cut(want, " = ")
		return containing(func(tab *Tab) string { return tab.Field(name) })(tab, part)
	}
	Checks["note-fragment"] = func(tab *Tab, part string) (string, bool) {
		variable, name, _ := strings.Cut(part, " = ")
		_, tab.variables[variable], _ = strings.Cut(tab.Field(name), "#")
		return tab.Field(name), tab.variables[variable] != ""
	}
	Checks["offers"] = func(tab *Tab, name string) (string, bool) {
		return strings.Join(names(tab.reachable()), ", "), tab.inMenu(name) || slices.ContainsFunc(named(tab.reachable(), name), control.usable)
	}
	Checks["disabled"] = func(tab *Tab, name string) (string, bool) { return name, !tab.control(name).usable() }
	Checks["checked"] = func(tab *Tab, name string) (string, bool) { return name, has(tab.control(name).Node, "checked") }
	Checks["control"] = func(tab *Tab, want string) (string, bool) {
		name, attribute, _ := strings.Cut(want, ": ")
		return name, attributeIs(tab.control(name).Node, attribute)
	}
	Checks["controls"] = func(tab *Tab, want string) (string, bool) {
		id, list, _ := strings.Cut(want, " ")
		return equal(func(tab *Tab) string { return strings.Join(names(tab.element(id).Children), ", ") })(tab, list)
	}
	Checks["buttons-at-most"] = func(tab *Tab, most string) (string, bool) {
		return strconv.Itoa(tab.gameButtons()), tab.gameButtons() <= ui.Number(most)
	}
}
