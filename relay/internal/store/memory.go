package store

import (
	"sync"
	"time"
)

// Memory keeps rooms for as long as the process lives.
type Memory struct {
	relay int64

	mu       sync.Mutex
	records  map[string]*Record
	open     int
	clock    time.Duration
	lastBeat time.Time
}

// NewMemory returns an empty store.
func NewMemory() *Memory {
	return &Memory{relay: 1, records: map[string]*Record{}, lastBeat: time.Now()}
}

// Relay implements [Store].
func (m *Memory) Relay() int64 { return m.relay }

// Load implements [Store].
func (m *Memory) Load(code string) (Record, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if record := m.records[code]; record != nil {
		return *record, nil
	}
	return Record{}, ErrNotFound
}

// Save implements [Store].
func (m *Memory) Save(record Record, previous int64) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.revision(record.Code) != previous {
		return ErrConflict
	}
	m.put(&record)
	return nil
}

// Remove implements [Store].
func (m *Memory) Remove(code string, previous int64) error {
	return m.Save(Record{Code: code}, previous)
}

func (m *Memory) revision(code string) int64 {
	if record := m.records[code]; record != nil {
		return record.Revision
	}
	return 0
}

// put copies a record in. One without a revision removes the room.
func (m *Memory) put(record *Record) {
	kept := m.records[record.Code]
	if kept != nil && !kept.Closed {
		m.open--
	}
	if record.Revision == 0 {
		delete(m.records, record.Code)
		return
	}
	if kept == nil {
		kept = new(Record)
		m.records[record.Code] = kept
	}
	*kept = *record
	if !record.Closed {
		m.open++
	}
}

// markConflicts checks writes as if those before them had been made.
func (m *Memory) markConflicts(writes []write) {
	pending := make(map[string]int64, len(writes))
	m.mu.Lock()
	defer m.mu.Unlock()
	for i := range writes {
		w := &writes[i]
		revision, written := pending[w.Code]
		if !written {
			revision = m.revision(w.Code)
		}
		if w.conflict = revision != w.previous; !w.conflict {
			pending[w.Code] = w.Revision
		}
	}
}

func (m *Memory) putAll(writes []write) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for i := range writes {
		if !writes[i].conflict {
			m.put(&writes[i].Record)
		}
	}
}

// now is what the clock would read after a beat.
func (m *Memory) now() time.Duration {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.clock + min(time.Since(m.lastBeat), MaxGap)
}

// Count implements [Store].
func (m *Memory) Count() (int, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.open, nil
}

// Beat implements [Store].
func (m *Memory) Beat() (Pulse, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	now := time.Now()
	m.clock += min(now.Sub(m.lastBeat), MaxGap)
	m.lastBeat = now
	pulse := Pulse{Now: m.clock}
	for _, record := range m.records {
		pulse.consider(record, func(relay int64) bool { return relay == m.relay })
	}
	return pulse, nil
}

// consider adds a room to the pulse if it needs attention.
func (p *Pulse) consider(record *Record, alive func(relay int64) bool) {
	due := Due{Code: record.Code, Revision: record.Revision}
	for seat, relay := range record.Relays {
		due.Abandoned[seat] = relay != 0 && !alive(relay)
	}
	if record.Deadline <= p.Now || due.Abandoned != [2]bool{} {
		p.Due = append(p.Due, due)
	}
}

// Changes implements [Store]. No other relay can share this store.
func (m *Memory) Changes() <-chan string { return nil }

// Close implements [Store].
func (m *Memory) Close() error { return nil }
