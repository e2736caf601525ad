package store

import (
	"container/heap"
	"math"
	"slices"
	"time"
)

// Memory keeps rooms for as long as the process lives.
type Memory struct {
	local
	records map[string]*entry // guarded by mu, like queue
	queue   queue
}

// NewMemory returns an empty store.
func NewMemory() *Memory {
	return &Memory{local: local{relay: 1, secret: newSecret(), lastHeartbeat: time.Now()}, records: map[string]*entry{}}
}

// Load implements [Store].
func (m *Memory) Load(code string) (Record, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if e := m.records[code]; e != nil {
		return e.Record, nil
	}
	return Record{}, ErrNotFound
}

// Save implements [Store].
func (m *Memory) Save(record Record, previous int64, outbox ...Record) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	if e := m.records[record.Code]; e == nil && previous != 0 || e != nil && previous != e.Revision {
		return ErrConflict
	}
	m.put(&record)
	for i := range outbox {
		m.put(&outbox[i])
	}
	return nil
}

func (m *Memory) put(record *Record) {
	e := m.records[record.Code]
	if e == nil {
		e = new(entry)
		m.records[record.Code] = e
		heap.Push(&m.queue, e)
	}
	m.counts.add(&e.Record, -1)
	m.counts.add(record, 1)
	if record.Revision == 0 {
		delete(m.records, record.Code)
		heap.Remove(&m.queue, e.place)
		return
	}
	e.Record, e.due = *record, m.due(record)
	heap.Fix(&m.queue, e.place)
}

// due is when a heartbeat should name a room.
func (m *Memory) due(r *Record) time.Duration {
	switch {
	case !r.occupied():
		return r.Deadline
	case slices.ContainsFunc(r.Relays[:], func(relay int64) bool { return relay != 0 && !m.alive(relay) }):
		return 0
	}
	return math.MaxInt64
}

// Heartbeat implements [Store].
func (m *Memory) Heartbeat() (Status, error) {
	status := Status{Now: m.advanceClock()}
	m.mu.Lock()
	defer m.mu.Unlock()
	m.collect(&status, 0)
	return status, nil
}

// collect adds the due rooms from one place of the heap downwards.
func (m *Memory) collect(status *Status, place int) {
	if place < len(m.queue) && m.queue[place].due <= status.Now && len(status.Due) < maxDue {
		status.addIfDue(&m.queue[place].Record, m.alive)
		m.collect(status, 2*place+1)
		m.collect(status, 2*place+2)
	}
}

// Changes implements [Store]. No other relay can share this store.
func (m *Memory) Changes() <-chan Record { return nil }

// Retire implements [Store].
func (m *Memory) Retire() {}

// Close implements [Store].
func (m *Memory) Close() error { return nil }

type entry struct {
	Record
	due   time.Duration
	place int
}

// queue is a heap of all rooms, with the first that is due on top.
type queue []*entry

func (q queue) Len() int           { return len(q) }
func (q queue) Less(i, j int) bool { return q[i].due < q[j].due }

func (q queue) Swap(i, j int) {
	q[i], q[j] = q[j], q[i]
	q[i].place, q[j].place = i, j
}

func (q *queue) Push(e any) {
	e.(*entry).place = len(*q)
	*q = append(*q, e.(*entry))
}

func (q *queue) Pop() any {
	last := len(*q) - 1
	e := (*q)[last]
	*q = slices.Delete(*q, last, last+1)
	return e
}
