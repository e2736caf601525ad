package analysis

import (
	"reversi/wasm/internal/keep"
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

// choices are the two switches under the board.
type choices struct {
	page *mode.Page
	// ownCount is set while the game has a count of its own, from its link or its file.
	// The switch then shows and sets ownOfficial, and leaves the player's choice alone.
	ownCount, ownOfficial bool
}

func (c *choices) showsValues() bool      { return !c.page.Keep.Choices.IsOn(keep.HiddenValues) }
func (c *choices) setShowsValues(on bool) { c.page.Keep.Choices.Switch(keep.HiddenValues, !on) }

func (c *choices) official() bool {
	if c.ownCount {
		return c.ownOfficial
	}
	return c.page.Keep.Choices.IsOn(keep.TournamentCount)
}

func (c *choices) setOfficial(on bool) {
	if c.ownCount {
		c.ownOfficial = on
	} else {
		c.page.Keep.Choices.Switch(keep.TournamentCount, on)
	}
}

// openWith goes by the player's choice, unless the game asks for the tournament count
// and the player has it off.
func (c *choices) openWith(official bool) {
	if c.ownCount = false; official && !c.official() {
		c.fixCount(true)
	}
}

// fixCount gives the game a count of its own, whatever the player has chosen.
func (c *choices) fixCount(official bool) { c.ownCount, c.ownOfficial = true, official }

func (c *choices) switches() *ui.Node {
	p := c.page
	return ui.Box("div", "switches",
		p.Checkbox("analysis.values", c.showsValues(), c.setShowsValues),
		p.Checkbox("analysis.official", c.official(), c.setOfficial),
		ui.If(c.official(), p.Paragraph("hint", "analysis.official.text")))
}
