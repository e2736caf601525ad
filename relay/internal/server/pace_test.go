package server_test

import (
	"errors"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine"
	"reversi/engine/clock"
	"reversi/relay/internal/client"
	"reversi/relay/internal/relaytest"
	"reversi/relay/internal/server"
	"reversi/relay/protocol"
)

type config = server.Config

func createAt(t testing.TB, pace string) command {
	control, ok := clock.ParseControl(pace)
	require.True(t, ok, pace)
	return command{Verb: protocol.Create, Pace: control, Name: "Al", Can: relaytest.Everything}
}

func (r *relay) pairAt(t testing.TB, pace string) (host, guest *relaytest.Player) {
	t.Helper()
	host, guest = relaytest.Connect(t, r.page), relaytest.Connect(t, r.page)
	host.Must(createAt(t, pace))
	guest.Must(command{Verb: protocol.Join, Code: host.Room.Code, Name: "Bo", Can: relaytest.Everything})
	host.AwaitOpponent(protocol.Present)
	return host, guest
}

func TestTheRelayDeclaresALossOnTimeToPlayersAndWatchers(t *testing.T) {
	t.Parallel()
	r := start(t)
	host, guest := r.pairAt(t, "0.1+0")
	watcher := r.watch(t, host.Room.Token)
	began := time.Now()
	relaytest.Play(host, guest, "d3c3")
	for _, p := range []*relaytest.Player{host, guest, watcher} {
		p.Await(func(s protocol.Snapshot) bool { return s.Ending != engine.Unfinished })
		assert.Equal(t, engine.OutOfTime, p.Room.Ending)
		assert.Equal(t, protocol.Guest, p.Room.Winner)
	}
	assert.Greater(t, time.Since(began), 6*time.Second)
}

func TestPlayersAndWatchersSeeTheClockStandWhileTheStoreFails(t *testing.T) {
	t.Parallel()
	r, rooms := startFaulty(t)
	host, guest := r.pairAt(t, "3+0")
	watcher := r.watch(t, host.Room.Token)
	awaitWatchers(host, 1)
	relaytest.Play(host, guest, "d3c3")
	watcher.Await(func(s protocol.Snapshot) bool { return s.Running })
	rooms.onSave(func(func() error) error { return errors.New("the disk is full") })
	require.Equal(t, protocol.Unavailable, host.Do(move("b3")))
	everyone := []*relaytest.Player{host, guest, watcher}
	for _, p := range everyone {
		p.Await(func(s protocol.Snapshot) bool { return !s.Running })
	}
	rooms.mend()
	for _, p := range everyone {
		p.Await(func(s protocol.Snapshot) bool { return s.Running })
	}
	relaytest.Play(host, guest, "b3")
}

func TestALastingLinkWorksOnAnyDeviceAndAbsenceClosesNothing(t *testing.T) {
	t.Parallel()
	r := start(t, func(c *config) { c.Delays.SeatHold, c.Delays.RoomIdle, c.Delays.InviteHold = 1, 1, 1 })
	host, guest := r.pairAt(t, "3d")
	relaytest.Play(host, guest, "d3")
	guest.Close()
	host.AwaitOpponent(protocol.Absent)
	phone := guest.Reload(r.page)
	laptop := guest.Reload(r.page)
	phone.CloseCode()
	relaytest.Play(host, laptop, "c3")
}

func TestABadChoiceIsRefusedByNameAndOpensNoRoom(t *testing.T) {
	t.Parallel()
	r := start(t)
	p := relaytest.Connect(t, r.page)
	for field, want := range map[string]protocol.Refusal{
		"pace=2d": protocol.BadPace, "start=a1": protocol.BadStart, "name=1234567890123456789012345": protocol.NameTooLong,
	} {
		require.NoError(t, p.SendText([]byte("create v=1 key="+p.Key+" "+field)))
		assert.Equal(t, want, p.Next().Reason)
	}
	assert.Zero(t, relaytest.Metrics(t, r.page)["reversi_rooms"])
}

func TestAMoveGetsBackNoMoreThanTheDelayThatWasMeasured(t *testing.T) {
	t.Parallel()
	const thought = 400 * time.Millisecond
	r := start(t)
	began := time.Now()
	host, guest := r.pairAt(t, "1+0")
	relaytest.Play(host, guest, "d3c3")
	host.Must(command{Verb: protocol.SetAid, Aid: true}) // the answer to the last ping comes before this
	host.Must(command{Verb: protocol.SetAid})
	mostDelay := time.Since(began)
	time.Sleep(thought + mostDelay)
	host.Must(command{Verb: protocol.Move, Square: "c4", Spent: time.Millisecond})
	assert.LessOrEqual(t, host.Room.Clocks[protocol.Host], time.Minute-thought)
}

func TestAMoveOverASlowLinkGetsItsDelayBack(t *testing.T) {
	t.Parallel()
	r := start(t)
	conn, err := client.Dial(r.page, nil)
	require.NoError(t, err)
	answer := conn.Socket.PingHandler()
	conn.Socket.SetPingHandler(func(data string) error {
		time.Sleep(600 * time.Millisecond)
		return answer(data)
	})
	host, guest := relaytest.NewPlayer(t, conn), relaytest.Connect(t, r.page)
	host.Must(createAt(t, "1+0"))
	guest.Must(command{Verb: protocol.Join, Code: host.Room.Code, Can: relaytest.Everything})
	host.AwaitOpponent(protocol.Present)
	host.Must(move("d3"))
	guest.CatchUp(host)
	began := time.Now()
	guest.Must(move("c3"))
	host.CatchUp(guest)
	time.Sleep(600 * time.Millisecond)
	before := guest.Room.Revision
	host.Post(command{Verb: protocol.Move, Square: "c4", Spent: time.Millisecond})
	guest.Await(func(s protocol.Snapshot) bool { return s.Revision > before })
	assert.GreaterOrEqual(t, guest.Room.Clocks[protocol.Host], time.Minute-time.Since(began)+499*time.Millisecond)
}
