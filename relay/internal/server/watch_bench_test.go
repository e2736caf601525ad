package server_test

import (
	"log/slog"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"reversi/relay/internal/client"
	"reversi/relay/internal/relaytest"
	"reversi/relay/internal/store"
	"reversi/relay/protocol"
)

// BenchmarkWatchers times a move until both players have it, in turn in a room
// that nobody watches and in one that 500 do. The watchers share the relay's
// process and cores, which can only make its figures worse.
func BenchmarkWatchers(b *testing.B) {
	const watchers, thinking = 500, 50 * time.Millisecond
	rooms, err := store.Open(filepath.Join(b.TempDir(), "rooms.db"), slog.New(slog.DiscardHandler))
	require.NoError(b, err)
	b.Cleanup(func() { _ = rooms.Close() })
	r := start(b, func(c *config) { c.Store = rooms })

	var players [2][2]*relaytest.Player
	for i := range players {
		players[i][0], players[i][1] = r.pairAt(b, "10+5")
	}
	watched := players[1][0]
	for range watchers {
		conn, err := client.Dial(r.page, nil)
		require.NoError(b, err)
		b.Cleanup(conn.Close)
		require.NoError(b, conn.Send(command{Verb: protocol.Watch, Version: protocol.Version, Token: watched.Room.Token}))
		go func() {
			for err := error(nil); err == nil; {
				_, err = conn.Receive()
			}
		}()
	}
	awaitWatchers(watched, watchers)

	var delays [2][]time.Duration
	for b.Loop() {
		for i, p := range players {
			if p[0].Room.Moves == relaytest.ShortGame {
				p[0].Must(askNew)
				accept(p[1])
				p[0].CatchUp(p[1])
			}
			time.Sleep(thinking)
			sent := time.Now()
			relaytest.Play(p[0], p[1], relaytest.ShortGame[len(p[0].Room.Moves):][:2])
			delays[i] = append(delays[i], time.Since(sent))
		}
	}
	b.ReportMetric(0, "ns/op")
	for i, name := range []string{"alone", "watched"} {
		slices.Sort(delays[i])
		b.ReportMetric(delays[i][len(delays[i])/2].Seconds()*1e3, name+"-p50-ms")
		b.ReportMetric(delays[i][len(delays[i])*95/100].Seconds()*1e3, name+"-p95-ms")
	}
}
