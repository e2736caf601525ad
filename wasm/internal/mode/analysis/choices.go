package analysis

import (
	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

// choices are the two switches under the board.
type choices struct {
	page *mode.Page
	// officialByLink is set if the link asked for the tournament count. That is not the player's choice, so it is not kept.
	officialByLink bool
}

func (c *choices) showsValues() bool { return !c.page.Keep.Choices.IsOn(keep.HiddenValues) }
func (c *choices) official() bool {
	return c.officialByLink || c.page.Keep.Choices.IsOn(keep.TournamentCount)
}

func (c *choices) setShowsValues(on bool) { c.page.Keep.Choices.Switch(keep.HiddenValues, !on) }

func (c *choices) setOfficial(on bool) {
	c.officialByLink = false
	c.page.Keep.Choices.Switch(keep.TournamentCount, on)
}

func (c *choices) switches() *ui.Node {
	p := c.page
	return ui.Box("div", "switches",
		p.Checkbox("analysis.values", c.showsValues(), c.setShowsValues),
		p.Checkbox("analysis.official", c.official(), c.setOfficial),
		ui.If(c.official(), p.Paragraph("hint", "analysis.official.text")))
}
