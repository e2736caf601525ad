//go:build unix

package store_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.etcd.io/bbolt"

	"reversi/relay/internal/store"
)

// filled returns a closed file with rooms over many pages.
func filled(t *testing.T) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "rooms.db")
	s := open(t, path)
	var group sync.WaitGroup
	for i := range 1000 {
		group.Go(func() { assert.NoError(t, s.Save(record(fmt.Sprint(i), 1), 0)) })
	}
	group.Wait()
	require.NoError(t, s.Close())
	return path
}

func edit(t *testing.T, path string, change func(*bbolt.Tx) error) {
	t.Helper()
	db, err := bbolt.Open(path, 0o600, nil)
	require.NoError(t, err)
	require.NoError(t, db.Update(change))
	require.NoError(t, db.Close())
}

func assertRefusedAndUntouched(t *testing.T, path, cause string) {
	t.Helper()
	before, err := os.ReadFile(path)
	require.NoError(t, err)
	_, err = store.Open(path, quiet)
	assert.ErrorContains(t, err, cause)
	assert.ErrorContains(t, err, path)
	after, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.True(t, bytes.Equal(before, after), "the file was written to")
}

func TestALockedFileIsRefused(t *testing.T) {
	t.Parallel()
	path := filled(t)
	open(t, path)
	assertRefusedAndUntouched(t, path, "locked by another relay")
}

func TestADamagedFileIsRefusedAndNeverOverwritten(t *testing.T) {
	t.Parallel()
	path := filled(t)
	good, err := os.ReadFile(path)
	require.NoError(t, err)
	headers := 2 * os.Getpagesize()
	overwritten := func(with byte) []byte {
		return append(bytes.Clone(good[:headers]), bytes.Repeat([]byte{with}, len(good)-headers)...)
	}
	for name, content := range map[string][]byte{
		"a short text":   []byte("my notes"),
		"a long text":    bytes.Repeat([]byte("my notes\n"), 10_000),
		"cut short":      good[:2*headers],
		"cut very short": good[:headers/2],
		"without a head": good[headers:],
		"zeroed pages":   overwritten(0),
		"garbled pages":  overwritten(0x5a),
	} {
		t.Run(name, func(t *testing.T) {
			require.NoError(t, os.WriteFile(path, content, 0o600))
			assertRefusedAndUntouched(t, path, "damaged")
		})
	}
}

func TestAFileOfAnotherProgramOrANewerReleaseIsRefused(t *testing.T) {
	t.Parallel()
	foreign := filepath.Join(t.TempDir(), "other.db")
	edit(t, foreign, func(tx *bbolt.Tx) error {
		_, err := tx.CreateBucket([]byte("invoices"))
		return err
	})
	assertRefusedAndUntouched(t, foreign, "not a store of rooms")

	newer := filled(t)
	edit(t, newer, func(tx *bbolt.Tx) error {
		return tx.Bucket([]byte("reversi")).Put([]byte("format"), binary.AppendVarint(nil, 99))
	})
	assertRefusedAndUntouched(t, newer, "newer release")
}

func TestAFirstStartThatWasCutOffLeavesAUsableFile(t *testing.T) {
	t.Parallel()
	empty, bare := filepath.Join(t.TempDir(), "empty.db"), filepath.Join(t.TempDir(), "bare.db")
	require.NoError(t, os.WriteFile(empty, nil, 0o600))
	edit(t, bare, func(*bbolt.Tx) error { return nil })
	for _, path := range []string{empty, bare} {
		assert.NoError(t, open(t, path).Save(record("A", 1), 0))
	}
}

func TestOneGarbledValueLeavesTheOtherRoomsAndCanBeRemoved(t *testing.T) {
	t.Parallel()
	path := filled(t)
	edit(t, path, func(tx *bbolt.Tx) error { return tx.Bucket([]byte("rooms")).Put([]byte("7"), []byte("garbled value")) })
	s := open(t, path)
	requireStored(t, s, record("8", 1))
	assert.Equal(t, []store.Due{{Code: "7", Revision: 1}}, heartbeat(t, s).Due)
	garbled, err := s.Load("7")
	require.NoError(t, err)
	assert.NoError(t, s.Save(store.Record{Code: "7"}, garbled.Revision))
}

func TestAFileThatAFullDiskLeftHalfMadeIsMadeAgain(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "rooms.db")
	db, err := bbolt.Open(path, 0o600, nil)
	require.NoError(t, err)
	require.NoError(t, db.Close())
	fresh, err := os.ReadFile(path)
	require.NoError(t, err)
	page := os.Getpagesize()
	for _, size := range []int{1, 18, 70, 512, page, 2 * page, 3 * page, 4*page - 1} {
		require.NoError(t, os.WriteFile(path, fresh[:size], 0o600))
		s := open(t, path)
		assert.NoError(t, s.Save(record("A", 1), 0), size)
		require.NoError(t, s.Close())
	}
}

func TestRoomsWithNobodyInThemCostNoWrite(t *testing.T) {
	t.Parallel()
	path := filled(t)
	s := open(t, path)
	heartbeat(t, s)
	before, err := os.ReadFile(path)
	require.NoError(t, err)
	heartbeat(t, s)
	requireStored(t, s, record("8", 1))
	after, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.True(t, bytes.Equal(before, after), "the file was written to")
}

func TestAFileWithoutAnIndexGetsOne(t *testing.T) {
	t.Parallel()
	path := filled(t)
	s, overdue := open(t, path), record("8", 2)
	overdue.Deadline = 1
	require.NoError(t, s.Save(overdue, 1))
	require.NoError(t, s.Close())
	edit(t, path, func(tx *bbolt.Tx) error { return tx.DeleteBucket([]byte("due")) })
	s = open(t, path)
	assert.Equal(t, []store.Due{{Code: "8", Revision: 2}}, heartbeat(t, s).Due)
	assert.Equal(t, [2]int{1000, 0}, counts(t, s))
}

func TestSavesGoOnAndGrowTheFileWhileACopyReadsIt(t *testing.T) {
	t.Parallel()
	s := open(t, filled(t))
	large := record("large", 1)
	large.Data = make([]byte, 4<<20)
	require.NoError(t, store.WhileReading(s, func() error { return s.Save(large, 0) }))
}

func TestACopyHoldsEveryRoomAndNothingOfThoseRemoved(t *testing.T) {
	t.Parallel()
	path := filled(t)
	s, named := open(t, path), record("named", 1)
	named.Data = bytes.Repeat([]byte("a player's name"), 4000)
	require.NoError(t, s.Save(named, 0))
	require.NoError(t, s.Save(store.Record{Code: named.Code}, 1))
	backup := filepath.Join(t.TempDir(), "backup.db")
	require.NoError(t, s.(store.Copier).Copy(backup))
	for file, holdsName := range map[string]bool{path: true, backup: false} {
		content, err := os.ReadFile(file)
		require.NoError(t, err)
		assert.Equal(t, holdsName, bytes.Contains(content, []byte("a player's name")), file)
	}
	restored := open(t, backup)
	assert.Equal(t, [2]int{1000, 0}, counts(t, restored))
	assert.Equal(t, s.Secret(), restored.Secret())
}
