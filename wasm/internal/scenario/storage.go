package scenario

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"reversi/wasm/internal/ui"
)

// Remember fills the browser's storage, as earlier visits would have.
func (tab *Tab) Remember(rows []ui.Stored) *Tab {
	tab.browser.Rows = map[string]string{}
	tab.browser.put(rows)
	return tab
}

// Remembered returns the rows of the browser's storage, in order.
func (tab *Tab) Remembered() []ui.Stored {
	return tab.browser.Read(ui.ReadStorage{Prefixes: []string{ui.PastPrefix}}).Rows
}

// Downloaded returns the text of the file that the latest action saved, if it saved one.
func (tab *Tab) Downloaded() (text string) {
	for _, effect := range tab.effects {
		if download, ok := effect.(ui.Download); ok {
			text = download.Text
		}
	}
	return text
}

// WithTabStorage fills the tab's own storage, as the page before a reload would have.
func (tab *Tab) WithTabStorage(text string) *Tab {
	tab.tabStorage = text
	return tab
}

// LoadFile chooses a saved file in "My games".
func (tab *Tab) LoadFile(content string) {
	tab.use(tab.control(catalogs()["en"].Text(ui.SavedFileField)))
	tab.Send(ui.SavedFileChosen{Size: len(content), Content: content})
}

// secondTab returns the one that a story is not in, which it makes if need be.
func (tab *Tab) secondTab() *Tab {
	b := tab.browser
	if len(b.tabs) == 1 {
		b.newTab(tab.t, tab.parts).variables = tab.variables
	}
	return b.tabs[1]
}

// switchTab changes places with the second tab. One that was deaf has missed what other tabs said, and
// takes the story's next event before any answer of the storage.
func (tab *Tab) switchTab(deaf bool) {
	other := tab.secondTab()
	other.now, other.played = tab.now, tab.played
	*tab, *other = *other, *tab
	tab.effects, tab.spoken = nil, nil
	if tab.Thaw(deaf); !deaf {
		tab.Settle()
	}
}

var storageConditions = map[string]func(*Tab){
	"works":   func(tab *Tab) { tab.browser.Full, tab.browser.Blocked, tab.browser.silent = false, false, false },
	"full":    func(tab *Tab) { tab.browser.Full = true },
	"blocked": func(tab *Tab) { tab.browser.Blocked = true },
	"silent":  func(tab *Tab) { tab.browser.silent = true },
	"waits":   (*Tab).Freeze,
	"lost":    func(tab *Tab) { tab.LoseStorage(false) },
	"closed": func(tab *Tab) {
		tab.LoseStorage(false)
		tab.Send(ui.StorageClosed{})
	},
	"erased": func(tab *Tab) {
		tab.deleteDatabase()
		tab.Send(ui.StorageClosed{})
	},
	"deleted": func(tab *Tab) {
		tab.deleteDatabase()
		tab.Send(ui.StorageClosed{Deleting: true})
	},
	"protected": func(tab *Tab) { tab.Send(ui.StorageProtected{Protected: true}) },
}

func init() {
	Actions["storage"] = each(func(tab *Tab, condition string) {
		if storageConditions[condition] == nil {
			tab.Failf("a storage is never %s", condition)
		}
		storageConditions[condition](tab)
	})
	Actions["damage"] = each(func(tab *Tab, change string) {
		from, to, _ := strings.Cut(change, " to ")
		for key, value := range tab.browser.Rows {
			tab.browser.Rows[key] = strings.Replace(value, from, to, 1)
		}
	})
	Actions["other-tab"] = func(tab *Tab, _ []string) { tab.switchTab(false) }
	Actions["other-tab-deaf"] = func(tab *Tab, _ []string) { tab.switchTab(true) }
	Actions["freeze-other-tab"] = func(tab *Tab, _ []string) { tab.secondTab().Freeze() }
	Actions["other-device"] = func(tab *Tab, _ []string) {
		tab.browser = &Browser{tabs: []*Tab{tab}, random: tab.browser.random}
		tab.do("open ?")
	}
	Actions["load-file"] = each((*Tab).LoadFile)
	Checks["note-download"] = func(tab *Tab, variable string) (string, bool) {
		tab.variables[variable] = tab.Downloaded()
		return "", tab.variables[variable] != ""
	}
	Checks["remembered"] = func(tab *Tab, want string) (string, bool) {
		count, prefix, _ := strings.Cut(want, " ")
		keys := slices.DeleteFunc(slices.Collect(maps.Keys(tab.browser.Rows)), func(key string) bool { return !strings.HasPrefix(key, prefix) })
		return strings.Join(keys, ", "), strconv.Itoa(len(keys)) == count || want == "-" && tab.browser.Rows == nil
	}
	Checks["games"] = func(tab *Tab, want string) (string, bool) {
		counts := map[string]int{}
		walk(tab.roots(), func(n *ui.Node) bool {
			counts[attr(n, "data-game")]++
			return true
		})
		found := strconv.Itoa(counts["playing"]) + " playing, " + strconv.Itoa(counts["finished"]) + " finished"
		return found, found == want
	}
}
