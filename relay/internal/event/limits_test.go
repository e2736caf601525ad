package event_test

import (
	"fmt"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/relay/internal/event"
	"reversi/relay/internal/letter"
	"reversi/relay/protocol"
)

func enlist(count int) string {
	return "org enlist entrants=" + strings.TrimSuffix(strings.Repeat("Kim/", count), "/")
}

func TestAnEventTakesOnlySoManyEntrants(t *testing.T) {
	for system, most := range map[string]int{"swiss": 512, "class": 512, "round-robin": 30, "double-round-robin": 16} {
		s := staged(t, "org create title=Open rounds=1 otb=1 system="+system,
			enlist(most+1)+" => refused event-full", enlist(most), "ann enter name=Ann pin=1234 => refused event-full")
		assert.Equal(t, fmt.Sprintf("Kim (%d)", most), s.look(newPerson("ann")).Roster[most-1].Label())
	}
	staged(t, "org create title=Open otb=1 system=double-round-robin", enlist(16), "org start round=1", "org sees summary => 1/30 unfinished=8")
}

func TestAClassTakesOnlySoManyTasks(t *testing.T) {
	assign := "org assign"
	for i := range protocol.MaxTasks {
		assign += fmt.Sprint(" homework=,puzzle,", i)
	}
	staged(t, "org create title=6B system=class", assign, "org assign homework=,lesson,corners => refused too-many-tasks")
}

func TestAPupilKeepsOnlyTheLatestKeys(t *testing.T) {
	s := staged(t, "org create title=6B system=class", "org enlist entrants=Ann")
	for i := range 17 {
		s.perform(fmt.Sprintf("tablet%d enter player=1 pin=1234", i))
	}
	s.perform("tablet0 sees you => nobody")
	s.perform("tablet1 sees you => Ann")
}

func TestFollowersShareABulletinsBytes(t *testing.T) {
	bulletin := staged(t, "org create title=Open system=round-robin otb=1", enlist(4), "org start round=1").event.Bulletin(keyOf)
	var rosters [8][]byte
	var followers sync.WaitGroup
	for i := range rosters {
		followers.Go(func() { rosters[i] = new(event.Follower).Update(bulletin, 0)[0] })
	}
	followers.Wait()
	for _, roster := range rosters {
		assert.Same(t, &rosters[0][0], &roster[0])
	}
}

// largest returns a Swiss of the most players before its last round, with a whole game on every board.
func largest(b *testing.B) (e *event.Event, start func(*event.Event, int) *event.Event) {
	apply := func(e *event.Event, name, verb string, arguments ...string) *event.Event {
		cmd, err := protocol.ParseCommand(compose(name, verb, arguments))
		require.NoError(b, err)
		e, err = e.Apply(&cmd, event.Moment{})
		require.NoError(b, err)
		return e
	}
	start = func(e *event.Event, round int) *event.Event {
		return apply(e, "org", "start", fmt.Sprint("round=", round))
	}
	e = apply(new(event.Event), "org", "create", "title=Open system=swiss rounds=30 pace=3+2")
	for i := range protocol.MaxEntrants {
		e = apply(e, fmt.Sprint(i), "enter", fmt.Sprint("name=Player%20number%20", i))
	}
	for round := 1; round < protocol.MaxRounds; round++ {
		before := e
		e = start(e, round)
		for _, l := range e.Letters(before) {
			e = e.Receive(reportFor(l), event.Moment{})
		}
	}
	return e, start
}

func reportFor(l letter.Letter) *letter.Report {
	black := int(l.To[0]+l.To[1]) % 65
	return &letter.Report{
		Room: l.To, Round: l.Order.Round, Board: l.Order.Board, Conclusion: protocol.PlayedOut, Black: black, White: 64 - black, Moves: strings.Repeat("d3", 60),
	}
}

func BenchmarkLargestEvent(b *testing.B) {
	before, start := largest(b)
	e := start(before, protocol.MaxRounds)
	report := reportFor(e.Letters(before)[0])
	after, stored := e.Receive(report, event.Moment{}), e.Encode()
	followers := make([]event.Follower, 1000)
	for i := range followers {
		followers[i].Key = keyOf(fmt.Sprint(i))
	}
	// Each update takes every follower to the other of two bulletins, one result apart.
	bulletins, turn := [2]*event.Bulletin{e.Bulletin(keyOf), after.Bulletin(keyOf)}, 0
	update := func() {
		for i := range followers {
			followers[i].Update(bulletins[turn], 0)
		}
		turn = 1 - turn
	}
	update()
	update()
	for _, step := range []struct {
		name string
		run  func()
	}{
		{"StartRound", func() { start(before, protocol.MaxRounds) }},
		{"Letters", func() { e.Letters(before) }},
		{"Receive", func() { e.Receive(report, event.Moment{}) }},
		{"Encode", func() { e.Encode() }},
		{"Decode", func() { _, _ = event.Decode(stored) }},
		{"Bulletin", func() { new(event.Follower).Update(e.Bulletin(keyOf), 0) }}, // the first follower has it encoded
		{"Update1000", update},
	} {
		b.Run(step.name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				step.run()
			}
			b.ReportMetric(float64(len(stored)), "stored-bytes")
		})
	}
}
