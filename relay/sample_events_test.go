//go:build unix

package main

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/relay/internal/event"
	"reversi/relay/internal/relaytest"
	"reversi/relay/protocol"
)

func sampleKey(beginning string) string {
	return beginning + strings.Repeat("0", protocol.KeyLength-len(beginning))
}

// checkEvents goes on with the events that testdata/store/README.md describes.
func checkEvents(t *testing.T, page string) {
	as := func(organiser, key string) *relaytest.Attendee {
		a := relaytest.Attend(t, page, event.CodeFor(sampleKey(organiser)))
		a.Key = sampleKey(key)
		require.Empty(t, a.Follow(protocol.EventCommand{Organiser: a.Key}))
		return a
	}
	t.Run("class", func(t *testing.T) {
		teacher := as("EC", "EC")
		assert.Equal(t, []protocol.Work{{Player: 1, Task: 2, Mark: protocol.Solved}}, teacher.Event.Work)
		assert.Equal(t, protocol.Task{ID: 2, Kind: protocol.ExerciseTask, Reference: "f5d6", Title: "Ouverture"}, teacher.Event.Tasks[1])
		tablet := as("EC", "T1")
		tablet.Order(protocol.Enter, protocol.EventCommand{Player: 1, PIN: "1234"})
		assert.Equal(t, teacher.Event.Work, tablet.Event.Work)
	})
	t.Run("over the board", func(t *testing.T) {
		organiser := as("EB", "EB")
		assert.Equal(t, protocol.Entrant{ID: 1, Name: "Ann", Number: 17, Status: protocol.Playing, Claimed: true}, organiser.Event.Roster[0])
		assert.Equal(t, 1, organiser.Event.Unfinished, "a score that one player gave")
		for i, board := range organiser.Event.Rounds[0].Boards {
			assert.Equal(t, protocol.Result{Conclusion: protocol.PlayedOut, Black: 20, White: 16}, board.Result)
			organiser.Order(protocol.Score, protocol.EventCommand{Round: 1, Board: i + 1, Result: board.Result})
		}
		organiser.Order(protocol.StartRound, protocol.EventCommand{Round: 2})
	})
	t.Run("slow Swiss", func(t *testing.T) {
		organiser := as("ES", "ES")
		assert.Equal(t, "Zoé (2)", organiser.Event.Roster[1].Label())
		games := organiser.Ask(protocol.Command{Verb: protocol.FetchGames, Event: &protocol.EventCommand{Round: 1}}).Event.Recordings
		assert.Equal(t, []protocol.Recording{{Board: 1, Moves: relaytest.ShortGame}, {Board: 2, Moves: relaytest.ShortGame}}, games)
		// This result is still in the outbox.
		organiser.AwaitEvent(func(e *protocol.Event) bool { return e.Unfinished == 1 })
		boards := organiser.Event.Rounds[1].Boards
		assert.Equal(t, protocol.Result{Conclusion: protocol.Resigned, White: 64}, boards[1].Result)

		black := as("ES", "S"+string(rune('0'+boards[0].Black))).Sit(page, 2)
		assert.Equal(t, "f5d6", black.Room.Moves)
		black.Must(protocol.Command{Verb: protocol.Resign})
		organiser.AwaitEvent(func(e *protocol.Event) bool { return e.Unfinished == 0 })
		organiser.Order(protocol.StartRound, protocol.EventCommand{Round: 3})
	})
}
