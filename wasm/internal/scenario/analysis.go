package scenario

import (
	"strings"

	"reversi/wasm/internal/ui"
)

// pressLine presses one of the engine's best lines, counted from 1.
func (tab *Tab) pressLine(number string) {
	var lines []*ui.Node
	walk(tab.reachable(), func(n *ui.Node) bool {
		if attr(n, "class") == "lines" {
			lines = n.Children
		}
		return true
	})
	if ui.Number(number) > len(lines) {
		tab.Failf("the page shows %d lines", len(lines))
	}
	tab.Send(lines[ui.Number(number)-1].Press)
}

func init() {
	Actions["press-line"] = each((*Tab).pressLine)
	Actions["paste"] = each(func(tab *Tab, text string) { tab.Send(ui.Pasted{Text: text}) })
	Actions["drag"] = each(func(tab *Tab, squares string) {
		from, to, _ := strings.Cut(squares, " ")
		tab.Send(ui.Dragged{From: from, To: to})
	})
}
