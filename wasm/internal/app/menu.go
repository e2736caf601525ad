package app

import (
	"reversi/wasm/internal/mode"
	"reversi/wasm/internal/ui"
)

func (a *App) setMenu(open bool) {
	if a.menuOpen != open {
		a.menuOpen = open
		a.coverings++
	}
}

func (a *App) drawHeader() *ui.Node {
	p := a.page
	return ui.Root("header-buttons",
		p.Button("other-language", a.switchLanguage).Icon("language").Set("id", "language").Set("lang", string(p.Language().Other())).Keyed(string(p.Language())),
		p.Button("menu", func() { a.setMenu(!a.menuOpen) }).IconOnly(ui.Either(a.menuOpen, "close", "menu")).
			Set("id", "menu-button").Set("aria-controls", "menu").Set("aria-expanded", ui.Either(a.menuOpen, "true", "false")))
}

// drawMenu leaves out what cannot be done now, and what the screen offers itself:
// a control stands in one place.
func (a *App) drawMenu(f *mode.Frame) *ui.Node {
	menu := ui.Root("menu").Flag("data-open", a.menuOpen).Set("aria-label", a.page.Text("menu"))
	menu.Add(a.waitingInMenu(f))
	for _, group := range [...]mode.Group{mode.ThisGame, mode.Play, mode.Analyse, mode.Learn} {
		if group == mode.ThisGame && a.place != nil {
			continue
		}
		section := ui.Box("div", "group", a.page.Paragraph("title", string(group))).Keyed(string(group))
		for i := range f.Entries {
			entry := &f.Entries[i]
			if entry.Group == group && entry.Action != nil && !ui.Has(f.Screen.Bar, entry.Label) && !ui.Has(f.Screen.Result, entry.Label) {
				section.Add(a.entryButton(entry))
			}
		}
		menu.Add(ui.If(len(section.Children) > 1, section))
	}
	return menu
}

func (a *App) entryButton(entry *mode.Entry) *ui.Node {
	return a.page.Button(entry.Label, func() {
		a.setMenu(false)
		entry.Action()
	}).Icon(entry.Icon).SetIf("aria-current", ui.Either(entry.Current, "true", ""))
}

// drawShortcuts shows a first visit, at a glance, that there are others to play.
// They take the place of the moves, where the navigation is behind its button.
func (a *App) drawShortcuts(f *mode.Frame) *ui.Node {
	if f.Screen.Game.Len() > 0 || a.open() != a.parts[0] || a.menuOpen {
		return nil
	}
	row := ui.Box("div", "shortcuts")
	for i := range f.Entries {
		if entry := &f.Entries[i]; entry.Shortcut {
			row.Add(a.entryButton(entry))
		}
	}
	return row
}
