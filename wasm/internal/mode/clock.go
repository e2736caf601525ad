package mode

import (
	"strconv"
	"strings"

	"reversi/engine"
	"reversi/wasm/internal/board"
	"reversi/wasm/internal/ui"
)

// Clock is a player's time at this moment. The player's strip counts it down and
// warns when it is low; ending the game is the mode's job.
type Clock struct {
	Shown, Running bool
	// Unknown is set while the true time cannot be known, as without a connection.
	Unknown bool
	Left    ui.Duration
}

const (
	lowTime = 10 * ui.Second
	tenth   = ui.Second / 10
)

// Low reports whether the last seconds have come.
func (c Clock) Low() bool { return c.Shown && !c.Unknown && c.Left <= lowTime }

// Draw returns the clock's face, or nil, and asks for a tick when that next changes.
// It rounds up, so it reads zero only once the time is out.
func (c Clock) Draw(p *Page, player engine.Player) *ui.Node {
	if !c.Shown {
		return nil
	}
	if c.Unknown {
		return ui.Box("span", "clock", ui.Line("span", "", "–:––").Set("aria-hidden", "true"), ui.Line("span", "unseen", p.Text("clock.unknown"))).
			Set("data-clock", board.Side(player)).Flag("data-unknown", true).Keyed("unknown")
	}
	left, unit := max(c.Left, 0), ui.Second
	text := left.Clock()
	if c.Low() {
		tenths := (left + tenth - 1) / tenth
		text, unit = (tenths/10*ui.Second).Clock()+"."+strconv.Itoa(int(tenths%10)), tenth
	}
	if c.Running && left > 0 {
		p.WakeAt(p.Now + (left-1)%unit + 1)
	}
	return ui.Line("span", "clock", text).Set("data-clock", board.Side(player)).Flag("data-running", c.Running).Flag("data-low", c.Low())
}

// PaceOption makes a tile of a pace's name. What follows "3 min" or "1 day" goes on its second line.
func PaceOption(value, name string) ui.Option {
	amount, rest, _ := strings.Cut(name, " ")
	unit, detail, _ := strings.Cut(rest, " ")
	return ui.Option{Value: value, Label: ui.Join(" ", amount, unit), Detail: detail}
}
