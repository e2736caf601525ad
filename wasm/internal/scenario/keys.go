package scenario

import (
	"slices"
	"strings"

	"reversi/wasm/internal/ui"
)

// moveFocus follows the page's wishes. What a browser does when the focused
// element goes away is for the browser tests.
func (tab *Tab) moveFocus(effect ui.Effect) {
	switch e := effect.(type) {
	case ui.Focus:
		if n := byID(tab.reachable(), e.ID); n != nil && !has(n, "disabled") {
			tab.focus = e.ID
		}
	case ui.FocusCursor:
		tab.focus = tab.Marked("tabindex=0")[0]
	}
}

func (tab *Tab) focusedControl() (control, bool) {
	for _, c := range controls(tab.reachable()) {
		if c.name == tab.focus || tab.focus != "" && idOf(c.Node) == tab.focus {
			return c, true
		}
	}
	return control{}, false
}

func (tab *Tab) typeKey(key string) {
	c, onControl := tab.focusedControl()
	event := ui.Typed{Key: ui.Either(key == "Space", " ", key), InField: onControl && c.Tag != "button"}
	if key == "Enter" && onControl && c.Press != nil {
		tab.Send(c.Press)
		return
	}
	if slices.Contains(tab.Marked("data-square"), tab.focus) {
		event.Square = tab.focus
	}
	event.OnBoard = event.Square != "" || tab.focus == "board"
	tab.Send(event)
}

func init() {
	Actions["type"] = each(func(tab *Tab, keys string) {
		for key := range strings.FieldsSeq(keys) {
			tab.typeKey(key)
		}
	})
	Actions["tab-to-board"] = func(tab *Tab, _ []string) {
		tab.moveFocus(ui.FocusCursor{})
		tab.Send(ui.CellFocused{Square: tab.focus})
	}
	Checks["focus"] = func(tab *Tab, want string) (string, bool) {
		c, _ := tab.focusedControl()
		return tab.focus, tab.focus == want || c.name == want
	}
}
