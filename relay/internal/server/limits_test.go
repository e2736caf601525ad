package server_test

import (
	"net/http"
	"net/netip"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/relay/internal/client"
	"reversi/relay/internal/limit"
	"reversi/relay/internal/relaytest"
	"reversi/relay/internal/server"
	"reversi/relay/protocol"
)

func trusting(t *testing.T, proxies ...string) func(*server.Config) {
	var prefixes []netip.Prefix
	for _, proxy := range proxies {
		prefix, err := limit.ParseProxy(proxy)
		require.NoError(t, err)
		prefixes = append(prefixes, prefix)
	}
	return func(c *server.Config) { c.Proxies = prefixes }
}

func from(addresses ...string) http.Header { return http.Header{"X-Forwarded-For": addresses} }

func admitted(t *testing.T, r *relay, header http.Header) error {
	conn, err := client.Dial(r.page, header)
	if err == nil {
		t.Cleanup(conn.Close)
	}
	return err
}

const tooMany = client.HandshakeError(http.StatusTooManyRequests)

func TestAForwardedAddressIsBelievedOnlyFromANamedProxy(t *testing.T) {
	t.Parallel()
	one := func(c *server.Config) { c.Limits.AddressConnections = 1 }
	r := start(t, one, trusting(t, "10.0.0.0/8"))
	require.NoError(t, admitted(t, r, from("192.0.2.1")))
	assert.Equal(t, tooMany, admitted(t, r, from("192.0.2.2")))

	r = start(t, one, trusting(t, "127.0.0.1", "10.0.0.0/8"))
	for _, address := range []string{"192.0.2.1", "192.0.2.2", "2001:db8:0:1::1", "2001:db8:0:2::1", "unknown"} {
		require.NoError(t, admitted(t, r, from(address)), address)
	}
	for _, known := range [][]string{
		{"198.51.100.9, 192.0.2.1"}, // the first was written by the client
		{"198.51.100.9", "192.0.2.1, 10.1.1.1"},
		{"192.0.2.1:4711"}, {"::ffff:192.0.2.1"}, {"2001:db8:0:1::2"}, {""},
	} {
		assert.Equal(t, tooMany, admitted(t, r, from(known...)), known)
	}
}

func TestAFullRelayTurnsConnectionsAwayUntilOneEnds(t *testing.T) {
	t.Parallel()
	r := start(t, func(c *server.Config) { c.Limits.Connections = 2 })
	for range 3 { // a refused handshake keeps no place
		require.Equal(t, client.HandshakeError(http.StatusForbidden), admitted(t, r, http.Header{"Origin": {"null"}}))
	}
	require.Eventually(t, func() bool { return admitted(t, r, nil) == nil }, relaytest.Patience, 10*time.Millisecond)
	last := relaytest.Connect(t, r.page)
	assert.Equal(t, client.HandshakeError(http.StatusServiceUnavailable), admitted(t, r, nil))
	last.Close()
	assert.Eventually(t, func() bool { return admitted(t, r, nil) == nil }, relaytest.Patience, 10*time.Millisecond)
}

func TestReconnectingIsNoWayRoundTheLimits(t *testing.T) {
	t.Parallel()
	r := start(t, func(c *server.Config) { c.Limits.AddressConnections = 5 })
	accepted := 0
	for range 40 {
		if conn, err := client.Dial(r.page, nil); err == nil {
			accepted++
			conn.Close()
			time.Sleep(5 * time.Millisecond)
		}
	}
	assert.Less(t, accepted, 20)
}

func TestOneAddressOpensOnlySoManyRooms(t *testing.T) {
	t.Parallel()
	r := start(t, trusting(t, "127.0.0.1"), func(c *server.Config) { c.Limits.AddressRooms = 2 })
	host, _ := r.pair(t)
	r.pair(t)
	assert.Equal(t, protocol.TooFast, relaytest.Connect(t, r.page).Do(create))
	relaytest.Connect(t, r.page).Must(command{Verb: protocol.Create, Key: host.Key})
	relaytest.ConnectWith(t, r.page, from("192.0.2.1")).Must(create)
}

func TestAGuesserIsSlowedAndTheClassAtItsAddressStillJoins(t *testing.T) {
	t.Parallel()
	r := start(t, func(c *server.Config) { c.Limits.AddressWrongCodes = 2 })
	host, guesser := relaytest.Connect(t, r.page), relaytest.Connect(t, r.page)
	host.Must(create)
	resume := func(code string) command { return command{Verb: protocol.Resume, Code: code} }
	assert.Equal(t, protocol.NoRoom, guesser.Do(join("000000000000")))
	assert.Equal(t, protocol.WrongKey, guesser.Do(resume(host.Room.Code)))
	asked := time.Now()
	assert.Equal(t, protocol.NoRoom, guesser.Do(command{Verb: protocol.Peek, Code: "000000000000"}))
	assert.GreaterOrEqual(t, time.Since(asked), time.Second)
	for _, guess := range []command{join("000000000000"), join(host.Room.Code), resume("000000000000"), resume(host.Room.Code)} {
		assert.Equal(t, protocol.TooFast, guesser.Do(guess))
	}

	host.Reload(r.page)
	pupil := relaytest.Connect(t, r.page)
	assert.Equal(t, protocol.NoRoom, pupil.Do(join("000000000000")), "a typing mistake")
	pupil.Must(join(host.Room.Code))
}

func TestAKeyedCommandWithAWrongKeyOrCodeIsAGuess(t *testing.T) {
	t.Parallel()
	r := start(t, func(c *server.Config) { c.Limits.AddressWrongCodes = 2 })
	host, guesser := relaytest.Connect(t, r.page), relaytest.Connect(t, r.page)
	host.Must(createAt(t, "1d"))
	wrongKey, wrongCode := keyed(host, move("d3")), keyed(host, move("d3"))
	wrongKey.Key, wrongCode.Code = guesser.Key, "000000000000"
	assert.Equal(t, protocol.WrongKey, guesser.Do(wrongKey))
	assert.Equal(t, protocol.NoRoom, guesser.Do(wrongCode))
	assert.Equal(t, protocol.WrongKey, guesser.Do(wrongKey))
	assert.Equal(t, protocol.TooFast, guesser.Do(keyed(host, move("d3"))))
}

func TestOneAddressKeepsOnlySoManyRoomsOpen(t *testing.T) {
	t.Parallel()
	inEachLayout(t, func(t *testing.T, first, second *relay) {
		host, _ := first.pair(t)
		away := relaytest.Connect(t, first.page)
		away.Must(create)
		away.Close()
		assert.Equal(t, protocol.TooManyRooms, relaytest.Connect(t, first.page).Do(create))
		relaytest.Connect(t, first.page).Must(createAt(t, "1d"))
		relaytest.ConnectWith(t, first.page, from("192.0.2.1")).Must(create)
		assert.Equal(t, protocol.RelayFull, relaytest.Connect(t, first.page).Do(create))

		host.Must(leave)
		relaytest.Connect(t, first.page).Must(create)

		// A room that closes out of its relay's sight is given back too.
		relaytest.Connect(t, second.page).Must(command{Verb: protocol.Quit, Key: away.Key})
		again := relaytest.Connect(t, first.page)
		for deadline := time.Now().Add(relaytest.Patience); again.Do(create) != ""; time.Sleep(200 * time.Millisecond) {
			require.True(t, time.Now().Before(deadline), "the address is still charged for it")
		}
	}, trusting(t, "127.0.0.1"), func(c *server.Config) { c.Limits.AddressOpenRooms, c.Limits.Rooms = 2, 3 })
}

func TestSlowRoomsHaveLimitsOfTheirOwn(t *testing.T) {
	t.Parallel()
	r := start(t, trusting(t, "127.0.0.1"), func(c *server.Config) {
		c.Limits.Rooms, c.Limits.SlowRooms, c.Limits.AddressSlowRooms = 1, 3, 2
	})
	slow := createAt(t, "7d")
	relaytest.Connect(t, r.page).Must(slow)
	relaytest.Connect(t, r.page).Must(create)
	relaytest.Connect(t, r.page).Must(slow)
	assert.Equal(t, protocol.TooManyRooms, relaytest.Connect(t, r.page).Do(slow))
	relaytest.ConnectWith(t, r.page, from("192.0.2.1")).Must(slow)
	assert.Equal(t, protocol.RelayFull, relaytest.ConnectWith(t, r.page, from("192.0.2.1")).Do(slow))
}

func TestMessagesPastTheRateAreRefusedAndChangeNothing(t *testing.T) {
	t.Parallel()
	host, _ := start(t, func(c *server.Config) { c.Limits.MessageRate = 2 }).pair(t)
	var before protocol.Snapshot
	for refusal := protocol.Refusal(""); refusal != protocol.TooFast; {
		require.Less(t, host.Room.Ack, int64(100), "the limit never came")
		before = host.Room
		refusal = host.Do(command{Verb: protocol.SetAid, Aid: !before.Aid})
	}
	assert.Equal(t, before, host.Room)
	host.Must(move("d3")) // the relay's own pause has paid for it
}

func TestASchoolBehindOneAddressCanAllPlay(t *testing.T) {
	t.Parallel()
	r := start(t)
	for range 300 {
		host, guest := relaytest.Connect(t, r.page), relaytest.Connect(t, r.page)
		require.Equal(t, protocol.NoRoom, guest.Do(join("000000000000")), "a typing mistake")
		relaytest.Seat(host, guest)
		relaytest.Play(host, guest, "d3c3")
	}
}

func TestMetricsCountRoomsConnectionsCommandsRefusalsAndSaves(t *testing.T) {
	t.Parallel()
	r := start(t)
	host, guest := r.pair(t)
	relaytest.Play(host, guest, "d3c3")
	require.Equal(t, protocol.NotYourTurn, guest.Do(move("c4")))
	require.Equal(t, protocol.UnknownCommand, guest.Do(command{Verb: "dance"}))
	metrics := relaytest.Metrics(t, r.page)
	for name, want := range map[string]float64{
		"reversi_rooms": 1, "reversi_connections": 2, "reversi_save_seconds_count": 4,
		`reversi_commands_total{verb="move"}`: 3, `reversi_refusals_total{reason="not-your-turn"}`: 1,
	} {
		assert.Equal(t, want, metrics[name], name)
	}
	assert.NotContains(t, metrics, `reversi_commands_total{verb="dance"}`)
}
