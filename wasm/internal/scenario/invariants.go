package scenario

import (
	"regexp"
	"strings"

	"reversi/wasm/internal/ui"
)

// missingText is how a catalog writes a key that it lacks.
var missingText = regexp.MustCompile(`\[[a-z][a-z0-9.-]*\]`)

const mostActions = 4

// checkInvariants checks what must hold after any event.
func (tab *Tab) checkInvariants() {
	for _, effect := range tab.result.Effects {
		if report, ok := effect.(ui.ReportFault); ok && !tab.FaultsExpected {
			tab.Failf("a part panicked: %v", report.Fault)
		}
	}
	if len(tab.sockets) > 0 && tab.result.Deadline == 0 {
		tab.Failf("the page waits for the relay with no timer")
	}
	if has(tab.element("board"), "aria-busy") && tab.result.Deadline == 0 && len(tab.worker.wanted)+len(tab.worker.held) == 0 && !tab.FaultsExpected && !tab.hidden {
		tab.Failf("the board is busy, and nothing will end that")
	}
	if has(tab.element("frame"), "inert") && !has(tab.element("dialog"), "open") {
		tab.Failf("the board is inert behind no dialog")
	}
	ids := map[string]bool{}
	walk(tab.roots(), func(n *ui.Node) bool {
		if text := n.Text + attr(n, "aria-label"); strings.Contains(text, "[") && missingText.MatchString(text) {
			tab.Failf("a text is missing in %q", text)
		}
		if id := idOf(n); id != "" && ids[id] {
			tab.Failf("two elements have the id %q", id)
		}
		ids[idOf(n)] = true
		if key := tab.variables["key"]; key != "" && idOf(n) != "share.own" && strings.Contains(n.Text+attr(n, "value")+tab.history.current().Fragment, key) {
			tab.Failf("the seat's key is on the page or in its address")
		}
		return true
	})
	if actions := names(tab.element("bar").Children); len(actions) > mostActions && !has(tab.element("game"), "data-study") {
		tab.Failf("a game's bar holds %q", actions)
	}
}
