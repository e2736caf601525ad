package server_test

import (
	"fmt"
	"log/slog"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"reversi/relay/internal/relaytest"
	"reversi/relay/internal/store"
	"reversi/relay/protocol"
)

func onAFile(b *testing.B) func(*config) {
	s, err := store.Open(filepath.Join(b.TempDir(), "rooms.db"), slog.New(slog.DiscardHandler))
	require.NoError(b, err)
	b.Cleanup(func() { _ = s.Close() })
	return func(c *config) { c.Store = s }
}

func together[T any](all []T, job func(i int, one T)) {
	var group sync.WaitGroup
	for i, one := range all {
		group.Go(func() { job(i, one) })
	}
	group.Wait()
}

// BenchmarkLargestEvent plays rounds of 512 players before 1,000 visitors, over loopback and with a store
// in a file. The clients run in the same process, so the times include theirs.
func BenchmarkLargestEvent(b *testing.B) {
	const visitors, results = 1000, 5
	r := start(b, onAFile(b), func(c *config) { c.SilenceLimit, c.Limits.AddressConnections = time.Minute, 10_000 })
	organiser := relaytest.Organise(b, r.page, swiss(protocol.MaxRounds))
	players, crowd := make([]*attendee, protocol.MaxEntrants), make([]*attendee, visitors)
	for i := range players {
		players[i] = relaytest.Enter(b, r.page, organiser.Code, fmt.Sprint("Player ", i))
	}
	for i := range crowd {
		crowd[i] = relaytest.Attend(b, r.page, organiser.Code)
		require.Empty(b, crowd[i].Follow(args{}))
	}
	var paired, seated, followed time.Duration
	for round := 1; b.Loop(); round++ {
		seats, started := make([]*relaytest.Player, len(players)), time.Now()
		organiser.Order(protocol.StartRound, args{Round: round})
		paired = max(paired, time.Since(started))
		together(players, func(i int, p *attendee) { seats[i] = p.Sit(r.page, round) })
		seated = max(seated, time.Since(started))

		boards := organiser.Event.Rounds[round-1].Boards
		resign := func(_ int, board protocol.Board) { seats[board.Black-1].Must(command{Verb: protocol.Resign}) }
		seeAll := func(unfinished int) {
			together(crowd, func(_ int, v *attendee) {
				v.AwaitEvent(func(e *protocol.Event) bool { return e.Round == round && e.Unfinished == unfinished })
			})
		}
		seeAll(len(boards))
		for i, board := range boards[:results] {
			time.Sleep(time.Second)
			started = time.Now()
			resign(i, board)
			seeAll(len(boards) - i - 1)
			followed = max(followed, time.Since(started))
		}
		together(boards[results:], resign)
		seeAll(0)
		together(seats, func(_ int, p *relaytest.Player) { p.Close() })
	}
	b.ReportMetric(paired.Seconds(), "s-to-pair")
	b.ReportMetric(seated.Seconds(), "s-to-seat-all")
	b.ReportMetric(followed.Seconds(), "s-to-standings")
}
