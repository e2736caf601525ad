//go:build unix

package main

import (
	"bytes"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/gorilla/websocket"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/relay/internal/client"
	"reversi/relay/internal/relaytest"
	"reversi/relay/protocol"
	"reversi/relay/testdb"
)

// asRelay makes the test binary the relay, so that under -race the processes
// that the tests start are checked too.
const asRelay = "RUN_AS_RELAY"

func TestMain(m *testing.M) {
	if os.Getenv(asRelay) != "" {
		main()
	}
	os.Exit(m.Run())
}

type process struct {
	*exec.Cmd
	page string
	log  bytes.Buffer // to be read once the process has ended
}

func startRelay(t *testing.T, args ...string) *process {
	t.Helper()
	return startRelayWith(t, nil, args...)
}

func startRelayWith(t *testing.T, env []string, args ...string) *process {
	t.Helper()
	self, err := os.Executable()
	require.NoError(t, err)
	p := &process{Cmd: exec.Command(self, append([]string{"-listen", "127.0.0.1:0"}, args...)...)}
	p.Env, p.Stderr = []string{asRelay + "=1", "HOME=" + t.TempDir(), "GORACE=atexit_sleep_ms=0"}, &p.log
	p.Env = append(p.Env, env...)
	p.page, err = client.Start(p.Cmd)
	require.NoError(t, err, "%s", &p.log)
	t.Cleanup(func() {
		_ = p.end(syscall.SIGKILL)
		assert.NotRegexp(t, `DATA RACE|panic|fatal error`, p.log.String())
		assert.NotRegexp(t, `\b[0-9A-Z]{12,}\b`, p.log.String(), "a code or key was logged")
	})
	return p
}

func (p *process) end(signal syscall.Signal) error {
	_ = p.Process.Signal(signal)
	return p.Wait()
}

func temporaryFile(t *testing.T) string { return filepath.Join(t.TempDir(), "rooms.db") }

// eachDurableStore runs a test with the -store of an empty one.
func eachDurableStore(t *testing.T, test func(t *testing.T, store string)) {
	t.Run("bbolt", func(t *testing.T) {
		t.Parallel()
		test(t, temporaryFile(t))
	})
	t.Run("postgres", func(t *testing.T) {
		t.Parallel()
		test(t, testdb.StartPostgres(t).URL)
	})
}

func TestSIGTERMSaysComeBackAndDowntimeUsesUpNobodysTime(t *testing.T) {
	t.Parallel()
	eachDurableStore(t, func(t *testing.T, store string) {
		const hold = 6 * time.Second
		args := []string{"-store", store, "-seat-hold", hold.String()}
		first := startRelay(t, args...)
		host, guest := relaytest.Pair(t, first.page, first.page)
		relaytest.Play(host, guest, "d3c3")
		guest.Close()
		host.AwaitOpponent(protocol.Absent)
		require.NoError(t, first.end(syscall.SIGTERM))
		assert.Equal(t, websocket.CloseServiceRestart, host.CloseCode())

		time.Sleep(hold)
		second := startRelay(t, args...)
		host = host.Reload(second.page)
		require.Empty(t, host.Room.Closed)
		assert.Equal(t, "d3c3", host.Room.Moves)
		assert.Less(t, host.Room.Hold, hold, "the deadline was not kept")
		host.Await(func(s protocol.Snapshot) bool { return s.Closed == protocol.SeatExpired })
	})
}

func TestWithoutFlagsRoomsAreKeptInTheUsersFolderWithNoKey(t *testing.T) {
	t.Parallel()
	relay := startRelay(t)
	host, _ := relaytest.Pair(t, relay.page, relay.page)
	require.NoError(t, relay.end(syscall.SIGINT))
	home := strings.TrimPrefix(relay.Env[1], "HOME=")
	content, err := os.ReadFile(filepath.Join(home, ".config", "reversi", "rooms.db"))
	if os.IsNotExist(err) { // macOS
		content, err = os.ReadFile(filepath.Join(home, "Library", "Application Support", "reversi", "rooms.db"))
	}
	require.NoError(t, err)
	assert.True(t, bytes.Contains(content, []byte(host.Room.Code)))
	assert.False(t, bytes.Contains(content, []byte(host.Key)))
}

func TestAStoreThatCannotBeUsedEndsTheRelayWithOneLine(t *testing.T) {
	t.Parallel()
	locked, damaged := temporaryFile(t), temporaryFile(t)
	running := startRelay(t, "-store", locked)
	require.NoError(t, os.WriteFile(damaged, []byte("my notes"), 0o600))
	for store, cause := range map[string]string{
		locked: "locked", damaged: "damaged", t.TempDir(): "not a file", "redis://": "postgres://",
		"postgres:///rooms?host=" + t.TempDir(): "failed to connect",
	} {
		assert.Regexp(t, "^relay: -store: .*"+cause, failure(t, nil, "-store", store))
	}
	relaytest.AwaitHealth(t, running.page, http.StatusOK)
}
