package host

import (
	"strings"
	"sync"

	"reversi/relay/internal/letter"
	"reversi/relay/internal/store"
	"reversi/relay/protocol"
)

// Table holds the hubs of one kind.
type Table[S State[S]] struct {
	// NewAudience is called for each new hub. It must not use the table.
	NewAudience func(*Hub[S]) Audience[S]

	host  *Host
	rules Rules[S]

	mu   sync.Mutex
	hubs map[string]*Hub[S]
}

// table is what the host does with a [Table] of any kind.
type table interface {
	stores(store.Kind) bool
	reads(*letter.Letter) bool
	refreshAll()
	updateAll()
	checkDeadlines(now Time)
	handleChange(store.Record)
	handleDue(store.Due)
	deliver(*letter.Letter) error
}

func newTable[S State[S]](h *Host, rules Rules[S]) *Table[S] {
	t := &Table[S]{host: h, rules: rules, hubs: map[string]*Hub[S]{}}
	h.tables = append(h.tables, t)
	return t
}

func (t *Table[S]) stores(kind store.Kind) bool { return t.rules.Stores(kind) }

func (t *Table[S]) reads(l *letter.Letter) bool { return t.rules.Reads(l) }

// deliver returns once the letter's effect is stored.
func (t *Table[S]) deliver(l *letter.Letter) error {
	return t.Submit(l.To, func(s S, now Time) S { return t.rules.Receive(s, l, now) })
}

// Len returns the number of hubs in memory.
func (t *Table[S]) Len() int {
	t.mu.Lock()
	defer t.mu.Unlock()
	return len(t.hubs)
}

// Acquire returns the hub for a code, to be given back with [Hub.Release].
func (t *Table[S]) Acquire(code string) *Hub[S] {
	t.mu.Lock()
	defer t.mu.Unlock()
	h := t.hubs[code]
	if h == nil {
		// The code may be part of a message, which holds a key.
		h = &Hub[S]{table: t, Code: strings.Clone(code), State: t.rules.None()}
		h.Audience = t.NewAudience(h)
		t.hubs[h.Code] = h
	}
	h.users++
	return h
}

// With does a job under a hub's lock, unless the relay is stopping.
func (t *Table[S]) With(code string, job func(*Hub[S])) {
	h := t.Acquire(code)
	defer h.Release()
	h.Lock()
	defer h.Unlock()
	if !t.host.Halted() {
		job(h)
	}
}

// ForClient does a job for a client, who may come from a relay that is ahead of this one.
func (t *Table[S]) ForClient(code string, job func(*Hub[S]) error) error {
	err := error(protocol.Unavailable)
	t.With(code, func(h *Hub[S]) {
		h.Revalidate()
		err = job(h)
	})
	return err
}

// Each starts a job on every hub.
func (t *Table[S]) Each(job func(*Hub[S])) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for code := range t.hubs {
		t.host.Go(func() { t.With(code, job) })
	}
}

func (t *Table[S]) refreshAll() { t.Each((*Hub[S]).refresh) }

func (t *Table[S]) updateAll() { t.Each((*Hub[S]).runDeadlines) }
