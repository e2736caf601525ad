package relaytest

import (
	"cmp"
	"testing"

	"github.com/stretchr/testify/require"

	"reversi/relay/protocol"
)

// Attendee is a [Player] who also has to do with one event, on the same connection.
type Attendee struct {
	*Player
	Code string
	// Event is the latest whole state that the test has read.
	Event protocol.Event

	coming protocol.Event
	asked  int64
}

// Attend returns an attendee with a fresh key, who does not follow the event yet.
func Attend(t testing.TB, page, code string) *Attendee {
	return &Attendee{Player: Connect(t, page), Code: code}
}

// Organise returns the organiser of a new event, who follows it.
func Organise(t testing.TB, page string, settings protocol.Settings) *Attendee {
	t.Helper()
	a := Attend(t, page, "")
	a.Order(protocol.CreateEvent, protocol.EventCommand{Settings: settings})
	require.Empty(t, a.Follow(protocol.EventCommand{Organiser: a.Key}))
	return a
}

// Enter returns a new player of an event, who follows it briefly.
func Enter(t testing.TB, page, code, name string) *Attendee {
	t.Helper()
	a := Attend(t, page, code)
	require.Empty(t, a.Ask(protocol.Command{Verb: protocol.Enter, Name: name, Event: new(protocol.EventCommand)}).Reason)
	require.Empty(t, a.Follow(protocol.EventCommand{Brief: true}))
	return a
}

// Follow waits for the event's first whole state, or returns the refusal.
func (a *Attendee) Follow(args protocol.EventCommand) protocol.Refusal {
	a.t.Helper()
	return a.Ask(protocol.Command{Verb: protocol.Follow, Event: &args}).Reason
}

// Order sends a command that has to be carried out.
func (a *Attendee) Order(verb protocol.Verb, args protocol.EventCommand) {
	a.t.Helper()
	require.Empty(a.t, a.Ask(protocol.Command{Verb: verb, Event: &args}).Reason, "%s was refused", verb)
}

// Ask adds the version, code, key and ID to a command, and returns its answer.
func (a *Attendee) Ask(cmd protocol.Command) protocol.Reply {
	a.t.Helper()
	a.asked++
	cmd.Version, cmd.Code, cmd.Key, cmd.ID = protocol.Version, a.Code, cmp.Or(cmd.Key, a.Key), a.asked
	require.NoError(a.t, a.Send(cmd))
	for {
		reply := a.Hear()
		if reply.Event != nil && reply.ID == cmd.ID || cmd.Verb == protocol.Follow && reply.Verb == protocol.EventSummary {
			a.Code = cmp.Or(a.Code, reply.Event.Code)
			return reply
		}
	}
}

// Hear returns the next reply, and takes in any part of the event.
func (a *Attendee) Hear() protocol.Reply {
	a.t.Helper()
	reply := a.Next()
	if reply.Event != nil && a.coming.Take(&reply) {
		require.GreaterOrEqual(a.t, a.coming.Revision, a.Event.Revision, "the revision went back")
		a.Event = a.coming
	}
	return reply
}

// AwaitEvent reads until the event meets a condition.
func (a *Attendee) AwaitEvent(met func(*protocol.Event) bool) {
	a.t.Helper()
	for !met(&a.Event) {
		a.Hear()
	}
}

// Sit waits for a round's game, and returns a new page in its seat.
func (a *Attendee) Sit(page string, round int) *Player {
	a.t.Helper()
	a.AwaitEvent(func(e *protocol.Event) bool { return e.Round == round && e.You.Room != "" })
	seated := Connect(a.t, page)
	seated.Must(protocol.Command{Verb: protocol.Resume, Code: a.Event.You.Room, Key: a.Key, Can: Everything})
	return seated
}
