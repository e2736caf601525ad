package server_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/relay/internal/relaytest"
	"reversi/relay/protocol"
)

func requestSeat(code string) command { return command{Verb: protocol.RequestSeat, Code: code} }

func answerVisitor(p *relaytest.Player, verb protocol.Verb) {
	p.Await(func(s protocol.Snapshot) bool { return s.SeatRequest.Outcome == protocol.Open })
	p.Must(command{Verb: verb, Request: p.Room.SeatRequest.ID})
}

func awaitSeatOutcome(p *relaytest.Player, outcome protocol.Outcome) {
	p.Await(func(s protocol.Snapshot) bool { return s.SeatRequest.Outcome == outcome })
}

func TestAPlayerWhoClosedTheTabIsLetBackInAndTheOldKeyIsTold(t *testing.T) {
	t.Parallel()
	inEachLayout(t, func(t *testing.T, first, second *relay) {
		host, guest := relaytest.Pair(t, first.page, first.page)
		relaytest.Play(host, guest, "d3")
		guest.Close()
		host.AwaitOpponent(protocol.Absent)

		visitor := relaytest.Connect(t, second.page)
		visitor.Must(requestSeat(host.Room.Code))
		assert.Equal(t, protocol.NotSeated, visitor.Do(move("c3")))
		answerVisitor(host, protocol.Admit)
		awaitSeatOutcome(visitor, protocol.Accepted)
		visitor.Must(requestSeat(host.Room.Code))
		visitor.AwaitOpponent(protocol.Present)
		relaytest.Play(host, visitor, "c3b3")

		old := relaytest.Connect(t, first.page)
		assert.Equal(t, protocol.Moved, old.Do(command{Verb: protocol.Resume, Code: host.Room.Code, Key: guest.Key}))
	})
}

func TestAVisitorHearsOfARefusalAndOfTheRoomsEnd(t *testing.T) {
	t.Parallel()
	r := start(t, func(c *config) { c.Delays.RequestCooldown = 1 })
	host, guest := r.pair(t)
	guest.Close()
	host.AwaitOpponent(protocol.Absent)
	visitor := relaytest.Connect(t, r.page)
	visitor.Must(requestSeat(host.Room.Code))
	answerVisitor(host, protocol.Deny)
	awaitSeatOutcome(visitor, protocol.Declined)

	visitor.Must(requestSeat(host.Room.Code))
	host.Must(leave)
	awaitSeatOutcome(visitor, protocol.Lapsed)
	assert.Equal(t, protocol.HostLeft, visitor.Room.Closed)
	assert.Empty(t, visitor.Room.Moves)
}

func TestPeekingChangesNoSeatPresenceOrClaim(t *testing.T) {
	t.Parallel()
	r := start(t)
	host, guest := r.pairAt(t, "1d")
	relaytest.Play(host, guest, "d3")
	before := guest.Room

	other := relaytest.Connect(t, r.page)
	other.Must(command{Verb: protocol.Peek, Code: before.Code})
	assert.Equal(t, "1d Al", other.Room.Pace.String()+" "+other.Room.Names[protocol.Host])
	assert.Empty(t, other.Room.Moves)
	other.Must(command{Verb: protocol.Peek, Code: before.Code, Key: guest.Key, ID: 7})
	assert.True(t, other.Room.YourTurn)
	assert.Equal(t, protocol.WrongKey, other.Do(command{Verb: protocol.Peek, Code: before.Code, Key: other.Key}))

	guest.Must(move("c3"))
	assert.Equal(t, before.Revision+1, guest.Room.Revision)
}

func TestALeaveThatComesLateTellsTheOpponentAndKeepsTheLastPosition(t *testing.T) {
	t.Parallel()
	r := start(t)
	host, guest := r.pair(t)
	relaytest.Play(host, guest, "d3c3")
	guest.Close()
	host.AwaitOpponent(protocol.Absent)
	for range 2 {
		relaytest.Connect(t, r.page).Must(command{Verb: protocol.Quit, Code: host.Room.Code, Key: guest.Key})
	}
	require.Equal(t, protocol.GuestLeft, host.Next().Snapshot.Closed, "without coming back first")
	reloaded := host.Reload(r.page).Room
	assert.Equal(t, "d3c3 guest-left", reloaded.Moves+" "+string(reloaded.Closed))
}

func TestACancelledCreateLeavesNoRoomWhicheverComesFirst(t *testing.T) {
	t.Parallel()
	r := start(t)
	early, late := relaytest.Connect(t, r.page), relaytest.Connect(t, r.page)
	early.Must(create)
	relaytest.Connect(t, r.page).Must(command{Verb: protocol.Quit, Key: early.Key})
	relaytest.Connect(t, r.page).Must(command{Verb: protocol.Quit, Key: late.Key})
	assert.Equal(t, protocol.RoomClosed, late.Do(create))
	assert.Zero(t, relaytest.Metrics(t, r.page)["reversi_rooms"])
}
