//go:build unix

package store_test

import (
	"fmt"
	"log/slog"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/relay/internal/store"
	"reversi/relay/testdb"
)

var quiet = slog.New(slog.DiscardHandler)

func open(t *testing.T, where string) store.Store {
	t.Helper()
	s, err := store.Open(where, quiet)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, s.Close()) })
	return s
}

func record(code string, revision int64) store.Record {
	return store.Record{Code: code, Revision: revision, Deadline: time.Hour, Data: fmt.Appendf(nil, "%s\x00\xff%d", code, revision)}
}

func requireStored(t *testing.T, s store.Store, want store.Record) {
	t.Helper()
	found, err := s.Load(want.Code)
	require.NoError(t, err)
	require.Equal(t, want, found)
}

func heartbeat(t *testing.T, s store.Store) store.Status {
	t.Helper()
	status, err := s.Heartbeat()
	require.NoError(t, err)
	return status
}

// Each test gets the name of an empty store.
type suite map[string]func(t *testing.T, where string)

var everyStore = suite{
	"a room is read as it was saved":                testRoundTrip,
	"a write needs the stored revision":             testCompareAndSwap,
	"of writers who race, one wins":                 testRace,
	"an outbox is stored only with its record":      testOutbox,
	"only open rooms are counted":                   testCount,
	"a heartbeat names overdue and abandoned rooms": testDue,
	"the clock advances no faster than time flows":  testClock,
}

var durableStores = suite{
	"rooms and time are as they were after downtime": testDowntime,
	"a closed store refuses writes":                  testClosed,
	"a room that its relay forgot is due in the end": testForgottenRoom,
}

func (s suite) run(t *testing.T, empty func() string) {
	for name, test := range s {
		t.Run(name, func(t *testing.T) { test(t, empty()) })
	}
}

func TestMemory(t *testing.T) {
	t.Parallel()
	everyStore.run(t, func() string { return "memory" })
}

func TestDisk(t *testing.T) {
	t.Parallel()
	empty := func() string { return filepath.Join(t.TempDir(), "new folder", "rooms.db") }
	everyStore.run(t, empty)
	durableStores.run(t, empty)
}

func TestPostgres(t *testing.T) {
	t.Parallel()
	database := testdb.StartPostgres(t)
	empty := func() string {
		database.Exec(`drop schema public cascade; create schema public`)
		return database.URL
	}
	everyStore.run(t, empty)
	durableStores.run(t, empty)
	sharedStores.run(t, empty)
}

func testRoundTrip(t *testing.T, where string) {
	s := open(t, where)
	_, err := s.Load("A")
	require.ErrorIs(t, err, store.ErrNotFound)
	want := record("A", 1)
	want.Relays, want.Closed, want.Slow = [2]int64{3, 4}, true, true
	require.NoError(t, s.Save(want, 0))
	requireStored(t, s, want)
	require.NoError(t, s.Save(store.Record{Code: "A"}, 1))
	_, err = s.Load("A")
	require.ErrorIs(t, err, store.ErrNotFound)
}

func testCompareAndSwap(t *testing.T, where string) {
	s := open(t, where)
	assert.ErrorIs(t, s.Save(record("A", 2), 1), store.ErrConflict)
	require.NoError(t, s.Save(record("A", 1), 0))
	require.NoError(t, s.Save(record("A", 3), 1))
	for _, previous := range []int64{0, 1, 4} {
		assert.ErrorIs(t, s.Save(record("A", 5), previous), store.ErrConflict)
		assert.ErrorIs(t, s.Save(store.Record{Code: "A"}, previous), store.ErrConflict)
	}
	requireStored(t, s, record("A", 3))
}

func testRace(t *testing.T, where string) { race(t, open(t, where)) }

// race has many writers create, then change, the same rooms.
func race(t *testing.T, stores ...store.Store) {
	const rooms, writers = 50, 6
	for previous := range int64(2) {
		var wins [rooms]atomic.Int32
		var group sync.WaitGroup
		for i := range rooms * writers {
			group.Go(func() {
				mine := record(fmt.Sprint(i/writers), previous+1)
				mine.Data = fmt.Append(nil, i)
				if err := stores[i%len(stores)].Save(mine, previous); err != nil {
					assert.ErrorIs(t, err, store.ErrConflict)
					return
				}
				wins[i/writers].Add(1)
				found, _ := stores[0].Load(mine.Code)
				assert.Equal(t, mine, found)
			})
		}
		group.Wait()
		for i := range wins {
			require.EqualValues(t, 1, wins[i].Load())
		}
	}
}

func testCount(t *testing.T, where string) {
	s := open(t, where)
	for _, code := range []string{"A", "B", "C", "D"} {
		require.NoError(t, s.Save(record(code, 1), 0))
	}
	closed := record("A", 2)
	closed.Closed = true
	require.NoError(t, s.Save(closed, 1))
	require.NoError(t, s.Save(record("B", 2), 1))
	require.NoError(t, s.Save(store.Record{Code: "C"}, 1))
	slow := record("E", 1)
	slow.Slow = true
	require.NoError(t, s.Save(slow, 0))
	assert.Equal(t, [2]int{2, 1}, counts(t, s))
}

// counts returns the open rooms that are not slow, and those that are.
func counts(t *testing.T, s store.Store) (open [2]int) {
	t.Helper()
	for i, quota := range []store.Quota{store.LiveRooms, store.SlowRooms} {
		var err error
		open[i], err = s.Count(quota)
		require.NoError(t, err)
	}
	return open
}

func testDue(t *testing.T, where string) {
	earlier := int64(99)
	if where != "memory" {
		first := open(t, where)
		earlier = first.Relay()
		require.NoError(t, first.Close())
	}
	s := open(t, where)
	held, overdue, abandoned := record("HELD", 1), record("OVERDUE", 1), record("ABANDONED", 1)
	held.Relays[0], overdue.Deadline, abandoned.Relays = s.Relay(), 1, [2]int64{s.Relay(), earlier}
	for _, r := range []store.Record{held, overdue, abandoned, record("ASLEEP", 1)} {
		require.NoError(t, s.Save(r, 0))
	}
	assert.ElementsMatch(t, []store.Due{
		{Code: "OVERDUE", Revision: 1}, {Code: "ABANDONED", Revision: 1, Abandoned: [2]bool{false, true}},
	}, heartbeat(t, s).Due)

	held.Revision, held.Relays, held.Deadline = 2, [2]int64{}, 1
	for _, r := range []store.Record{held, record("OVERDUE", 2)} {
		require.NoError(t, s.Save(r, 1))
	}
	require.NoError(t, s.Save(store.Record{Code: "ABANDONED"}, 1))
	assert.Equal(t, []store.Due{{Code: "HELD", Revision: 2}}, heartbeat(t, s).Due)
}

func testClock(t *testing.T, where string) {
	s := open(t, where)
	started := time.Now()
	before := heartbeat(t, s).Now
	time.Sleep(100 * time.Millisecond)
	advance := heartbeat(t, s).Now - before
	assert.GreaterOrEqual(t, advance, 99*time.Millisecond)
	assert.LessOrEqual(t, advance, time.Since(started)+time.Millisecond)
}

func testDowntime(t *testing.T, where string) {
	first := open(t, where)
	time.Sleep(100 * time.Millisecond)
	before := heartbeat(t, first).Now
	kept := record("KEPT", 1)
	kept.Relays[1] = first.Relay()
	require.NoError(t, first.Save(kept, 0))
	require.NoError(t, first.Save(record("REMOVED", 1), 0))
	require.NoError(t, first.Save(store.Record{Code: "REMOVED"}, 1))
	require.NoError(t, first.Close())

	const downtime = store.MaxGap + time.Second
	started := time.Now()
	time.Sleep(downtime)
	second := open(t, where)
	status := heartbeat(t, second)
	assert.GreaterOrEqual(t, status.Now, before)
	assert.Less(t, status.Now-before, time.Since(started)-500*time.Millisecond)
	assert.Equal(t, []store.Due{{Code: "KEPT", Revision: 1, Abandoned: [2]bool{false, true}}}, status.Due)
	requireStored(t, second, kept)
	assert.Equal(t, [2]int{1, 0}, counts(t, second))
	assert.Equal(t, first.Secret(), second.Secret())
	assert.NotZero(t, second.Secret())
	since, down, err := second.Down(first.Relay())
	require.NoError(t, err)
	assert.True(t, down)
	assert.GreaterOrEqual(t, since, before)
	assert.LessOrEqual(t, since, status.Now)
}

func testForgottenRoom(t *testing.T, where string) {
	s, forgotten := open(t, where), record("FORGOTTEN", 1)
	forgotten.Relays[0], forgotten.Deadline = s.Relay(), -time.Minute
	require.NoError(t, s.Save(forgotten, 0))
	assert.Equal(t, []store.Due{{Code: "FORGOTTEN", Revision: 1}}, heartbeat(t, s).Due)
}

func testClosed(t *testing.T, where string) {
	s := open(t, where)
	require.NoError(t, s.Close())
	assert.ErrorContains(t, s.Save(record("A", 1), 0), "closed")
}

func testOutbox(t *testing.T, where string) {
	s := open(t, where)
	letter := func(code string) store.Record {
		return store.Record{Code: code, Kind: store.Letter, Revision: 1, Data: []byte(code)}
	}
	event := record("EVENT", 1)
	event.Kind = store.Event
	require.NoError(t, s.Save(event, 0, letter("~a"), letter("~b")))
	requireStored(t, s, event)
	requireStored(t, s, letter("~b"))
	require.ErrorIs(t, s.Save(event, 0, letter("~lost")), store.ErrConflict)
	require.ErrorIs(t, s.Save(event, 7, letter("~lost")), store.ErrConflict)
	require.ErrorIs(t, s.Save(store.Record{Code: "EVENT"}, 7, letter("~lost")), store.ErrConflict)
	for quota, want := range map[store.Quota]int{store.Events: 1, store.Letters: 2, store.LiveRooms: 0} {
		open, err := s.Count(quota)
		require.NoError(t, err)
		assert.Equal(t, want, open)
	}

	require.NoError(t, s.Save(store.Record{Code: "EVENT"}, 1, letter("~last")))
	require.NoError(t, s.Save(store.Record{Code: "~a", Kind: store.Letter}, 1))
	assert.ElementsMatch(t, []store.Due{
		{Code: "~b", Kind: store.Letter, Revision: 1}, {Code: "~last", Kind: store.Letter, Revision: 1},
	}, heartbeat(t, s).Due)
}
