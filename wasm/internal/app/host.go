package app

import (
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

// This file implements mode.Host.

func (a *App) open() (top mode.Mode) {
	for _, m := range a.layers {
		if m != nil {
			top = m
		}
	}
	return top
}

func (a *App) Show(layer mode.Layer, m mode.Mode) {
	if a.isRoom(m) || a.admits(layer) {
		a.Dismiss()
		if a.place != nil {
			a.place = nil
			a.Restart()
		}
		a.setLayer(layer, m)
	}
}

func (a *App) Close(m mode.Mode) {
	for layer := mode.Device + 1; layer < mode.Layers; layer++ {
		if m != nil && a.layers[layer] == m {
			a.setLayer(layer, nil)
		}
	}
}

func (a *App) setLayer(layer mode.Layer, m mode.Mode) {
	was := a.open()
	a.layers[layer] = m
	clear(a.layers[layer+1:])
	switch {
	case a.interrupting:
	case layer == mode.Remote && m == nil:
		a.layers[mode.Study], a.interrupted = a.interrupted, nil
	case layer == mode.Device, m == a.interrupted: // the player has moved on, or uses that mode for something else
		a.interrupted = nil
	}
	if a.open() != was {
		a.Restart()
	}
	if a.place == nil {
		a.screenChanged()
	} else { // the player stays where they are
		a.Send(mode.ScreenChanged{ByPress: a.byPress})
	}
}

func (a *App) screenChanged() {
	a.failed = false
	a.Send(mode.ScreenChanged{ByPress: a.byPress})
	a.coverings++
	a.page.Do(ui.Focus{ID: "board"}, ui.ShowBoard{})
}

func (a *App) Holds(m mode.Mode) bool {
	for _, held := range a.layers {
		if held == m {
			return true
		}
	}
	return m == a.interrupted
}

func (a *App) OnScreen(m mode.Mode) bool { return a.place == nil && a.open() == m }

func (a *App) Restart() { a.restarts++ }

// Open puts the focus on the dialog's title, where a second Enter does nothing.
func (a *App) Open(dialog *mode.Dialog) {
	a.Dismiss()
	a.dialog, a.status.Notes = dialog, nil
	a.coverings++
	a.page.Do(ui.Focus{ID: "dialog-title"})
}

func (a *App) Dismiss() {
	dialog := a.dialog
	if dialog == nil {
		return
	}
	a.dialog, a.status.Notes = nil, nil
	a.coverings++
	if dialog.Dismissed != nil {
		dialog.Dismissed()
	}
}

func (a *App) IsOpen(dialog *mode.Dialog) bool { return dialog != nil && a.dialog == dialog }

func (a *App) OpenDialog() *mode.Dialog { return a.dialog }

func (a *App) HasDialog() bool { return a.dialog != nil }

func (a *App) Send(event ui.Event) { a.events = append(a.events, event) }

// StartWorker leaves an embed's worker to the first task that is allowed.
func (a *App) StartWorker() {
	if !a.embed.on {
		a.workers.Start()
	}
}
