//go:build unix

package store_test

import (
	"errors"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/relay/internal/relaytest"
	"reversi/relay/internal/store"
	"reversi/relay/testdb"
)

var sharedStores = suite{
	"of relays that race, one wins":              func(t *testing.T, where string) { race(t, open(t, where), open(t, where)) },
	"a relay hears the others and not itself":    testNotices,
	"relays that start together get own numbers": testStartTogether,
	"a relay is down once it retires":            testRunning,
}

func nextChange(t *testing.T, s store.Store) store.Record {
	t.Helper()
	select {
	case change := <-s.Changes():
		return change
	case <-time.After(relaytest.Patience):
		require.FailNow(t, "no notice came")
		return store.Record{}
	}
}

func testNotices(t *testing.T, where string) {
	a, b := open(t, where), open(t, where)
	require.Equal(t, store.Everything, nextChange(t, a).Code)
	require.NoError(t, a.Save(record("OWN", 1), 0))
	require.NoError(t, b.Save(record("OTHER", 1), 0))
	assert.Equal(t, record("OTHER", 1), nextChange(t, a))
	require.ErrorIs(t, b.Save(record("OTHER", 7), 6), store.ErrConflict)
	large := record("OTHER", 2)
	large.Data = make([]byte, 10_000)
	require.NoError(t, b.Save(large, 1))
	assert.Equal(t, store.Record{Code: "OTHER"}, nextChange(t, a), "a lost race is no change, and a large room is only named")
}

func testRunning(t *testing.T, where string) {
	a, b := open(t, where), open(t, where)
	nextChange(t, b) // it listens
	heartbeat(t, b)
	_, down, err := a.Down(b.Relay())
	require.NoError(t, err)
	assert.False(t, down)
	b.Retire()
	_, down, err = a.Down(b.Relay())
	require.NoError(t, err)
	assert.True(t, down)
}

func TestANoticeThatNoRelaySentGivesNoRecord(t *testing.T) {
	t.Parallel()
	database := testdb.StartPostgres(t)
	s := open(t, database.URL)
	nextChange(t, s)
	database.Exec(`notify reversi, '7.0 FIRST =AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA SECOND'`)
	assert.Equal(t, store.Record{Code: "FIRST"}, nextChange(t, s))
	assert.Equal(t, store.Record{Code: "SECOND"}, nextChange(t, s))
}

func TestRelaysStartAndRaceWhateverTheDatabasesDefaultIsolation(t *testing.T) {
	t.Parallel()
	database := testdb.StartPostgres(t)
	for _, level := range []string{"repeatable read", "serializable"} {
		database.Exec(`drop schema public cascade; create schema public`)
		database.Exec(`alter database postgres set default_transaction_isolation = '` + level + `'`)
		testStartTogether(t, database.URL)
		a, b := open(t, database.URL), open(t, database.URL)
		race(t, a, b)
		require.NoError(t, errors.Join(a.Close(), b.Close()))
	}
}

func testStartTogether(t *testing.T, where string) {
	var numbers [4]int64
	var group sync.WaitGroup
	for i := range numbers {
		group.Go(func() {
			if s, err := store.Open(where, quiet); assert.NoError(t, err) {
				numbers[i] = s.Relay()
				assert.NoError(t, s.Close())
			}
		})
	}
	group.Wait()
	assert.ElementsMatch(t, []int64{1, 2, 3, 4}, numbers)
}

func TestPostgresKeepsWhatItConfirmedThroughACrashAndReportsTheGap(t *testing.T) {
	t.Parallel()
	database := testdb.StartPostgres(t)
	s := open(t, database.URL)
	require.Equal(t, store.Everything, nextChange(t, s).Code)
	require.NoError(t, s.Save(record("A", 1), 0))
	database.Crash()
	err := s.Save(record("A", 2), 1)
	require.Error(t, err)
	require.NotErrorIs(t, err, store.ErrConflict)
	_, err = s.Heartbeat()
	require.Error(t, err)

	database.Start()
	assert.Equal(t, store.Interrupted, nextChange(t, s).Code)
	assert.Equal(t, store.Everything, nextChange(t, s).Code)
	requireStored(t, s, record("A", 1))
	assert.NoError(t, s.Save(record("A", 2), 1))
}

func TestPostgresTablesThatAreNewerOrDamagedAreRefused(t *testing.T) {
	t.Parallel()
	database := testdb.StartPostgres(t)
	require.NoError(t, open(t, database.URL).Close())
	for _, step := range [][2]string{
		{`update reversi_meta set format = 99`, "newer release"},
		{`update reversi_meta set format = 1; drop table reversi_rooms`, "damaged"},
		{`delete from reversi_meta`, "damaged"},
	} {
		database.Exec(step[0])
		_, err := store.Open(database.URL, quiet)
		assert.ErrorContains(t, err, step[1])
	}
}

func TestAnErrorNeverShowsThePassword(t *testing.T) {
	t.Parallel()
	for _, url := range []string{
		"postgres://me:hunter2@/rooms?host=" + t.TempDir(),
		"postgres://me:hunter2#@[/rooms",
		"mysql://me:hunter2@/rooms",
	} {
		_, err := store.Open(url, quiet)
		require.Error(t, err)
		assert.NotContains(t, err.Error(), "hunter2")
	}
}

func TestSilenceIsNoFaultBeforeTheFirstHeartbeat(t *testing.T) {
	t.Parallel()
	database := testdb.StartPostgres(t)
	waiting := open(t, database.URL)
	require.Equal(t, store.Everything, (<-waiting.Changes()).Code)
	time.Sleep(store.ListenTimeout + time.Second)
	require.NoError(t, open(t, database.URL).Signal("ROOM", []byte("hello")))
	heard := <-waiting.Changes()
	assert.True(t, heard.IsSignal(), "got %q", heard.Code)
	assert.Equal(t, "hello", string(heard.Data))
}
