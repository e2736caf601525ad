package scenario

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"reversi/wasm/internal/ui"
)

// storage is a browser's lasting storage, which its tabs share.
type storage struct {
	// entries is nil while there is no database.
	entries map[string]string
	// condition is "blocked", "full" or "silent", and anything else if it works.
	condition string
	// other is the second tab, if one is open.
	other *Tab
}

func (s *storage) read(past bool) (entries []ui.Stored) {
	for _, key := range slices.Sorted(maps.Keys(s.entries)) {
		if strings.HasPrefix(key, ui.PastPrefix) == past {
			entries = append(entries, ui.Stored{Key: key, Value: s.entries[key]})
		}
	}
	return entries
}

func (tab *Tab) tellOtherTab(event ui.Event) {
	if other := tab.storage.other; other != nil && other != tab {
		other.now = tab.now
		other.Send(event)
	}
}

func (tab *Tab) openStorageAtStart() {
	if tab.storage.entries != nil {
		tab.Send(ui.StorageOpened{Entries: tab.storage.read(false), AtStart: true})
	}
}

// performForStorage answers once the page has finished with its event.
func (tab *Tab) performForStorage(effects []ui.Effect) {
	s := tab.storage
	for _, effect := range effects {
		if s.condition == "silent" {
			return
		}
		switch e := effect.(type) {
		case ui.CreateStorage:
			tab.createStorage()
		case ui.Store:
			tab.store(e.Entries)
		case ui.ReadPast:
			tab.Send(ui.PastRead{Entries: s.read(true)})
		case ui.EraseStorage:
			s.entries = nil
			tab.tellOtherTab(ui.StorageErased{})
		}
	}
}

func (tab *Tab) createStorage() {
	s := tab.storage
	if s.condition == "blocked" {
		tab.Send(ui.StorageFailed{Opening: true})
		return
	}
	if s.entries == nil {
		s.entries = map[string]string{}
	}
	tab.tellOtherTab(ui.StorageOpened{Entries: s.read(false)})
	tab.Send(ui.StorageOpened{Entries: s.read(false)})
}

func (tab *Tab) store(entries []ui.Stored) {
	s := tab.storage
	if s.entries == nil {
		tab.Failf("the page stores %v, though remembering is off", entries)
	}
	if s.condition == "full" {
		tab.Send(ui.StorageFailed{Entries: entries})
		return
	}
	for _, entry := range entries {
		if s.entries[entry.Key] = entry.Value; entry.Value == "" {
			delete(s.entries, entry.Key)
		}
	}
	tab.tellOtherTab(ui.StoredElsewhere{Entries: entries})
}

// Remember fills the browser's storage, as earlier visits would have.
func (tab *Tab) Remember(entries []ui.Stored) *Tab {
	tab.storage.entries = map[string]string{}
	for _, entry := range entries {
		tab.storage.entries[entry.Key] = entry.Value
	}
	return tab
}

// switchTab changes places with the second tab, which it opens if need be.
func (tab *Tab) switchTab() {
	s := tab.storage
	if s.other == nil {
		s.other = NewTab(tab.t, tab.parts...)
		s.other.storage, s.other.random, s.other.variables = s, tab.random, tab.variables
	}
	s.other.now, s.other.played = tab.now, tab.played
	*tab, *s.other = *s.other, *tab
}

func init() {
	Actions["storage"] = each(func(tab *Tab, condition string) {
		if tab.storage.condition = condition; condition == "erased" {
			tab.storage.entries = nil
			tab.Send(ui.StorageErased{})
		}
	})
	Actions["damage"] = each(func(tab *Tab, change string) {
		from, to, _ := strings.Cut(change, " to ")
		for key, value := range tab.storage.entries {
			tab.storage.entries[key] = strings.Replace(value, from, to, 1)
		}
	})
	Actions["other-tab"] = func(tab *Tab, _ []string) { tab.switchTab() }
	Actions["other-device"] = func(tab *Tab, _ []string) {
		tab.storage = &storage{}
		tab.do("open ?")
	}
	Actions["load-file"] = each(func(tab *Tab, content string) {
		tab.use(tab.control(catalogs()["en"].Text(ui.SavedFileField)))
		tab.Send(ui.SavedFileChosen{Size: len(content), Content: content})
	})
	Checks["note-download"] = func(tab *Tab, variable string) (string, bool) {
		for _, effect := range tab.effects {
			if download, ok := effect.(ui.Download); ok {
				tab.variables[variable] = download.Text
			}
		}
		return "", tab.variables[variable] != ""
	}
	Checks["remembered"] = func(tab *Tab, want string) (string, bool) {
		count, prefix, _ := strings.Cut(want, " ")
		keys := slices.DeleteFunc(slices.Collect(maps.Keys(tab.storage.entries)), func(key string) bool { return !strings.HasPrefix(key, prefix) })
		return strings.Join(keys, ", "), strconv.Itoa(len(keys)) == count || want == "-" && tab.storage.entries == nil
	}
}
