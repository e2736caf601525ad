package server_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine"
	"reversi/relay/internal/client"
	"reversi/relay/internal/relaytest"
	"reversi/relay/internal/room"
	"reversi/relay/internal/store"
	"reversi/relay/protocol"
)

func (r *relay) awaitNoRoomInMemory(t *testing.T) {
	t.Helper()
	require.Eventually(t, func() bool { return r.server.Hubs() == 0 }, relaytest.Patience, 10*time.Millisecond)
}

func TestARoomLeavesMemoryOnceItsPlayersWatchersAndVisitorsHaveGone(t *testing.T) {
	t.Parallel()
	inEachLayout(t, func(t *testing.T, first, second *relay) {
		host, guest := first.pairAt(t, "3d")
		relaytest.Play(host, guest, "d3c3")
		watcher := second.watch(t, host.Room.Token)
		awaitWatchers(host, 1)
		guest.Close()
		host.AwaitOpponent(protocol.Absent)
		watcher.CatchUp(host)
		visitor := relaytest.Connect(t, second.page)
		visitor.Must(command{Verb: protocol.RequestSeat, Code: host.Room.Code, Can: relaytest.Everything})
		stranger := relaytest.Connect(t, second.page)
		stranger.Must(command{Verb: protocol.Peek, Code: host.Room.Code})
		require.Equal(t, protocol.RoomFull, stranger.Do(join(host.Room.Code)))
		require.Equal(t, protocol.NoRoom, stranger.Do(join("000000000000")))

		for _, p := range []*relaytest.Player{host, watcher, visitor} {
			p.Close()
		}
		first.awaitNoRoomInMemory(t)
		second.awaitNoRoomInMemory(t)
		back := guest.Reload(second.page).Room
		assert.Equal(t, "d3c3", back.Moves)
		assert.Zero(t, back.Watchers)
	})
}

func TestASleepingGameIsLostOnTimeWithNobodyThere(t *testing.T) {
	t.Parallel()
	// The store's clock starts at zero, so this game began a day ago, less a second.
	began := room.Moment{Now: time.Second - 24*time.Hour, Delays: new(room.DefaultDelays())}
	opening := createAt(t, "1d")
	opening.Key = client.NewKey()
	game, _, err := room.Room{}.Open(opening, room.ConnID{}, began)
	require.NoError(t, err)
	game, _, err = game.Open(command{Verb: protocol.Join, Key: client.NewKey(), Can: protocol.CanSlow}, room.ConnID{}, began)
	require.NoError(t, err)
	rooms, code := store.NewMemory(), room.CodeFor(opening.Key)
	require.NoError(t, rooms.Save(store.Record{
		Code: code, Revision: game.Revision(), Deadline: game.Deadline(), Slow: true, Data: game.Encode(),
	}, 0))

	r := start(t, func(c *config) { c.Store = rooms })
	var record store.Record
	require.Eventually(t, func() bool {
		record, _ = rooms.Load(code)
		return record.Revision > game.Revision()
	}, relaytest.Patience, 10*time.Millisecond)
	game, err = room.Decode(record.Data)
	require.NoError(t, err)
	assert.Equal(t, engine.OutOfTime, game.View(0).Ending)
	assert.Equal(t, protocol.Guest, game.View(0).Winner)
	r.awaitNoRoomInMemory(t)
}
