// Package keep is what the page remembers: entries by key, which last for this
// visit, or for good once the player has turned on "Remember on this device".
// Modes put and get the same way in both cases. docs/remembering.md lists the keys.
package keep

import (
	"strings"

	"reversi/wasm/internal/ui"
)

// Memory holds the entries.
type Memory struct {
	page *ui.Context
	// On is set while they are also stored.
	On bool
	// PastKnown is set once the entries under [ui.PastPrefix] are all here.
	PastKnown bool

	entries map[string]Fields
	// unsaved are the keys of the entries that have yet to be handed to the storage.
	unsaved map[string]bool
}

// New returns an empty memory that stores nothing.
func New(page *ui.Context) *Memory {
	return &Memory{page: page, PastKnown: true, entries: map[string]Fields{}, unsaved: map[string]bool{}}
}

// Get returns an entry, or nothing.
func (m *Memory) Get(key string) Fields { return m.entries[key] }

// Put sets an entry, or removes it if there is no field. One that stays the same
// is not written again, so a mode may put its state after every event. Keep
// entries small: when two devices are merged, the later of each key wins.
func (m *Memory) Put(key string, fields Fields) {
	if fields = fields.Without(); fields == m.entries[key].Without() {
		return
	}
	if fields != "" {
		fields = fields.WithNumber(changedField, int(m.page.Now/ui.Millisecond))
	}
	m.set(key, fields)
	m.save(key)
}

func (m *Memory) set(key string, fields Fields) {
	if m.entries[key] = fields; fields == "" {
		delete(m.entries, key)
	}
}

// Keys returns the keys that have a prefix, the latest changed first.
func (m *Memory) Keys(prefix string) []string {
	var keys []string
	var times []ui.Duration
	for key, fields := range m.entries {
		if strings.HasPrefix(key, prefix) {
			keys, times = append(keys, key), append(times, fields.Changed())
		}
	}
	// A Shell sort, because the library's sort would add 6 kB to the page.
	for gap := len(keys) / 2; gap > 0; gap /= 2 {
		for i := gap; i < len(keys); i++ {
			for j := i; j >= gap && (times[j] > times[j-gap] || times[j] == times[j-gap] && keys[j] < keys[j-gap]); j -= gap {
				keys[j], keys[j-gap], times[j], times[j-gap] = keys[j-gap], keys[j], times[j-gap], times[j]
			}
		}
	}
	return keys
}
