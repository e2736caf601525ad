package analysis

import (
	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

// The player's choices, as their keys in the page's memory.
const (
	hiddenChoice   = "choice/hide-values"
	officialChoice = "choice/tournament-count"
)

// choices are the two switches under the board.
type choices struct {
	page *mode.Page
	// officialByLink is set if the link asked for the tournament count. That is not the player's choice, so it is not kept.
	officialByLink bool
}

func (c *choices) chosen(key string) bool { return c.page.Memory.Get(key).Get("on") != "" }

func (c *choices) choose(key string, on bool) {
	c.page.Memory.Put(key, keep.Fields("").With("on", ui.Either(on, "1", "")))
}

func (c *choices) showsValues() bool { return !c.chosen(hiddenChoice) }
func (c *choices) official() bool    { return c.officialByLink || c.chosen(officialChoice) }

func (c *choices) setShowsValues(on bool) { c.choose(hiddenChoice, !on) }

func (c *choices) setOfficial(on bool) {
	c.officialByLink = false
	c.choose(officialChoice, on)
}

func (c *choices) switches() *ui.Node {
	p := c.page
	return ui.Box("div", "switches",
		p.Checkbox("analysis.values", c.showsValues(), c.setShowsValues),
		p.Checkbox("analysis.official", c.official(), c.setOfficial),
		ui.If(c.official(), p.Paragraph("hint", "analysis.official.text")))
}
