package server_test

import (
	"fmt"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine"
	"reversi/engine/clock"
	"reversi/relay/internal/client"
	"reversi/relay/internal/relaytest"
	"reversi/relay/protocol"
)

type (
	args     = protocol.EventCommand
	attendee = relaytest.Attendee
)

func swiss(rounds int) protocol.Settings {
	pace, _ := clock.ParseControl("25+0")
	return protocol.Settings{Name: "Club night", System: protocol.Swiss, Rounds: rounds, Size: engine.Size8, Pace: pace}
}

func field(players int, name string) (list []protocol.Entrant) {
	for i := range players {
		list = append(list, protocol.Entrant{Name: fmt.Sprint(name, i)})
	}
	return list
}

func isOver(e *protocol.Event) bool { return e.Over }

func TestAGameOfAnEventReachesTheStandings(t *testing.T) {
	t.Parallel()
	inEachLayout(t, func(t *testing.T, first, second *relay) {
		organiser := relaytest.Organise(t, first.page, swiss(1))
		ann, bo := relaytest.Enter(t, first.page, organiser.Code, "Ann"), relaytest.Enter(t, second.page, organiser.Code, "Bo")
		visitor := relaytest.Attend(t, second.page, organiser.Code)
		require.Empty(t, visitor.Follow(args{}))
		organiser.Order(protocol.StartRound, args{Round: 1})
		assert.Equal(t, 1, organiser.Event.Round, "the effect comes before the answer")

		a, b := ann.Sit(first.page, 1), bo.Sit(second.page, 1)
		visitor.AwaitEvent(func(e *protocol.Event) bool { return e.Round == 1 && e.Rounds[0].Boards[0].Token != "" })
		watcher := relaytest.Connect(t, second.page)
		watcher.Must(command{Verb: protocol.Watch, Token: visitor.Event.Rounds[0].Boards[0].Token})
		relaytest.Play(a, b, relaytest.ShortGame)
		watcher.Await(func(s protocol.Snapshot) bool { return s.Moves == relaytest.ShortGame })

		visitor.AwaitEvent(isOver)
		board := visitor.Event.Rounds[0].Boards[0]
		assert.Equal(t, protocol.Result{Conclusion: protocol.PlayedOut, Black: 64}, board.Result)
		assert.Equal(t, protocol.Standing{Player: board.Black, Place: 1, Halves: 2, Discs: 64, Quotient: 64}, visitor.Event.Standings[0])
		games := visitor.Ask(command{Verb: protocol.FetchGames, Event: &args{Round: 1}})
		assert.Equal(t, []protocol.Recording{{Board: 1, Moves: relaytest.ShortGame}}, games.Event.Recordings)
		relaytest.AwaitMetric(t, first.page, "reversi_outbox_letters", 0)
	})
}

func TestOneConnectionFollowsAnEventAndSitsInItsRoom(t *testing.T) {
	t.Parallel()
	r := start(t)
	organiser := relaytest.Organise(t, r.page, swiss(1))
	ann := relaytest.Enter(t, r.page, organiser.Code, "Ann")
	relaytest.Enter(t, r.page, organiser.Code, "Bo")
	organiser.Order(protocol.StartRound, args{Round: 1})
	ann.AwaitEvent(func(e *protocol.Event) bool { return e.You.Room != "" })
	ann.Must(command{Verb: protocol.Resume, Code: ann.Event.You.Room, Can: relaytest.Everything})

	refused := ann.Ask(command{Verb: protocol.StartRound, Event: &args{Round: 2}})
	assert.Equal(t, protocol.OrganiserOnly, refused.Reason)
	assert.Equal(t, protocol.EventRefused, refused.Verb, "it cannot pass for the refusal of a move")
	ann.Post(command{Verb: protocol.Resign})
	ann.AwaitEvent(isOver)
	assert.Equal(t, engine.Resignation, ann.Room.Ending)
}

func TestTwoOrganisersTabsStartOneRound(t *testing.T) {
	t.Parallel()
	inEachLayout(t, func(t *testing.T, first, second *relay) {
		organiser := relaytest.Organise(t, first.page, swiss(3))
		organiser.Order(protocol.Enlist, args{Entrants: field(8, "P")})
		var tabs sync.WaitGroup
		for _, page := range []string{first.page, second.page, first.page, second.page} {
			tab := relaytest.Attend(t, page, organiser.Code)
			tab.Key = organiser.Key
			tabs.Go(func() { tab.Order(protocol.StartRound, args{Round: 1}) })
		}
		tabs.Wait()
		relaytest.AwaitMetric(t, first.page, "reversi_outbox_letters", 0)
		metrics := relaytest.Metrics(t, second.page)
		assert.InDelta(t, 4, metrics["reversi_event_rooms"], 0)
		assert.Zero(t, metrics["reversi_rooms"])
	})
}

func TestEventsHaveLimitsOfTheirOwn(t *testing.T) {
	t.Parallel()
	r := start(t, func(c *config) {
		c.Limits.Rooms, c.Limits.AddressRooms, c.Limits.AddressOpenRooms, c.Limits.AddressSlowRooms = 1, 1, 1, 1
		c.Limits.AddressEvents, c.Limits.EventRooms = 2, 6
	})
	var organisers [2]*attendee
	for i := range organisers {
		organisers[i] = relaytest.Organise(t, r.page, swiss(3))
		organisers[i].Order(protocol.Enlist, args{Entrants: field(8, "P")})
	}
	organisers[0].Order(protocol.CreateEvent, args{Settings: swiss(3)}) // a repeat is not counted
	third := relaytest.Attend(t, r.page, "").Ask(command{Verb: protocol.CreateEvent, Event: &args{Settings: swiss(3)}})
	assert.Equal(t, protocol.TooManyEvents, third.Reason)

	organisers[0].Order(protocol.StartRound, args{Round: 1})
	relaytest.AwaitMetric(t, r.page, "reversi_event_rooms", 4)
	assert.Equal(t, protocol.RelayFull, organisers[1].Ask(command{Verb: protocol.StartRound, Event: &args{Round: 1}}).Reason)
	assert.Zero(t, organisers[1].Event.Round)
	relaytest.Connect(t, r.page).Must(create)

	full := start(t, func(c *config) { c.Limits.Events = 1 })
	relaytest.Organise(t, full.page, swiss(3))
	second := relaytest.Attend(t, full.page, "").Ask(command{Verb: protocol.CreateEvent, Event: &args{Settings: swiss(3)}})
	assert.Equal(t, protocol.RelayFull, second.Reason)
}

func TestTheCodeOfOneKindOpensNoOther(t *testing.T) {
	t.Parallel()
	r := start(t)
	organiser := relaytest.Organise(t, r.page, swiss(3))
	host, _ := r.pair(t)
	assert.Equal(t, protocol.NoRoom, relaytest.Connect(t, r.page).Do(join(organiser.Code)))
	assert.Equal(t, protocol.NoEvent, relaytest.Attend(t, r.page, host.Room.Code).Follow(args{}))
	organiser.Order(protocol.Enlist, args{Entrants: field(2, "P")})
	host.Must(move("d3"))
}

func TestADeletedEventSendsItsFollowersAwayAndLeavesMemory(t *testing.T) {
	t.Parallel()
	inEachLayout(t, func(t *testing.T, first, second *relay) {
		organiser := relaytest.Organise(t, first.page, swiss(1))
		ann := relaytest.Enter(t, second.page, organiser.Code, "Ann")
		relaytest.Enter(t, second.page, organiser.Code, "Bo").Close()
		organiser.Order(protocol.StartRound, args{Round: 1})
		seat := ann.Sit(second.page, 1)
		organiser.Order(protocol.DeleteEvent, args{})
		for reply := ann.Hear(); reply.Reason != protocol.EventDeleted; {
			reply = ann.Hear()
		}
		seat.Await(func(s protocol.Snapshot) bool { return s.Closed != "" })
		organiser.Close()
		ann.Close()
		seat.Close()
		require.Eventually(t, func() bool { return first.server.Hubs()+second.server.Hubs() == 0 }, relaytest.Patience, protocol.Millisecond*10)
	})
}

func TestALargeListComesInOneCommandAndReachesASlowReader(t *testing.T) {
	t.Parallel()
	r := start(t, func(c *config) { c.Limits.Queue = 4096 })
	organiser := relaytest.Organise(t, r.page, swiss(3))
	idle, err := client.Dial(r.page, nil)
	require.NoError(t, err)
	t.Cleanup(idle.Close)
	require.NoError(t, idle.Send(command{Verb: protocol.Follow, Version: protocol.Version, Code: organiser.Code, Event: new(args)}))

	organiser.Order(protocol.Enlist, args{Entrants: field(protocol.MaxEntrants, "Éléonore Ångström ")})
	assert.Len(t, organiser.Event.Roster, protocol.MaxEntrants)
	// Each change sends the roster again, to a reader who takes none of it.
	for i := range 100 {
		organiser.Ask(command{Verb: protocol.Rename, Name: fmt.Sprint("Zoé ", i), Event: &args{Player: 1}})
	}
	late := &attendee{Player: relaytest.NewPlayer(t, idle)}
	late.AwaitEvent(func(e *protocol.Event) bool { return len(e.Roster) > 0 && e.Roster[0].Name == "Zoé 99" })

	tooLong := organiser.Ask(command{Verb: protocol.Enlist, Event: &args{Entrants: field(400, strings.Repeat("語", 17))}})
	assert.Equal(t, protocol.TooLarge, tooLong.Reason)
}
