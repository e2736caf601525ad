//go:build unix

package main

import (
	"bytes"
	"net/http"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/relay/internal/proxy"
	"reversi/relay/internal/relaytest"
	"reversi/relay/protocol"
	"reversi/relay/testdb"
)

// through returns the -store of a database behind a proxy, whose filter reads clear text.
func through(t *testing.T, database *testdb.Postgres, config proxy.Config) string {
	t.Helper()
	p, err := proxy.Start(database.URL+"&sslmode=disable", config)
	require.NoError(t, err)
	t.Cleanup(p.Close)
	return p.URL
}

func TestPlayAcrossRelaysAndRefusalsDoNotReadTheDatabase(t *testing.T) {
	t.Parallel()
	// A read is an answer of one row that holds the room's code.
	var reads atomic.Int64
	var code atomic.Pointer[[]byte]
	store := through(t, testdb.StartPostgres(t), proxy.Config{Delay: 10 * time.Millisecond, Filter: func() func([]byte) bool {
		return func(data []byte) bool {
			const dataRow = "D\x00\x00"
			if c := code.Load(); c != nil && bytes.Contains(data, *c) && bytes.Contains(data, []byte("SELECT 1\x00")) && bytes.Contains(data, []byte(dataRow)) {
				reads.Add(1)
			}
			return true
		}
	}})
	a, b := startRelay(t, "-store", store), startRelay(t, "-store", store)
	host, guest := relaytest.Pair(t, a.page, b.page)
	code.Store(new([]byte(host.Room.Code)))
	relaytest.Play(host, guest, "d3c3c4e3f2c6")
	for range 20 {
		require.Equal(t, protocol.NotYourTurn, guest.Do(relaytest.Move("d6")))
		require.Equal(t, protocol.Stale, host.Do(protocol.Command{Verb: protocol.Move, ID: 100, Revision: 1, Square: "d6"}))
	}
	assert.Zero(t, reads.Load())

	third := relaytest.Connect(t, a.page)
	for range 20 {
		require.Equal(t, protocol.Stale, host.Do(protocol.Command{Verb: protocol.Move, ID: 100, Revision: 1000, Square: "d6"}))
		require.Equal(t, protocol.RoomFull, third.Do(protocol.Command{Verb: protocol.Join, Code: host.Room.Code}))
	}
	assert.InDelta(t, 2, reads.Load(), 1, "a client that may know better is believed a few times")
}

func TestASilentListenConnectionIsLoggedAndFailsTheHealthCheckWhilePlayGoesOn(t *testing.T) {
	t.Parallel()
	database := testdb.StartPostgres(t)
	var muted atomic.Bool
	store := through(t, database, proxy.Config{Filter: func() func([]byte) bool {
		var listens atomic.Bool
		return func(data []byte) bool {
			if bytes.Contains(data, []byte("listen reversi")) {
				listens.Store(true)
			}
			return !listens.Load() || !muted.Load()
		}
	}})
	a, b := startRelay(t, "-store", database.URL), startRelay(t, "-store", store)
	host, guest := relaytest.Pair(t, a.page, b.page)
	muted.Store(true)
	relaytest.AwaitHealth(t, b.page, http.StatusServiceUnavailable)
	relaytest.AwaitHealth(t, a.page, http.StatusOK)
	relaytest.Play(host, guest, "d3c3c4")
	muted.Store(false)
	relaytest.AwaitHealth(t, b.page, http.StatusOK)
	_ = b.end(syscall.SIGKILL)
	assert.Regexp(t, `(?s)not hearing the other relays.*silent.*hearing the other relays again`, b.log.String())
}
