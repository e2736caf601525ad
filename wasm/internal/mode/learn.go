package mode

import "reversi/wasm/internal/ui"

// TaskCard holds the words of an exercise. Its outcome is "done", "missed" or empty.
func TaskCard(title, text, outcome string) *ui.Node {
	return ui.Box("div", "card task exercise", ui.Line("h2", "", title), ui.Line("p", "", text)).Flag("data-"+outcome, outcome != "")
}
