package server_test

import (
	"log/slog"
	"net"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/relay/internal/client"
	"reversi/relay/internal/relaytest"
	"reversi/relay/internal/store"
	"reversi/relay/protocol"
)

func watch(token string) command { return command{Verb: protocol.Watch, Token: token} }

func (r *relay) watch(t *testing.T, token string) *relaytest.Player {
	t.Helper()
	watcher := relaytest.Connect(t, r.page)
	watcher.Must(watch(token))
	return watcher
}

func awaitWatchers(p *relaytest.Player, n int) {
	p.Await(func(s protocol.Snapshot) bool { return s.Watchers == n })
}

func TestWatchersFollowTheGameToItsEndAndAreCounted(t *testing.T) {
	t.Parallel()
	inEachLayout(t, func(t *testing.T, first, second *relay) {
		host, guest := first.pairAt(t, "casual")
		require.Equal(t, host.Room.Token, guest.Room.Token)
		near, far, gone := first.watch(t, host.Room.Token), second.watch(t, host.Room.Token), second.watch(t, host.Room.Token)
		awaitWatchers(guest, 3)
		gone.Close()
		awaitWatchers(guest, 2)

		relaytest.Play(host, guest, "d3c3")
		host.Must(leave)
		for _, watcher := range []*relaytest.Player{near, far} {
			watcher.Await(func(s protocol.Snapshot) bool { return s.Closed != "" })
			assert.Equal(t, "d3c3", watcher.Room.Moves)
			assert.Equal(t, [2]string{"Al", "Bo"}, watcher.Room.Names)
			assert.Empty(t, watcher.Room.Code)
		}
		assert.Equal(t, "d3c3", second.watch(t, host.Room.Token).Room.Moves, "a closed room still shows its last position")
	})
}

func TestAWatchLinkOutlivesARestartAndItsWatcherCountsOnce(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "rooms.db")
	var rooms store.Store
	onDisk := func(c *config) {
		var err error
		rooms, err = store.Open(path, slog.New(slog.DiscardHandler))
		require.NoError(t, err)
		opened := rooms
		t.Cleanup(func() { _ = opened.Close() })
		c.Store = opened
	}
	r := start(t, onDisk)
	host, guest := r.pairAt(t, "1d")
	relaytest.Play(host, guest, "d3")
	r.watch(t, host.Room.Token)
	awaitWatchers(host, 1)
	r.stop()
	require.NoError(t, rooms.Close())

	again := start(t, onDisk).watch(t, host.Room.Token).Room
	assert.Equal(t, "d3", again.Moves)
	assert.Equal(t, 1, again.Watchers)
}

func TestAWatcherCanDoNothingElse(t *testing.T) {
	t.Parallel()
	r := start(t)
	host := relaytest.Connect(t, r.page)
	host.Must(createAt(t, "casual"))
	token := host.Room.Token
	watcher := r.watch(t, token)
	for _, cmd := range []command{move("d3"), leave, askNew, {Verb: protocol.Resign}, join(host.Room.Code), create} {
		posted := watcher.Post(cmd)
		reply := watcher.Next()
		for reply.Verb == protocol.View {
			reply = watcher.Next()
		}
		assert.Equal(t, protocol.Reply{Verb: protocol.Refused, Reason: protocol.WatchOnly, ID: posted.ID}, reply)
	}

	stranger := relaytest.Connect(t, r.page)
	assert.Equal(t, protocol.NoRoom, stranger.Do(join(token[:protocol.CodeLength])))
	assert.Equal(t, protocol.WrongKey, stranger.Do(command{Verb: protocol.Resume, Code: host.Room.Code, Key: token}))
	assert.Equal(t, protocol.AlreadySeated, host.Do(watch(token)))
	assert.Equal(t, protocol.Vacant, host.Room.Opponent)
}

func TestAWallWatchesManyRoomsOnOneConnectionUpToALimit(t *testing.T) {
	t.Parallel()
	r := start(t)
	wall := relaytest.Connect(t, r.page)
	next := func(wanted func(protocol.Reply) bool) protocol.Reply {
		for {
			if reply := wall.Next(); wanted(reply) {
				return reply
			}
		}
	}
	refusal := func(reply protocol.Reply) bool { return reply.Verb == protocol.Refused }
	var hosts []*relaytest.Player
	for range protocol.MaxWatched + 1 {
		host, _ := r.pairAt(t, "casual")
		hosts = append(hosts, host)
		wall.Post(watch(host.Room.Token))
	}
	last := hosts[protocol.MaxWatched]
	refused := next(refusal)
	assert.Equal(t, protocol.TooManyWatched, refused.Reason)
	assert.Equal(t, last.Room.Token, refused.Snapshot.Token)

	awaitWatchers(hosts[0], 1)
	wall.Post(command{Verb: protocol.Unwatch, Token: hosts[0].Room.Token})
	awaitWatchers(hosts[0], 0)
	wall.Post(watch(last.Room.Token))
	last.Must(move("d3"))
	assert.Equal(t, last.Room.Token, next(func(reply protocol.Reply) bool { return reply.Snapshot.Moves == "d3" }).Snapshot.Token)

	wrong := strings.Repeat("0", len(last.Room.Token))
	wall.Post(watch(wrong))
	assert.Equal(t, protocol.Reply{Verb: protocol.Refused, Reason: protocol.NoRoom, Snapshot: protocol.Snapshot{Token: wrong}}, next(refusal))
}

func TestARoomTakesOnlySoManyWatchers(t *testing.T) {
	t.Parallel()
	inEachLayout(t, func(t *testing.T, first, second *relay) {
		host, _ := first.pairAt(t, "casual")
		first.watch(t, host.Room.Token)
		first.watch(t, host.Room.Token)
		awaitWatchers(host, 2)
		assert.Equal(t, protocol.TooManyWatchers, relaytest.Connect(t, second.page).Do(watch(host.Room.Token)))
	}, func(c *config) { c.Limits.RoomWatchers = 2 })
}

func TestAWatcherWhoDoesNotReadIsDroppedWhileTheGameGoesOn(t *testing.T) {
	t.Parallel()
	r := start(t, func(c *config) { c.Limits.Queue, c.Limits.MessageRate, c.SilenceLimit = 1024, 10_000, time.Hour })
	host, guest := r.pairAt(t, "casual")
	deaf, err := client.Dial(r.page, nil)
	require.NoError(t, err)
	defer deaf.Close()
	require.NoError(t, deaf.Socket.NetConn().(*net.TCPConn).SetReadBuffer(1))
	require.NoError(t, deaf.Send(command{Verb: protocol.Watch, Version: protocol.Version, Token: host.Room.Token}))
	awaitWatchers(host, 1)
	for deadline := time.Now().Add(relaytest.Patience); host.Room.Watchers > 0; time.Sleep(10 * time.Millisecond) {
		require.True(t, time.Now().Before(deadline), "the watcher was never dropped")
		host.Must(command{Verb: protocol.SetAid, Aid: !host.Room.Aid})
		guest.CatchUp(host)
	}
	relaytest.Play(host, guest, "d3c3")
}

func TestOneAddressCannotKeepOtherWatchersOut(t *testing.T) {
	t.Parallel()
	r := start(t, trusting(t, "127.0.0.1"), func(c *config) { c.Limits.RoomWatchers = 4 })
	host, _ := r.pairAt(t, "casual")
	arrive := func(address string) (*relaytest.Player, protocol.Refusal) {
		watcher := relaytest.ConnectWith(t, r.page, from(address))
		return watcher, watcher.Do(watch(host.Room.Token))
	}
	var latest *relaytest.Player
	for range 4 {
		latest, _ = arrive("192.0.2.1")
	}
	for _, c := range []struct {
		address string
		want    protocol.Refusal
	}{{"192.0.2.1", protocol.TooManyWatchers}, {"192.0.2.2", ""}, {"192.0.2.2", ""}, {"192.0.2.2", protocol.TooManyWatchers}, {"192.0.2.3", ""}} {
		_, got := arrive(c.address)
		assert.Equal(t, c.want, got, c.address)
	}
	reply := latest.Next()
	for reply.Verb == protocol.View {
		reply = latest.Next()
	}
	assert.Equal(t, protocol.TooManyWatchers, reply.Reason)
	assert.Equal(t, host.Room.Token, reply.Snapshot.Token)
	awaitWatchers(host, 4)
}

func TestTheLinkOfARemovedRoomIsNoGuess(t *testing.T) {
	t.Parallel()
	r := start(t, func(c *config) { c.Limits.AddressWrongCodes, c.Delays.ClosedHold = 1, time.Nanosecond })
	host, _ := r.pairAt(t, "casual")
	host.Must(leave)
	wall := relaytest.Connect(t, r.page)
	for range 5 {
		require.Equal(t, protocol.NoRoom, wall.Do(watch(host.Room.Token)))
	}
	// A connection that had used up its guesses would be refused outright.
	live, _ := r.pairAt(t, "casual")
	assert.Empty(t, wall.Do(command{Verb: protocol.Peek, Code: live.Room.Code}))
}
