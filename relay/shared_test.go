//go:build unix

package main

import (
	"net/http"
	"slices"
	"syscall"
	"testing"

	"github.com/gorilla/websocket"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/relay/internal/client"
	"reversi/relay/internal/relaytest"
	"reversi/relay/protocol"
	"reversi/relay/testdb"
)

func startTwoRelays(t *testing.T, args ...string) (a, b *process, database *testdb.Postgres) {
	t.Helper()
	database = testdb.StartPostgres(t)
	args = append(args, "-store", database.URL)
	return startRelay(t, args...), startRelay(t, args...), database
}

// cross sends two commands at once, and returns their refusals.
func cross(a *relaytest.Player, fromA protocol.Command, b *relaytest.Player, fromB protocol.Command) []protocol.Refusal {
	fromA, fromB = a.Post(fromA), b.Post(fromB)
	refusals := []protocol.Refusal{a.Answer(fromA), b.Answer(fromB)}
	a.CatchUp(b)
	b.CatchUp(a)
	return refusals
}

func TestCrossingCommandsOnTwoRelaysGiveOneHistory(t *testing.T) {
	t.Parallel()
	a, b, _ := startTwoRelays(t, "-request-cooldown", "1ns")
	propose := protocol.Command{Verb: protocol.Ask, Kind: protocol.NewGame}
	for range 30 {
		host, guest := relaytest.Pair(t, a.page, b.page)
		require.ElementsMatch(t, []protocol.Refusal{"", protocol.RequestOpen}, cross(host, propose, guest, propose))
		asker, other := host, guest
		if host.Room.Request.By == protocol.Guest {
			asker, other = guest, host
		}
		answers := cross(asker, protocol.Command{Verb: protocol.Withdraw, Request: 1}, other, protocol.Command{Verb: protocol.Accept, Request: 1})
		require.ElementsMatch(t, []protocol.Refusal{"", protocol.RequestGone}, answers)
		require.Equal(t, answers[1] == "", host.Room.Game == 2)

		mover, waiter := host, guest
		if host.Room.First == protocol.Guest {
			mover, waiter = guest, host
		}
		answers = cross(mover, relaytest.Move("d3"), waiter, propose)
		require.Contains(t, [][]protocol.Refusal{{"", protocol.Stale}, {protocol.RequestOpen, ""}}, answers)
		require.Equal(t, answers[0] == "", host.Room.Moves == "d3")
		history := func(s protocol.Snapshot) []any { return []any{s.Revision, s.Game, s.Moves, s.Request.ID, s.Request.By} }
		require.Equal(t, history(host.Room), history(guest.Room))
	}
}

func TestANewerPageOnAnotherRelayTakesTheSeat(t *testing.T) {
	t.Parallel()
	a, b, _ := startTwoRelays(t)
	older, guest := relaytest.Pair(t, a.page, a.page)
	newer := older.Reload(b.page)
	assert.Equal(t, protocol.Replaced, older.Next().Reason)
	relaytest.Play(newer, guest, relaytest.ShortGame)
	assert.Equal(t, protocol.Present, guest.Room.Opponent)
}

func TestASeatLinkWorksOnceWhenDevicesRaceOnTwoRelays(t *testing.T) {
	t.Parallel()
	a, b, _ := startTwoRelays(t)
	for range 20 {
		host, guest := relaytest.Pair(t, a.page, b.page)
		takeover := protocol.Command{Verb: protocol.Takeover, Code: host.Room.Code, Ticket: client.NewKey()}
		host.Must(protocol.Command{Verb: protocol.Handover, Ticket: takeover.Ticket})
		devices := []*relaytest.Player{relaytest.Connect(t, a.page), relaytest.Connect(t, b.page)}
		first, second := devices[0].Post(takeover), devices[1].Post(takeover)
		answers := []protocol.Refusal{devices[0].Answer(first), devices[1].Answer(second)}
		require.ElementsMatch(t, []protocol.Refusal{"", protocol.BadTicket}, answers)
		require.Equal(t, protocol.Moved, host.Next().Reason)
		relaytest.Play(devices[slices.Index(answers, "")], guest, "d3c3")
	}
}

func TestWhenARelayDiesAnotherNoticesItsPlayersAndRunsItsTimers(t *testing.T) {
	t.Parallel()
	a, b, _ := startTwoRelays(t, "-seat-hold", "1s")
	host, _ := relaytest.Pair(t, a.page, b.page)
	relaytest.Pair(t, b.page, b.page) // a room that the survivor has never seen
	require.Equal(t, 2.0, relaytest.Metrics(t, a.page)["reversi_rooms"])
	_ = b.end(syscall.SIGKILL)
	host.AwaitOpponent(protocol.Absent)
	host.Await(func(s protocol.Snapshot) bool { return s.Closed == protocol.SeatExpired })
	relaytest.AwaitMetric(t, a.page, "reversi_rooms", 0)
}

func TestARelayThatWasTakenForDeadSendsItsPlayersBack(t *testing.T) {
	t.Parallel()
	a, b, _ := startTwoRelays(t)
	host, guest := relaytest.Pair(t, a.page, b.page)
	freeze(t, b)
	host.AwaitOpponent(protocol.Absent)
	host.Must(relaytest.Move("d3"))
	require.NoError(t, b.Process.Signal(syscall.SIGCONT))
	// On a slow machine the guest gives up first, as a page would.
	assert.NotEqual(t, websocket.CloseNormalClosure, guest.CloseCode())
	relaytest.AwaitHealth(t, b.page, http.StatusOK) // its heartbeats work again
	relaytest.Play(host, guest.Reload(b.page), "c3c4")
}

func TestALostDatabaseRefusesTheMoveAndPlayResumesWhenItIsBack(t *testing.T) {
	t.Parallel()
	a, b, database := startTwoRelays(t)
	host, guest := relaytest.Pair(t, a.page, b.page)
	relaytest.Play(host, guest, "d3c3")
	database.Crash()
	assert.Equal(t, protocol.Unavailable, host.Do(relaytest.Move("c4")))
	assert.Equal(t, "d3c3", host.Room.Moves)
	for _, relay := range []*process{a, b} {
		relaytest.AwaitHealth(t, relay.page, http.StatusServiceUnavailable)
	}
	database.Start()
	for _, relay := range []*process{a, b} {
		relaytest.AwaitHealth(t, relay.page, http.StatusOK)
	}
	relaytest.Play(host, guest, "b3b2")
}

func TestAMoveMadeWhileARelayWasNotListeningStillArrives(t *testing.T) {
	t.Parallel()
	a, b, database := startTwoRelays(t)
	host, guest := relaytest.Pair(t, a.page, b.page)
	database.Exec(`select pg_terminate_backend(pid, 5000) from pg_stat_activity where query = 'listen reversi'`)
	relaytest.Play(host, guest, "d3")
}

func TestADatabaseCanBeNamedBySettings(t *testing.T) {
	t.Parallel()
	database := testdb.StartPostgres(t)
	config, err := pgconn.ParseConfig(database.URL)
	require.NoError(t, err)
	relaytest.Pair(t, startRelay(t, "-store", database.URL).page, startRelay(t, "-store", "host="+config.Host+" user=postgres password=secret").page)
}
