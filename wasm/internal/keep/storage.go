package keep

import "reversi/wasm/internal/ui"

// save stores entries, together with any that an earlier write failed to.
func (m *Memory) save(keys ...string) {
	if !m.On {
		return
	}
	for _, key := range keys {
		m.unsaved[key] = true
	}
	var entries []ui.Stored
	for key := range m.unsaved {
		entries = append(entries, ui.Stored{Key: key, Value: string(m.entries[key])})
	}
	if clear(m.unsaved); len(entries) > 0 {
		m.page.Do(ui.Store{Entries: entries})
	}
}

// Open starts to store, and joins what was stored to what this visit has done.
// It returns how many stored entries could not be read.
func (m *Memory) Open(stored []ui.Stored) (damaged int) {
	m.On, m.PastKnown = true, false
	for key := range m.entries {
		m.unsaved[key] = true
	}
	damaged = m.take(stored)
	m.save()
	return damaged
}

// ReadPast asks for the entries under [ui.PastPrefix], unless they are here.
func (m *Memory) ReadPast() {
	if !m.PastKnown {
		m.page.Do(ui.ReadPast{})
	}
}

// TakePast takes the answer to [Memory.ReadPast], and returns how many entries could not be read.
func (m *Memory) TakePast(stored []ui.Stored) (damaged int) {
	m.PastKnown = true
	return m.take(stored)
}

// take keeps the later of each entry.
func (m *Memory) take(stored []ui.Stored) (damaged int) {
	for _, entry := range stored {
		switch fields := Fields(entry.Value); {
		case fields.Changed() == 0:
			damaged++
		case fields.Changed() >= m.entries[entry.Key].Changed():
			m.entries[entry.Key] = fields
			delete(m.unsaved, entry.Key)
		}
	}
	return damaged
}

// Follow takes what another tab has just written.
func (m *Memory) Follow(stored []ui.Stored) {
	for _, entry := range stored {
		m.set(entry.Key, Fields(entry.Value))
	}
}

// Unsaved notes entries that could not be written, to try them again with the next.
func (m *Memory) Unsaved(entries []ui.Stored) {
	for _, entry := range entries {
		m.unsaved[entry.Key] = true
	}
}

// Forget stops storing, and drops every entry.
func (m *Memory) Forget() { *m = *New(m.page) }
