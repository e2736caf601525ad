//go:build unix

package main

import (
	"log/slog"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/relay/internal/relaytest"
	"reversi/relay/internal/store"
	"reversi/relay/protocol"
)

func TestAnUnreadableRoomIsKeptUntilTheOperatorRemovesIt(t *testing.T) {
	t.Parallel()
	eachDurableStore(t, func(t *testing.T, where string) {
		const code = "000000000000"
		inStore := func(use func(store.Store)) {
			rooms, err := store.Open(where, slog.New(slog.DiscardHandler))
			require.NoError(t, err)
			use(rooms)
			require.NoError(t, rooms.Close())
		}
		// It is as an earlier release leaves one: closed, and due to be deleted.
		inStore(func(rooms store.Store) {
			require.NoError(t, rooms.Save(store.Record{Code: code, Revision: 4, Closed: true, Deadline: 1, Data: []byte("garbled")}, 0))
		})
		join := protocol.Command{Verb: protocol.Join, Code: code}
		relay := startRelay(t, "-store", where, "-room-idle", "1ms")
		assert.Equal(t, protocol.RoomClosed, relaytest.Connect(t, relay.page).Do(join))
		host, _ := pairAt(t, "3d", relay.page, relay.page)
		require.NoError(t, relay.end(syscall.SIGTERM))
		inStore(func(rooms store.Store) {
			kept, err := rooms.Load(code)
			require.NoError(t, err)
			assert.Equal(t, "garbled", string(kept.Data))
			assert.Equal(t, store.Unreadable, kept.Deadline)
		})

		relay = startRelay(t, "-store", where, "-remove-unreadable")
		assert.Equal(t, protocol.NoRoom, relaytest.Connect(t, relay.page).Do(join))
		host.Reload(relay.page)
	})
}
