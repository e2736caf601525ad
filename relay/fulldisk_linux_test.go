package main

import (
	"net/http"
	"os"
	"os/exec"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"

	"reversi/relay/internal/relaytest"
	"reversi/relay/protocol"
)

// A limit on file size fails the relay's writes as a full disk does, and needs
// no privilege.
func TestAFullDiskRefusesTheMoveAndPlayResumesWhenThereIsRoom(t *testing.T) {
	t.Parallel()
	store := temporaryFile(t)
	relay := startRelay(t, "-store", store)
	host, guest := relaytest.Pair(t, relay.page, relay.page)
	relaytest.Play(host, guest, "d3c3")

	var usual unix.Rlimit
	require.NoError(t, unix.Getrlimit(unix.RLIMIT_FSIZE, &usual))
	require.NoError(t, unix.Prlimit(relay.Process.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: 1, Max: usual.Max}, nil))
	assert.Equal(t, protocol.Unavailable, host.Do(relaytest.Move("c4")))
	assert.Equal(t, "d3c3", host.Room.Moves)
	relaytest.AwaitHealth(t, relay.page, http.StatusServiceUnavailable)

	require.NoError(t, unix.Prlimit(relay.Process.Pid, unix.RLIMIT_FSIZE, &usual, nil))
	relaytest.Play(host, guest, "b3b2")
	relaytest.AwaitHealth(t, relay.page, http.StatusOK)
	_ = relay.end(syscall.SIGKILL)
	assert.Contains(t, relay.log.String(), "the store is failing")
	assert.Equal(t, "d3c3b3b2", host.Reload(startRelay(t, "-store", store).page).Room.Moves)
}

func TestAFirstStartOnAFullDiskDoesNotSpoilTheNext(t *testing.T) {
	t.Parallel()
	self, err := os.Executable()
	require.NoError(t, err)
	for _, blocks := range []string{"0", "1", "16", "32"} { // of 512 bytes
		store := temporaryFile(t)
		first := exec.CommandContext(t.Context(), "sh", "-c", `ulimit -f "$1" && exec "$2" -listen 127.0.0.1:0 -store "$3"`, "sh", blocks, self, store)
		first.Env = []string{asRelay + "=1"}
		output, err := first.CombinedOutput()
		require.Error(t, err)
		assert.Regexp(t, "^relay: -store: .*file too large\n$", string(output))
		page := startRelay(t, "-store", store).page
		relaytest.Pair(t, page, page)
	}
}
