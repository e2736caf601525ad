package main

import (
	"flag"
	"io"
	"net"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

type variables map[string]string

func (v variables) get(name string) string { return v[name] }

// failure runs a relay that must not start, and returns its one line.
func failure(t *testing.T, env variables, args ...string) string {
	t.Helper()
	var stdout, stderr strings.Builder
	args = append([]string{"-listen", "127.0.0.1:0", "-store", "memory"}, args...)
	assert.NotZero(t, run(t.Context(), args, env.get, &stdout, &stderr))
	assert.Empty(t, stdout.String())
	assert.Equal(t, 1, strings.Count(stderr.String(), "\n"), stderr.String())
	return stderr.String()
}

func TestABadFlagEndsTheRelayWithOneLineThatNamesIt(t *testing.T) {
	for _, args := range [][]string{
		{"-colour", "red"}, {"-max-rooms", "many"}, {"-max-rooms", "0"}, {"-seat-hold", "5"}, {"-room-idle", "-1h"},
		{"-origin", "example.org"}, {"-listen", "8080"}, {"-listen", ""}, {"-bundle", t.TempDir() + "/missing"},
		{"-trusted-proxy", "nginx"}, {"-store", ""}, {"-invite-hold"}, {"serve"},
	} {
		assert.Contains(t, failure(t, nil, args...), args[0])
	}
	assert.Contains(t, failure(t, variables{"REVERSI_SEAT_HOLD": "long"}), "REVERSI_SEAT_HOLD")
}

func TestABusyPortEndsTheRelayWithOneLineThatNamesIt(t *testing.T) {
	busy, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	require.NoError(t, err)
	defer func() { _ = busy.Close() }()
	assert.Contains(t, failure(t, nil, "-listen", busy.Addr().String()), "-listen "+busy.Addr().String())
}

func TestEachFlagIsAlsoAVariableAndTheFlagPrevails(t *testing.T) {
	env := variables{
		"REVERSI_MAX_ROOMS": "7", "REVERSI_SEAT_HOLD": "1m",
		"REVERSI_ORIGIN": "https://a.example, https://b.example/",
	}
	opts, err := parseOptions([]string{"-seat-hold", "2m"}, env.get, io.Discard)
	require.NoError(t, err)
	assert.Equal(t, 7, opts.server.Limits.Rooms)
	assert.Equal(t, 2*time.Minute, opts.server.Delays.SeatHold)
	assert.Equal(t, []string{"https://a.example", "https://b.example"}, opts.server.Origins)

	opts, err = parseOptions([]string{"-origin", "https://c.example", "-origin", "https://d.example"}, env.get, io.Discard)
	require.NoError(t, err)
	assert.Equal(t, []string{"https://c.example", "https://d.example"}, opts.server.Origins)
}

func TestEachDelayFlagSetsItsOwnDelay(t *testing.T) {
	opts, err := parseOptions(strings.Fields("-seat-hold 1s -invite-hold 2s -request-timeout 3s -request-cooldown 4s "+
		"-room-idle 5s -closed-hold 6s -handover-hold 7s -finished-hold 8s"), variables{}.get, io.Discard)
	require.NoError(t, err)
	d := opts.server.Delays
	for i, got := range []time.Duration{
		d.SeatHold, d.InviteHold, d.RequestTimeout, d.RequestCooldown, d.RoomIdle, d.ClosedHold, d.HandoverHold, d.FinishedHold,
	} {
		assert.Equal(t, time.Duration(i+1)*time.Second, got)
	}
}

func TestEachLimitOnRoomsHasItsOwnFlag(t *testing.T) {
	opts, err := parseOptions(strings.Fields("-max-rooms 1 -max-slow-rooms 2 -max-watchers 3 -max-address-rooms 4 "+
		"-max-address-open-rooms 5 -max-address-slow-rooms 6"), variables{}.get, io.Discard)
	require.NoError(t, err)
	l := opts.server.Limits
	assert.Equal(t, []int{1, 2, 3, 4, 5, 6}, []int{l.Rooms, l.SlowRooms, l.RoomWatchers, l.AddressRooms, l.AddressOpenRooms, l.AddressSlowRooms})
}

func TestHelpListsTheFlagsAndSucceeds(t *testing.T) {
	var stdout strings.Builder
	assert.Zero(t, run(t.Context(), []string{"-help"}, variables{}.get, &stdout, io.Discard))
	assert.Contains(t, stdout.String(), "-seat-hold time")
	assert.Contains(t, stdout.String(), "(default 5m0s)")
}

func TestVersionIsPrintedWithoutStartingAnything(t *testing.T) {
	var stdout strings.Builder
	assert.Zero(t, run(t.Context(), []string{"-version", "-store", ""}, variables{}.get, &stdout, io.Discard))
	assert.Regexp(t, `^relay \S+\n$`, stdout.String())
	_, err := parseOptions(nil, variables{"REVERSI_VERSION": "1.2.0"}.get, io.Discard)
	assert.NoError(t, err)
}

func TestEveryFlagIsDocumented(t *testing.T) {
	manual, err := os.ReadFile("../docs/hosting.md")
	require.NoError(t, err)
	new(options).flags().VisitAll(func(f *flag.Flag) {
		assert.Contains(t, string(manual), "| `-"+f.Name+"` |")
	})
}

func TestThePrintedAddressIsOneThatABrowserCanOpen(t *testing.T) {
	assert.Equal(t, "http://localhost:80/", pageAddress(&net.TCPAddr{IP: net.IPv6unspecified, Port: 80}))
	assert.Equal(t, "http://[::1]:80/", pageAddress(&net.TCPAddr{IP: net.IPv6loopback, Port: 80}))
}

func TestADatabaseThatIsMistypedNeverBecomesAFileAndItsPasswordIsNotShown(t *testing.T) {
	folder := t.TempDir()
	t.Chdir(folder)
	for _, where := range []string{
		"host=" + folder + " dbname=reversi password=secret", "Host=db;Database=reversi;Password=secret",
		"postgres:/me:secret@db/reversi", "me:secret@db/reversi", "mysql://me:secret@db/reversi",
	} {
		line := failure(t, nil, "-store", where)
		assert.Regexp(t, "PostgreSQL|postgres://user", line)
		assert.NotContains(t, line, "secret")
	}
	made, err := os.ReadDir(folder)
	require.NoError(t, err)
	assert.Empty(t, made)
}
