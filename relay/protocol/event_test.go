package protocol_test

import (
	"maps"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine/clock"
	"reversi/relay/protocol"
)

const keyed = " v=1 key=" + key + " code=" + code

func eventCommand(verb protocol.Verb, e protocol.EventCommand) protocol.Command {
	return protocol.Command{Verb: verb, Version: 1, Key: key, Code: code, Event: &e}
}

func eventReply(verb protocol.Verb, e protocol.EventReply) protocol.Reply {
	e.Code = code
	return protocol.Reply{Verb: verb, Event: &e}
}

func eventPart(verb protocol.Verb, e protocol.Event) protocol.Reply {
	return eventReply(verb, protocol.EventReply{Event: e})
}

// These join the other wire forms, for the tests of round trips and as seeds of the fuzzers.
func init() {
	type with = protocol.EventCommand
	settings := protocol.Settings{
		Name: "Club night", System: protocol.Swiss, Rounds: 5, Size: 6, Pace: clock.Control{Time: clock.Day, PerMove: true},
		Starts: []protocol.Start{"c2", "b3"}, Unattended: true, EntriesClosed: true, ByDiscs: true,
	}
	const settingsWire = " title=Club%20night system=swiss rounds=5 size=6 pace=1d unattended=1 closed=1 bydiscs=1 start=c2 start=b3"
	maps.Copy(commands, map[string]protocol.Command{
		"event-create v=1 key=" + key + " id=3" + settingsWire: {Verb: protocol.CreateEvent, Version: 1, Key: key, ID: 3, Event: &with{Settings: settings}},
		"event-unfollow v=1 code=" + code:                      {Verb: protocol.Unfollow, Version: 1, Code: code, Event: &with{}},
		"event-fetch-elo v=1 code=" + code:                     {Verb: protocol.FetchElo, Version: 1, Code: code, Event: &with{}},
		"event-rename" + keyed + " name=Zo%C3%A9 player=2 number=17": {
			Verb: protocol.Rename, Version: 1, Key: key, Code: code, Name: "Zoé", Event: &with{Player: 2, Number: 17},
		},
		"event-give-back" + keyed + " ticket=" + ticket + " player=2": {
			Verb: protocol.GiveBack, Version: 1, Key: key, Code: code, Ticket: ticket, Event: &with{Player: 2},
		},

		"event-follow" + keyed + " organiser=" + ticket + " brief=1": eventCommand(protocol.Follow, with{Organiser: ticket, Brief: true}),
		"event-enter" + keyed + " player=2 pin=0042":                 eventCommand(protocol.Enter, with{Player: 2, PIN: "0042"}),
		"event-fetch-games" + keyed + " round=2 board=3":             eventCommand(protocol.FetchGames, with{Round: 2, Board: 3}),
		"event-configure" + keyed + " title=Open otb=1":              eventCommand(protocol.Configure, with{Settings: protocol.Settings{Name: "Open", OverTheBoard: true}}),
		"event-remove" + keyed + " player=2":                         eventCommand(protocol.Remove, with{Player: 2}),
		"event-status" + keyed + " player=2 status=sitting-out":      eventCommand(protocol.SetStatus, with{Player: 2, Status: protocol.SittingOut}),
		"event-start" + keyed + " round=1":                           eventCommand(protocol.StartRound, with{Round: 1}),
		"event-take-back" + keyed + " round=1":                       eventCommand(protocol.TakeBack, with{Round: 1}),
		"event-unassign" + keyed + " task=4":                         eventCommand(protocol.Unassign, with{Task: 4}),
		"event-erase-work" + keyed + " player=2":                     eventCommand(protocol.EraseWork, with{Player: 2}),
		"event-delete" + keyed + " once=" + code:                     eventCommand(protocol.DeleteEvent, with{Once: code}),
		"event-hand-in" + keyed + " work=,4,3":                       eventCommand(protocol.HandIn, with{Work: []protocol.Work{{Task: 4, Mark: protocol.SolvedAtOnce}}}),

		"event-enlist" + keyed + " entrant=0,Roy%2C%20Al,17 entrant=0,=1+1": eventCommand(protocol.Enlist,
			with{Entrants: []protocol.Entrant{{Name: "Roy, Al", Number: 17}, {Name: "=1+1"}}}),
		"event-score" + keyed + " round=1 board=2 result=time,,64": eventCommand(protocol.Score,
			with{Round: 1, Board: 2, Result: protocol.Result{Conclusion: protocol.LostOnTime, White: 64}}),
		"event-assign" + keyed + " homework=,exercise,a%2Cb,100%25": eventCommand(protocol.Assign,
			with{Tasks: []protocol.Task{{Kind: protocol.ExerciseTask, Reference: "a,b", Title: "100%"}}}),
	})

	type part = protocol.Event
	const named = " code=" + code
	refused := eventPart(protocol.EventRefused, part{})
	refused.Reason, refused.ID = protocol.WrongPIN, 3
	maps.Copy(replies, map[string]protocol.Reply{
		"event-done" + named:                           eventPart(protocol.EventDone, part{}),
		"event-refused reason=wrong-pin id=3" + named:  refused,
		"event-elo" + named + " text=%25Round:%201%0A": eventReply(protocol.EventElo, protocol.EventReply{Text: "%Round: 1\n"}),
		"event-games" + named + " game=1,,d3c3 game=2,f5,d6": eventReply(protocol.EventGames,
			protocol.EventReply{Recordings: []protocol.Recording{{Board: 1, Moves: "d3c3"}, {Board: 2, Start: "f5", Moves: "d6"}}}),
		"event-roster" + named + " entrant=1,Ann,,playing entrant=3,Ann,17,waiting,1,2": eventPart(protocol.EventRoster, part{Roster: []protocol.Entrant{
			{ID: 1, Name: "Ann", Status: protocol.Playing}, {ID: 3, Name: "Ann", Number: 17, Status: protocol.Waiting, Claimed: true, Namesake: 2},
		}}),
		"event-standings" + named + " row=3,1,3,72,90 row=1,2": eventPart(protocol.EventStandings, part{Standings: []protocol.Standing{
			{Player: 3, Place: 1, Halves: 3, Discs: 72, Quotient: 90}, {Player: 1, Place: 2},
		}}),
		"event-round" + named + " of=2 started=99 board=1,2,played,40,24,2,1 board=3,4,,,,,," + ticket + " bye=5": eventPart(protocol.EventRound, part{
			Rounds: []protocol.Round{{Number: 2, Started: 99, Byes: []int{5}, Boards: []protocol.Board{
				{Black: 1, White: 2, Result: protocol.Result{Conclusion: protocol.PlayedOut, Black: 40, White: 24}, ProposedBy: 2, Recorded: true},
				{Black: 3, White: 4, Token: ticket},
			}}},
		}),
		"event-tasks" + named + " homework=4,puzzle,7":             eventPart(protocol.EventTasks, part{Tasks: []protocol.Task{{ID: 4, Kind: protocol.PuzzleTask, Reference: "7"}}}),
		"event-work" + named + " work=2,4,1":                       eventPart(protocol.EventWork, part{Work: []protocol.Work{{Player: 2, Task: 4, Mark: protocol.Tried}}}),
		"event-you" + named + " organiser=1 player=2 room=" + code: eventPart(protocol.EventYou, part{You: protocol.You{Organiser: true, Player: 2, Room: code}}),
		"event-summary" + named + " rev=9" + settingsWire + " round=2 unfinished=1 begun=1 over=1 next=1500": eventPart(protocol.EventSummary, part{
			Summary: protocol.Summary{Revision: 9, Settings: settings, Round: 2, Unfinished: 1, Begun: true, Over: true, NextRound: 1500 * protocol.Millisecond},
		}),
	})
}

func TestABadEventCommandIsRefusedByNameAndStillKnownForOne(t *testing.T) {
	for message, want := range map[string]protocol.Refusal{
		"event-dance" + keyed:                                            protocol.UnknownCommand,
		"event-follow v=2 code=" + code:                                  protocol.UnsupportedVersion,
		"event-follow v=1":                                               protocol.Malformed,
		"event-follow" + keyed + " organiser=short":                      protocol.Malformed,
		"event-delete v=1 code=" + code:                                  protocol.Malformed,
		"event-delete" + keyed + " once=x":                               protocol.Malformed,
		"event-enter" + keyed + " pin=123":                               protocol.Malformed,
		"event-enter" + keyed + " pin=1a23":                              protocol.Malformed,
		"event-start" + keyed + " round=4294967297":                      protocol.Malformed,
		"event-status" + keyed + " player=1 status=waiting":              protocol.Malformed,
		"event-score" + keyed + " round=1 board=1 result=played,-1,65":   protocol.Malformed,
		"event-hand-in" + keyed + " work=,1,4":                           protocol.Malformed,
		"event-assign" + keyed + " homework=,puzzle":                     protocol.Malformed,
		"event-create" + keyed + " pace=soon":                            protocol.BadPace,
		"event-create" + keyed + " title=" + strings.Repeat("a", 81):     protocol.NameTooLong,
		"event-enlist" + keyed + " entrant=0," + strings.Repeat("a", 25): protocol.NameTooLong,
	} {
		cmd, err := protocol.ParseCommand(message + " id=7")
		assert.Equal(t, want, err, message)
		assert.NotNil(t, cmd.Event, message)
		assert.EqualValues(t, 7, cmd.ID, message)
	}
}

func TestABadPartOfAnEventIsNotBelieved(t *testing.T) {
	for _, message := range []string{"event-round board=1,2", "event-round of=31", "event-summary size=8", "event-summary rev=1", "event-standings row=x"} {
		_, err := protocol.ParseReply(message)
		assert.Equal(t, protocol.Malformed, err, message)
	}
}

func TestAnEventIsPutTogetherFromItsPartsWithoutChangingACopy(t *testing.T) {
	var e protocol.Event
	take := func(message string) bool {
		reply, err := protocol.ParseReply(message)
		require.NoError(t, err)
		return e.Take(&reply)
	}
	assert.False(t, take("event-round of=1 board=1,2"))
	assert.False(t, take("event-round of=2 board=2,1"))
	assert.True(t, take("event-summary rev=1 size=8 round=2"))
	earlier := e
	take("event-round of=1 board=1,2,played,40,24")
	take("event-summary rev=2 size=8 round=1")
	require.Len(t, e.Rounds, 1)
	assert.Equal(t, 40, e.Rounds[0].Boards[0].Result.Black)
	require.Len(t, earlier.Rounds, 2)
	assert.Zero(t, earlier.Rounds[0].Boards[0].Result)
}
