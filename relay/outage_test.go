//go:build unix

package main

import (
	"net/http"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine"
	"reversi/engine/clock"
	"reversi/relay/internal/relaytest"
	"reversi/relay/protocol"
	"reversi/relay/testdb"
)

func parsePace(t *testing.T, text string) clock.Control {
	t.Helper()
	pace, ok := clock.ParseControl(text)
	require.True(t, ok, text)
	return pace
}

// pairAt returns the two players of a new room with a pace.
func pairAt(t *testing.T, pace, hostPage, guestPage string) (host, guest *relaytest.Player) {
	t.Helper()
	host, guest = relaytest.Connect(t, hostPage), relaytest.Connect(t, guestPage)
	host.Must(protocol.Command{Verb: protocol.Create, Can: relaytest.Everything, Pace: parsePace(t, pace)})
	guest.Must(protocol.Command{Verb: protocol.Join, Can: relaytest.Everything, Code: host.Room.Code})
	host.AwaitOpponent(protocol.Present)
	return host, guest
}

// Each player has six seconds, and each outage is longer.
const (
	shortPace  = "0.1+0"
	longOutage = 7 * time.Second
)

// shortPaceGame returns a game in which the host's clock has just started.
func shortPaceGame(t *testing.T, hostPage, guestPage string) (host, guest *relaytest.Player) {
	t.Helper()
	host, guest = pairAt(t, shortPace, hostPage, guestPage)
	relaytest.Play(host, guest, "d3c3")
	require.True(t, host.Room.Running)
	return host, guest
}

// freeze returns once the relay has stopped. Its threads go on for a moment after the signal.
func freeze(t *testing.T, relay *process) {
	t.Helper()
	require.NoError(t, relay.Process.Signal(syscall.SIGSTOP))
	_, err := syscall.Wait4(relay.Process.Pid, nil, syscall.WUNTRACED, nil)
	require.NoError(t, err)
}

// assertClockStood also plays on, until the guest's own time runs out.
func assertClockStood(t *testing.T, host, guest *relaytest.Player) {
	t.Helper()
	require.Empty(t, host.Room.Ending)
	assert.Greater(t, host.Room.Clocks[protocol.Host], 4500*time.Millisecond, "the outage was charged")
	relaytest.Play(host, guest, "c4")
	host.Await(func(s protocol.Snapshot) bool { return s.Ending == engine.OutOfTime })
	assert.Equal(t, protocol.Host, host.Room.Winner)
}

func TestAClockStandsStillWhileTheOnlyRelayIsDown(t *testing.T) {
	t.Parallel()
	eachDurableStore(t, func(t *testing.T, store string) {
		first := startRelay(t, "-store", store)
		host, guest := shortPaceGame(t, first.page, first.page)
		_ = first.end(syscall.SIGKILL)
		page := startRelay(t, "-store", store).page
		guest = guest.Reload(page)
		time.Sleep(longOutage) // for which the host's page has yet to notice
		assertClockStood(t, host.Reload(page), guest)
	})
}

func TestAClockStandsStillWhileItsPlayersRelayIsDownAndAnotherRuns(t *testing.T) {
	t.Parallel()
	for name, signal := range map[string]syscall.Signal{"killed": syscall.SIGKILL, "stopped": syscall.SIGTERM} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			a, b, _ := startTwoRelays(t)
			host, guest := shortPaceGame(t, a.page, b.page)
			_ = a.end(signal)
			time.Sleep(longOutage)
			assertClockStood(t, host.Reload(b.page), guest)
		})
	}
}

func TestAClockStandsStillWhileItsPlayersRelayHangs(t *testing.T) {
	t.Parallel()
	a, b, _ := startTwoRelays(t)
	host, guest := shortPaceGame(t, a.page, b.page)
	freeze(t, a)
	guest.AwaitOpponent(protocol.Absent)
	assertClockStood(t, host.Reload(b.page), guest)
}

func TestAClockStandsStillWhileTheDatabaseIsDown(t *testing.T) {
	t.Parallel()
	a, b, database := startTwoRelays(t)
	host, guest := shortPaceGame(t, a.page, b.page)
	before := host.Room.Revision
	database.Crash()
	time.Sleep(longOutage)
	database.Start()
	host.Await(func(s protocol.Snapshot) bool { return s.Revision > before })
	for _, relay := range []*process{a, b} {
		relaytest.AwaitHealth(t, relay.page, http.StatusOK)
	}
	require.Empty(t, host.Room.Ending)
	assert.Greater(t, host.Room.Clocks[protocol.Host], 4500*time.Millisecond, "the outage was charged")
	guest.CatchUp(host)
}

func TestNobodyIsChargedForTheFreezeOfTheMoversRelay(t *testing.T) {
	t.Parallel()
	a, b, _ := startTwoRelays(t)
	host, guest := pairAt(t, "1+0", a.page, b.page)
	relaytest.Play(host, guest, "d3c3")
	freeze(t, a)
	move := host.Post(protocol.Command{Verb: protocol.Move, Square: "c4"})
	time.Sleep(4 * time.Second) // short of being taken for dead, and of a call to the store running out
	woke := time.Now()
	require.NoError(t, a.Process.Signal(syscall.SIGCONT))
	require.Empty(t, host.Answer(move))
	guest.CatchUp(host)
	assert.Greater(t, guest.Room.Clocks[protocol.Guest], time.Minute-time.Since(woke)-500*time.Millisecond)
	assert.Greater(t, guest.Room.Clocks[protocol.Host], 57*time.Second)
}

func TestAfterAFailoverThatLostMovesBothPlayersGoBackAndPlayOn(t *testing.T) {
	t.Parallel()
	a, b, database := startTwoRelays(t)
	host, guest := pairAt(t, "1+0", a.page, b.page)
	relaytest.Play(host, guest, "d3c3")
	failOver := database.Replica()
	relaytest.Play(host, guest, "c4e3f2c6")
	time.Sleep(3 * time.Second) // so that the store's clock goes back too
	lost := host.Room.Revision
	failOver()
	back := time.Now()
	for _, p := range []*relaytest.Player{host, guest} {
		p.Await(func(s protocol.Snapshot) bool { return s.Moves == "d3c3" })
		assert.Greater(t, p.Room.Revision, lost)
		assert.Equal(t, time.Minute, p.Room.Clocks[protocol.Guest])
		assert.Greater(t, p.Room.Clocks[protocol.Host], time.Minute-time.Since(back), "the failover was charged")
	}
	for _, relay := range []*process{a, b} {
		relaytest.AwaitHealth(t, relay.page, http.StatusOK)
	}
	relaytest.Play(host, guest, "c4c5")
}

func TestPlayResumesWhenThePrimaryReturnsThoughAStandbyAnsweredMeanwhile(t *testing.T) {
	t.Parallel()
	primary := testdb.StartPostgres(t)
	relay := startRelay(t, "-store", primary.Standby())
	host, guest := relaytest.Pair(t, relay.page, relay.page)
	primary.Crash()
	relaytest.AwaitHealth(t, relay.page, http.StatusServiceUnavailable)
	time.Sleep(3 * time.Second)
	primary.Start()
	relaytest.AwaitHealth(t, relay.page, http.StatusOK)
	relaytest.Play(host, guest, "d3c3")
	require.NoError(t, relay.end(syscall.SIGTERM))
	assert.Regexp(t, "the store is failing.*read only", relay.log.String())
}

func TestAConnectionToAServerThatHasBecomeReadOnlyIsGivenUp(t *testing.T) {
	t.Parallel()
	database := testdb.StartPostgres(t)
	// With this setting the relay accepts such a server, as it must behind an address that moves.
	relay := startRelay(t, "-store", database.URL+"&target_session_attrs=primary")
	host, guest := relaytest.Pair(t, relay.page, relay.page)
	database.Exec("alter role postgres set default_transaction_read_only = on")
	database.Exec("select pg_terminate_backend(pid) from pg_stat_activity where backend_type = 'client backend' and pid <> pg_backend_pid()")
	relaytest.AwaitHealth(t, relay.page, http.StatusServiceUnavailable)
	time.Sleep(3 * time.Second)
	database.Exec("begin read write; alter role postgres reset default_transaction_read_only; commit")
	relaytest.AwaitHealth(t, relay.page, http.StatusOK)
	relaytest.Play(host, guest, "d3c3")
}
