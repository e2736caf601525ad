package server_test

import (
	"context"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/gorilla/websocket"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/relay/internal/client"
	"reversi/relay/internal/limit"
	"reversi/relay/internal/relaytest"
	"reversi/relay/internal/room"
	"reversi/relay/internal/server"
	"reversi/relay/internal/store"
	"reversi/relay/protocol"
)

type command = protocol.Command

var (
	create  = command{Verb: protocol.Create}
	leave   = command{Verb: protocol.Leave}
	askUndo = command{Verb: protocol.Ask, Kind: protocol.Undo}
	askNew  = command{Verb: protocol.Ask, Kind: protocol.NewGame}
	move    = relaytest.Move
)

func join(code string) command { return command{Verb: protocol.Join, Code: code} }

func accept(p *relaytest.Player) {
	p.Await(func(s protocol.Snapshot) bool { return s.Request.Outcome == protocol.Open })
	p.Must(command{Verb: protocol.Accept, Request: p.Room.Request.ID})
}

// relay is a server on a real socket.
type relay struct {
	server *server.Server
	page   string
	stop   func()
}

func start(t testing.TB, adjust ...func(*server.Config)) *relay {
	t.Helper()
	config := server.Config{
		Store: store.NewMemory(), Page: http.NotFoundHandler(), Log: slog.New(slog.DiscardHandler),
		Delays: room.DefaultDelays(), Limits: limit.Default(),
	}
	for _, change := range adjust {
		change(&config)
	}
	s, err := server.New(config)
	require.NoError(t, err)
	web := httptest.NewServer(s)
	r := &relay{server: s, page: web.URL, stop: func() {
		ctx, cancel := context.WithTimeout(context.Background(), relaytest.Patience)
		defer cancel()
		assert.NoError(t, s.Stop(ctx))
		web.Close()
	}}
	t.Cleanup(r.stop)
	return r
}

func (r *relay) pair(t *testing.T) (host, guest *relaytest.Player) {
	t.Helper()
	return relaytest.Pair(t, r.page, r.page)
}

func TestTwoPlayersPlayAGameAnUndoAndARematch(t *testing.T) {
	t.Parallel()
	host, guest := start(t).pair(t)
	relaytest.Play(host, guest, relaytest.ShortGame)
	guest.Must(askUndo)
	accept(host)
	relaytest.Play(host, guest, "c5")
	host.Must(askNew)
	accept(guest)
	assert.Equal(t, protocol.Guest, guest.Room.First)
	relaytest.Play(host, guest, relaytest.ShortGame)
}

func TestCommandsSentWithoutWaitingAreCarriedOutInOrder(t *testing.T) {
	t.Parallel()
	host, _ := start(t).pair(t)
	posted := []command{
		host.Post(command{Verb: protocol.SetAid, Aid: true}),
		host.Post(move("a1")),
		host.Post(move("d3")),
		host.Post(command{Verb: protocol.SetAid}),
	}
	for i, want := range []protocol.Refusal{"", protocol.IllegalMove, "", ""} {
		assert.Equal(t, want, host.Answer(posted[i]))
	}
	assert.False(t, host.Room.Aid)
	assert.Equal(t, "d3", host.Room.Moves)
}

func TestACommandSentAgainAfterAReconnectionLandsOnce(t *testing.T) {
	t.Parallel()
	r := start(t)
	host, guest := r.pair(t)
	sent := host.Post(move("d3"))
	guest.Await(func(s protocol.Snapshot) bool { return s.Moves == "d3" })
	host.Close()
	guest.AwaitOpponent(protocol.Absent)
	assert.InDelta(t, 5*time.Minute, guest.Room.Hold, float64(relaytest.Patience))

	host = host.Reload(r.page)
	before := host.Room
	host.Must(sent)
	assert.Equal(t, before, host.Room)
	guest.AwaitOpponent(protocol.Present)
}

func TestANewerPageTakesTheSeatAndTheOlderDoesNotFight(t *testing.T) {
	t.Parallel()
	r := start(t)
	older, guest := r.pair(t)
	newer := older.Reload(r.page)
	assert.Equal(t, protocol.Replaced, older.Next().Reason)
	assert.Equal(t, websocket.CloseNormalClosure, older.CloseCode())

	back := command{Verb: protocol.Resume, Code: older.Room.Code, Key: older.Key, Claim: older.Room.Claim}
	assert.Equal(t, protocol.Replaced, relaytest.Connect(t, r.page).Do(back))
	relaytest.Play(newer, guest, "d3c3")
	assert.Equal(t, protocol.Present, guest.Room.Opponent)
}

func TestAPageThatComesBackEndsItsOwnHalfDeadConnection(t *testing.T) {
	t.Parallel()
	r := start(t)
	before, guest := r.pair(t)
	after := relaytest.Connect(t, r.page)
	after.Must(command{Verb: protocol.Resume, Code: before.Room.Code, Key: before.Key, Claim: before.Room.Claim})
	assert.Equal(t, websocket.CloseServiceRestart, before.CloseCode())
	relaytest.Play(after, guest, "d3c3")
	assert.Equal(t, protocol.Present, guest.Room.Opponent)
}

func TestARepeatedCreateOrJoinGivesTheSameSeat(t *testing.T) {
	t.Parallel()
	r := start(t, func(c *server.Config) { c.Limits.Rooms = 1 })
	host, guest := r.pair(t)
	for _, p := range []struct {
		first *relaytest.Player
		again command
	}{{host, create}, {host, join(host.Room.Code)}, {guest, join(host.Room.Code)}} {
		again := relaytest.Connect(t, r.page)
		p.again.Key = p.first.Key
		again.Must(p.again)
		assert.Equal(t, p.first.Room.Code, again.Room.Code)
		assert.Equal(t, p.first.Room.You, again.Room.You)
	}
}

func TestOfManyWhoJoinAtOnceOneIsSeated(t *testing.T) {
	t.Parallel()
	r := start(t)
	host := relaytest.Connect(t, r.page)
	host.Must(create)
	visitors := map[*relaytest.Player]command{}
	for range 10 {
		visitors[relaytest.Connect(t, r.page)] = command{}
	}
	for visitor := range visitors {
		visitors[visitor] = visitor.Post(join(host.Room.Code))
	}
	answers := map[protocol.Refusal]int{}
	for visitor, posted := range visitors {
		answers[visitor.Answer(posted)]++
	}
	assert.Equal(t, map[protocol.Refusal]int{"": 1, protocol.RoomFull: 9}, answers)
}

func TestLeavingClosesTheRoomForBothAndFreesItsPlace(t *testing.T) {
	t.Parallel()
	r := start(t, func(c *server.Config) { c.Limits.Rooms = 1 })
	host, guest := r.pair(t)
	relaytest.Play(host, guest, "d3c3")
	other := relaytest.Connect(t, r.page)
	assert.Equal(t, protocol.RelayFull, other.Do(create))

	guest.Must(leave)
	assert.Equal(t, websocket.CloseNormalClosure, host.CloseCode())
	for _, p := range []*relaytest.Player{host, guest, host.Reload(r.page)} {
		assert.Equal(t, protocol.GuestLeft, p.Room.Closed)
		assert.Equal(t, "d3c3", p.Room.Moves)
	}
	assert.Equal(t, protocol.RoomClosed, other.Do(join(host.Room.Code)))
	other.Must(create)
}

func TestDeadlinesReachPlayersWhoSendNothing(t *testing.T) {
	t.Parallel()
	const soon = 50 * time.Millisecond
	host, guest := start(t, func(c *server.Config) { c.Delays.RequestTimeout, c.Delays.SeatHold = soon, soon }).pair(t)
	host.Must(askNew)
	guest.Await(func(s protocol.Snapshot) bool { return s.Request.Outcome == protocol.Lapsed })
	host.Close()
	guest.Await(func(s protocol.Snapshot) bool { return s.Closed == protocol.SeatExpired })
}

func TestHeartbeatsDoNotKeepAnIdleRoomOpen(t *testing.T) {
	t.Parallel()
	r := start(t, func(c *server.Config) { c.Delays.RoomIdle, c.PingInterval = time.Second, 50*time.Millisecond })
	host := relaytest.Connect(t, r.page)
	host.Must(create)
	host.Await(func(s protocol.Snapshot) bool { return s.Closed == protocol.Idle })
}

func TestAnAbandonedRoomIsRemovedFromTheStore(t *testing.T) {
	t.Parallel()
	rooms := store.NewMemory()
	r := start(t, func(c *server.Config) {
		c.Store, c.Delays.InviteHold, c.Delays.ClosedHold = rooms, 500*time.Millisecond, time.Millisecond
	})
	host := relaytest.Connect(t, r.page)
	host.Must(create)
	host.Close()
	require.Eventually(t, func() bool {
		_, err := rooms.Load(host.Room.Code)
		return err != nil
	}, relaytest.Patience, 20*time.Millisecond)
	assert.Equal(t, protocol.NoRoom, relaytest.Connect(t, r.page).Do(join(host.Room.Code)))
}

func TestASilentPlayerIsAbsentButOneWhoAnswersPingsIsNot(t *testing.T) {
	t.Parallel()
	r := start(t, func(c *server.Config) { c.PingInterval, c.SilenceLimit = 100*time.Millisecond, 2*time.Second })
	host := relaytest.Connect(t, r.page)
	host.Must(create)
	silent, err := client.Dial(r.page, nil)
	require.NoError(t, err)
	defer silent.Close()
	require.NoError(t, silent.Send(command{Verb: protocol.Join, Version: 1, Key: client.NewKey(), Code: host.Room.Code}))
	host.AwaitOpponent(protocol.Present)
	// The host's last command is older than the guest's.
	host.AwaitOpponent(protocol.Absent)
	host.Must(move("d3"))
}

func TestAPingIsAnsweredWithOrWithoutASeat(t *testing.T) {
	t.Parallel()
	r := start(t)
	host, _ := r.pair(t)
	for _, p := range []*relaytest.Player{host, relaytest.Connect(t, r.page)} {
		require.NoError(t, p.Send(command{Verb: protocol.Ping}))
		assert.Equal(t, protocol.Reply{Verb: protocol.Pong}, p.Next())
	}
}

func TestStoppingTellsPlayersToComeBack(t *testing.T) {
	t.Parallel()
	r := start(t)
	host, guest := r.pair(t)
	r.stop()
	assert.Equal(t, websocket.CloseServiceRestart, host.CloseCode())
	assert.Equal(t, websocket.CloseServiceRestart, guest.CloseCode())
}
