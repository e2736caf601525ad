//go:build unix

package main

import (
	"errors"
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/relay/internal/relaytest"
	"reversi/relay/protocol"
	"reversi/relay/testdb"
)

// playAcrossABackup has a slow game copied after four moves, while another room
// writes all the time, and checks the relay that restore returns.
func playAcrossABackup(t *testing.T, relay *process, backUp func(), restore func() *process) {
	host, guest := pairAt(t, "3d", relay.page, relay.page)
	relaytest.Play(host, guest, "d3c3c4e3")
	busy, _ := relaytest.Pair(t, relay.page, relay.page)
	copied := make(chan struct{})
	go func() {
		defer close(copied)
		backUp()
	}()
	for waiting := true; waiting; {
		busy.Must(protocol.Command{Verb: protocol.SetAid, Aid: !busy.Room.Aid})
		select {
		case <-copied:
			waiting = false
		case <-time.After(25 * time.Millisecond): // within the limit on messages
		}
	}
	relaytest.Play(host, guest, "f2")
	require.NoError(t, relay.end(syscall.SIGTERM))

	page := restore().page
	token := host.Room.Token
	host, guest = host.Reload(page), guest.Reload(page)
	assert.Equal(t, "d3c3c4e3", host.Room.Moves)
	assert.Equal(t, token, host.Room.Token, "watch links outlive a restore")
	assert.Greater(t, host.Room.Clocks[protocol.Host], 71*time.Hour)
	relaytest.Play(host, guest, "f2c6")
	busy.Reload(page)
}

func TestABackupMadeDuringPlayRestoresTheGames(t *testing.T) {
	t.Parallel()
	t.Run("bbolt", func(t *testing.T) {
		t.Parallel()
		store, folder := temporaryFile(t), t.TempDir()
		// A recent copy, so that the start makes none.
		recent := time.Now().Add(-time.Minute).UTC().Format(backupName)
		require.NoError(t, os.WriteFile(filepath.Join(folder, recent), nil, 0o600))
		relay := startRelay(t, "-store", store, "-backup", folder)
		var copies []string
		playAcrossABackup(t, relay, func() {
			assert.NoError(t, relay.Process.Signal(syscall.SIGUSR1))
			assert.Eventually(t, func() bool {
				copies, _ = filepath.Glob(filepath.Join(folder, "*.db"))
				return len(copies) == 2
			}, relaytest.Patience, 10*time.Millisecond)
		}, func() *process {
			require.NoError(t, os.Rename(copies[1], store))
			return startRelay(t, "-store", store)
		})
	})
	t.Run("postgres", func(t *testing.T) {
		t.Parallel()
		database := testdb.StartPostgres(t)
		var dump string
		playAcrossABackup(t, startRelay(t, "-store", database.URL), func() {
			dump = database.Tool("", "pg_dump", "--clean", "--if-exists", "-t", "reversi_*")
		}, func() *process {
			database.Tool(dump, "psql", "--single-transaction", "-v", "ON_ERROR_STOP=1")
			return startRelay(t, "-store", database.URL)
		})
	})
}

// copier writes a file, and then gives its error.
type copier struct{ err error }

func (c copier) Copy(path string) error { return errors.Join(os.WriteFile(path, nil, 0o600), c.err) }

func TestOnlyAWholeCopyPushesTheOldestOut(t *testing.T) {
	t.Parallel()
	opts := backupOptions{folder: t.TempDir(), keep: 2}
	before := []string{"notes.db", "rooms-2020-01-01T00-00-00Z.db", "rooms-2021-01-01T00-00-00Z.db"}
	for _, name := range before {
		require.NoError(t, os.WriteFile(filepath.Join(opts.folder, name), nil, 0o600))
	}
	files := func() (names []string) {
		entries, err := os.ReadDir(opts.folder)
		require.NoError(t, err)
		for _, entry := range entries {
			names = append(names, entry.Name())
		}
		return names
	}
	require.ErrorIs(t, opts.write(copier{syscall.ENOSPC}), syscall.ENOSPC)
	assert.Equal(t, before, files())
	require.NoError(t, opts.write(copier{}))
	require.Len(t, files(), 3)
	assert.Equal(t, []string{before[0], before[2]}, files()[:2])
}

func TestCopiesFollowEachOtherUnasked(t *testing.T) {
	t.Parallel()
	folder := filepath.Join(t.TempDir(), "new folder")
	startRelay(t, "-store", temporaryFile(t), "-backup", folder, "-backup-every", "500ms")
	assert.Eventually(t, func() bool {
		copies, _ := filepath.Glob(filepath.Join(folder, "*.db"))
		return len(copies) > 1
	}, relaytest.Patience, 20*time.Millisecond)
}

func TestABackupOfAStoreThatIsNoFileIsRefused(t *testing.T) {
	assert.Regexp(t, "-backup: .*pg_dump", failure(t, nil, "-backup", t.TempDir()))
}

func TestAFolderThatCannotBeWrittenStopsTheStartAndLaterShowsInAMetric(t *testing.T) {
	t.Parallel()
	// A folder in the copy's way stops even root, whom no permission does.
	folder := t.TempDir()
	obstacle := filepath.Join(folder, unfinishedName, "kept")
	require.NoError(t, os.MkdirAll(obstacle, 0o700))
	assert.Regexp(t, "-backup: .*"+unfinishedName, failure(t, nil, "-store", temporaryFile(t), "-backup", folder))

	require.NoError(t, os.RemoveAll(filepath.Dir(obstacle)))
	relay := startRelay(t, "-store", temporaryFile(t), "-backup", folder)
	require.Eventually(t, func() bool { return relaytest.Metrics(t, relay.page)["reversi_backup_timestamp_seconds"] > 0 }, relaytest.Patience, 20*time.Millisecond)
	require.NoError(t, os.MkdirAll(obstacle, 0o700))
	require.NoError(t, relay.Process.Signal(syscall.SIGUSR1))
	relaytest.AwaitMetric(t, relay.page, "reversi_backup_failures_total", 1)
}
