//go:build unix

package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/relay/internal/relaytest"
	"reversi/relay/protocol"
	"reversi/relay/testdb"
)

func TestWhatEveryEarlierReleaseStoredStillOpens(t *testing.T) {
	t.Parallel()
	samples, err := filepath.Glob("../testdata/store/v*")
	require.NoError(t, err)
	require.NotEmpty(t, samples)
	for _, sample := range samples {
		t.Run(filepath.Base(sample)+"/bbolt", func(t *testing.T) {
			store := temporaryFile(t)
			require.NoError(t, os.WriteFile(store, readSample(t, sample, "rooms.db"), 0o600))
			checkSample(t, store, sample, "rooms.db")
		})
		t.Run(filepath.Base(sample)+"/postgres", func(t *testing.T) {
			database := testdb.StartPostgres(t)
			database.Exec(string(readSample(t, sample, "rooms.sql")))
			checkSample(t, database.URL, sample, "rooms.sql")
		})
	}
}

// lasting leaves out what a restart and the passing of time change.
func lasting(s protocol.Snapshot) protocol.Snapshot {
	s.Revision, s.Opponent, s.Hold, s.Cooldown, s.Request.Left, s.Handover = 0, "", 0, 0, 0, 0
	s.Clocks, s.Pause, s.SeatRequest.Left, s.Watchers = [2]time.Duration{}, 0, 0, 0
	return s
}

func readSample(t *testing.T, sample, name string) []byte {
	content, err := os.ReadFile(filepath.Join(sample, name))
	require.NoError(t, err)
	return content
}

func checkSample(t *testing.T, store, sample, file string) {
	page := startRelay(t, "-store", store).page
	if filepath.Base(sample) == "v4" {
		checkEvents(t, page)
		return
	}
	players := map[string]*relaytest.Player{}
	// The first format kept neither a tally nor tickets.
	firstFormat := filepath.Base(sample) == "v1"
	for line := range strings.Lines(string(readSample(t, sample, "seats.txt"))) {
		key, message, _ := strings.Cut(strings.TrimSpace(line), " ")
		last, err := protocol.ParseReply(message)
		require.NoError(t, err)
		p := relaytest.Connect(t, page)
		p.Must(protocol.Command{
			Verb: protocol.Resume, Key: key, Code: last.Snapshot.Code, Claim: last.Snapshot.Claim,
			Can: relaytest.Everything &^ protocol.CanWatch,
		})
		for who, left := range last.Snapshot.Clocks {
			assert.InDelta(t, left, p.Room.Clocks[who], float64(relaytest.Patience))
		}
		if firstFormat {
			last.Snapshot.Wins = p.Room.Wins
		}
		assert.Equal(t, lasting(last.Snapshot), lasting(p.Room))
		players[key[:2]] = p
	}
	relaytest.Connect(t, page).Must(protocol.Command{Verb: protocol.Join, Code: players["H1"].Room.Code})
	relaytest.Play(players["H2"], players["G2"], "e3")
	players["H3"].Must(protocol.Command{Verb: protocol.Accept, Request: 2})
	assert.Equal(t, "c2", players["H3"].Room.Moves)
	assert.Equal(t, [2]int{1, 0}, players["G4"].Room.Wins, "the finished game on the board counts")
	if !firstFormat {
		device := relaytest.Connect(t, page)
		device.Must(protocol.Command{Verb: protocol.Takeover, Code: players["G2"].Room.Code, Ticket: "T2000000000000000000000000"})
		assert.Equal(t, protocol.Guest, device.Room.You)
	}
	if players["H6"] != nil {
		checkChosenRooms(t, page, players)
		for line := range strings.Lines(string(readSample(t, sample, "tokens.txt"))) {
			if token, found := strings.CutPrefix(strings.TrimSpace(line), file+" "); found {
				players["watcher"] = relaytest.Connect(t, page)
				players["watcher"].Must(protocol.Command{Verb: protocol.Watch, Token: token})
			}
		}
		require.Contains(t, players, "watcher")
		assert.Equal(t, players["H6"].Room.Moves, players["watcher"].Room.Moves)
	}
}

// checkChosenRooms plays on in the rooms that the third format brought.
func checkChosenRooms(t *testing.T, page string, players map[string]*relaytest.Player) {
	relaytest.Play(players["H6"], players["G6"], "c4")
	assert.True(t, players["G6"].Room.Running)
	players["G7"].Must(protocol.Command{Verb: protocol.Accept, Request: 1})
	assert.Equal(t, "d3c3", players["G7"].Room.Moves)
	guest := relaytest.Connect(t, page)
	guest.Must(protocol.Command{Verb: protocol.Join, Code: players["H8"].Room.Code, Can: relaytest.Everything})
	assert.Equal(t, "c2", guest.Room.Moves)
	players["HA"].Must(protocol.Command{Verb: protocol.Admit, Request: 1})
	relaytest.Connect(t, page).Must(protocol.Command{Verb: protocol.RequestSeat, Code: players["HA"].Room.Code, Key: "VA000000000000000000000000"})
}
