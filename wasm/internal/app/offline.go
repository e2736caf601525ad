package app

import (
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

// offline is what the page knows of the versions in its cache.
type offline struct {
	// ready is set once this version works without a network.
	ready bool
	// upgradeReady is set while a newer version waits. switching is set once that is
	// asked to take over, and wanted if the player asked.
	upgradeReady, switching, wanted bool
	// unsaved is what a reload would have lost at the last drawing.
	unsaved mode.Progress
}

func (a *App) updateOffline(event ui.Event) {
	o := &a.offline
	switch e := event.(type) {
	case ui.OfflineReady:
		// A game is not interrupted for this: the foot of the page says it too.
		if o.ready = true; e.Fresh && o.unsaved != mode.UnderWay && len(a.status.Notes) == 0 {
			a.page.Tell("offline", a.page.Text("offline.ready"))
		}
	case ui.UpgradeReady:
		o.upgradeReady = true
	case ui.Upgraded:
		// A move may have been made since the switch was asked for.
		if o.switching && (o.unsaved == mode.Untouched || o.wanted && o.unsaved != mode.UnderWay) {
			// The switch stays under way: a second request would cancel this reload.
			a.page.Do(ui.Reload{})
			return
		}
		o.upgradeReady, o.switching, o.wanted = true, false, false
	}
}

// frameUpgrade switches to a new version unasked when nobody could notice, and
// otherwise offers it between games.
func (a *App) frameUpgrade(f *mode.Frame) {
	if a.dialog != nil || a.open() != a.layers[mode.Device] {
		f.Keep(mode.UnderWay)
	} else if a.page.Aid || a.open() != a.parts[0] {
		f.Keep(mode.Idle)
	}
	o := &a.offline
	switch o.unsaved = f.Unsaved; {
	case !o.upgradeReady || o.unsaved == mode.UnderWay:
	case o.unsaved == mode.Untouched && !o.switching:
		a.upgrade(false)
	case o.unsaved == mode.Idle:
		f.Notify(ui.Box("div", "card upgrade", a.page.Paragraph("", "upgrade.ready"), a.page.Button("upgrade.now", func() { a.upgrade(true) })))
	}
}

func (a *App) upgrade(wanted bool) {
	a.offline.switching, a.offline.wanted = true, wanted
	a.page.Do(ui.SwitchVersion{})
}
