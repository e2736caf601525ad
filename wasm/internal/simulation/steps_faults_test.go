package simulation

import (
	"strconv"

	"reversi/wasm/internal/ui"
)

func (t *tab) restartBrowser(string) {
	for _, open := range t.device.tabs {
		if open != nil {
			open.close()
		}
	}
}

func (t *tab) changeNetwork(state string) {
	t.device.setNetwork(map[string]network{"offline": offline, "silent": silent, "deaf": deaf}[state], state == "back-after-a-cut")
}

func (t *tab) changeStorage(state string) {
	switch d := t.device; state {
	case "slow":
		d.slowStorage = true
	case "full":
		d.browser.Full = true
	case "well":
		d.slowStorage = false
		d.browser.Full = false
	default:
		t.LoseStorage(state == "lost")
	}
}

// skewClock sets the device's clock so many days off.
func (t *tab) skewClock(days string) {
	count, _ := strconv.Atoi(days)
	t.device.skew = ui.Duration(count) * ui.Day
	for _, open := range t.device.awakeTabs() {
		open.Send(ui.TimeJumped{})
	}
}

func (t *tab) sleep(hours string) {
	w := t.device.world
	w.settleWhole()
	w.pass(ui.Duration(ui.Number(hours)) * 3600 * ui.Second)
}
