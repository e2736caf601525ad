package simulated_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/relay/internal/event"
	"reversi/relay/protocol"
	"reversi/relay/simulated"
)

const organiserKey = "30000000000000000000000000"

var eventCode = event.CodeFor(organiserKey)

// page is a connection, with what it has learnt of the event.
type page struct {
	*simulated.Conn
	t     *testing.T
	event protocol.Event
}

// read returns the replies that have come, oldest first.
func (p *page) read() (replies []protocol.Reply) {
	for message, ok := p.Receive(); ok; message, ok = p.Receive() {
		reply, err := protocol.ParseReply(message)
		require.NoError(p.t, err, message)
		p.event.Take(&reply)
		replies = append(replies, reply)
	}
	return replies
}

// do returns the last reply to a message.
func (p *page) do(format string, values ...any) protocol.Reply {
	p.Send(fmt.Sprintf(format, values...))
	replies := p.read()
	require.NotEmpty(p.t, replies, format)
	return replies[len(replies)-1]
}

func (p *page) command(key, message string) protocol.Reply {
	return p.do("%s v=1 key=%s code=%s", message, key, eventCode)
}

// startEvent returns a relay with the first round of a double round robin of two.
func startEvent(t *testing.T, settings string) (r *simulated.Relay, connect func() *page) {
	r = simulated.New()
	connect = func() *page { return &page{Conn: r.Connect(), t: t} }
	p := connect()
	for _, step := range [][2]string{
		{organiserKey, "event-create title=Club system=double-round-robin " + settings},
		{hostKey, "event-enter name=Ann"}, {guestKey, "event-enter name=Bob"}, {organiserKey, "event-start round=1"},
	} {
		reply := p.command(step[0], step[1])
		require.Equal(t, protocol.EventDone, reply.Verb, reply.Reason)
		require.Equal(t, eventCode, reply.Event.Code)
	}
	return r, connect
}

func TestAnEventsGameIsWatchedAndItsResultReachesTheStandings(t *testing.T) {
	_, connect := startEvent(t, "pace=3+2")
	ann, wall := connect(), connect()
	ann.command(hostKey, "event-follow")
	wall.do("event-follow v=1 code=%s", eventCode)
	token := wall.event.Rounds[0].Boards[0].Token
	assert.Equal(t, [2]string{"Ann", "Bob"}, wall.do("watch v=1 token=%s", token).Snapshot.Names)
	assert.Equal(t, protocol.WatchOnly, wall.do("leave id=1 rev=1").Reason)

	seat := ann.do("resume v=1 can=timed,event key=%s code=%s", hostKey, ann.event.You.Room).Snapshot
	assert.Equal(t, 1, seat.Watchers)
	ann.do("move id=1 rev=%d square=d3", seat.Revision)
	seen := wall.read()
	assert.Equal(t, "d3", seen[1].Snapshot.Moves)
	assert.Equal(t, token, seen[1].Snapshot.Token)
	assert.True(t, wall.event.Begun)

	wall.Send("unwatch token=" + token)
	assert.Zero(t, ann.read()[0].Snapshot.Watchers)
	ann.do("resign id=2 rev=%d", seat.Revision+2)
	wall.read()
	assert.Equal(t, protocol.Standing{Player: 2, Place: 1, Halves: 2, Discs: 64, Quotient: 64}, wall.event.Standings[0])
	assert.Equal(t, "d3", wall.do("event-fetch-games v=1 round=1 code=%s", eventCode).Event.Recordings[0].Moves)
}

func TestUnattendedRoundsPassInOneCall(t *testing.T) {
	r, connect := startEvent(t, "pace=1d unattended=1")
	ann := connect()
	ann.command(hostKey, "event-follow")
	ann.do("resume v=1 can=slow,event key=%s code=%s", hostKey, ann.event.You.Room)
	r.Advance(3 * 24 * time.Hour)
	visitor := connect()
	visitor.do("event-follow v=1 code=%s", eventCode)
	assert.True(t, visitor.event.Over)
	assert.Equal(t, protocol.NeitherCame, visitor.event.Rounds[1].Boards[0].Result.Conclusion)

	r.Advance(366 * 24 * time.Hour)
	assert.Equal(t, protocol.EventDeleted, connect().command(hostKey, "event-follow").Reason)
	r.Advance(365 * 24 * time.Hour)
	assert.Equal(t, protocol.NoEvent, connect().command(hostKey, "event-follow").Reason)
}

func TestAnEventCommandIsAnsweredAfterItsEffect(t *testing.T) {
	_, connect := startEvent(t, "otb=1")
	p := connect()
	p.command(hostKey, "event-follow id=7")
	wire := func(message string) (got []string) {
		p.Send(message + " v=1 key=" + organiserKey + " code=" + eventCode)
		for _, reply := range p.read() {
			got = append(got, fmt.Sprint(reply.Verb, " ", reply.ID, " ", reply.Reason))
		}
		return got
	}
	assert.Equal(t, []string{"event-roster 0 ", "event-summary 0 ", "event-done 1 "}, wire("event-rename id=1 player=1 name=Anne"))
	assert.Equal(t, []string{"event-refused 2 round-unfinished"}, wire("event-start id=2 round=2"))
	assert.Equal(t, []string{"event-refused 3 malformed"}, wire("event-start id=3"))
	assert.Equal(t, []string{"event-refused 7 event-deleted", "event-done 4 "}, wire("event-delete id=4"))
}
