package event

import (
	"hash/maphash"
	"sync"

	"reversi/relay/internal/secret"
	"reversi/relay/protocol"
)

// Bulletin is one revision of an event, encoded once for all its followers. It is safe for concurrent use.
type Bulletin struct {
	event *Event
	// players holds each key's entrant, and rooms each player's room.
	players map[secret.Digest]int
	rooms   map[int]string

	summary protocol.Summary
	// summaryMessage is for a summary without a countdown. Its sum leaves out the revision,
	// so that a change that no follower can see is sent to none.
	summaryMessage part
	// These are encoded when the first follower needs them.
	public    func() []part
	classWork func() part
}

// part is a message, and a sum by which a follower knows that it has had it.
type part struct {
	message []byte
	sum     uint64
}

var partSeed = maphash.MakeSeed()

// Bulletin prepares what followers are sent. token gives the word with which a room is
// watched. The bulletin of an event that is closed or does not exist has nothing to send.
func (e *Event) Bulletin(token func(roomCode string) string) *Bulletin {
	b := &Bulletin{event: e, players: make(map[secret.Digest]int, len(e.entrants)), rooms: map[int]string{}}
	for i := range e.entrants {
		for _, key := range e.entrants[i].Keys {
			b.players[key] = e.entrants[i].ID
		}
	}
	tokens := map[int]string{}
	for i, game := range e.running() {
		code := e.roomCode(i)
		for _, player := range [...]int{game.Black, game.White} {
			if game.Unseated&game.colourOf(player) == 0 {
				b.rooms[player], tokens[i] = code, token(code)
			}
		}
	}
	b.summary = protocol.Summary{
		Settings: e.settings, Round: len(e.rounds), Unfinished: e.latest().unfinished(), Begun: e.latest().begun(), Over: e.over(),
	}
	b.summaryMessage.sum = e.part(protocol.EventSummary, protocol.Event{Summary: b.summary}).sum
	b.summary.Revision = e.revision
	b.summaryMessage.message = e.part(protocol.EventSummary, protocol.Event{Summary: b.summary}).message
	b.public = sync.OnceValue(func() []part { return e.publicParts(tokens) })
	b.classWork = sync.OnceValue(func() part { return e.workPart(e.entrants...) })
	return b
}

func (e *Event) part(verb protocol.Verb, content protocol.Event) part {
	content.Code = e.code
	message := protocol.Reply{Verb: verb, Event: &protocol.EventReply{Event: content}}.Append(nil)
	return part{message, maphash.Bytes(partSeed, message)}
}

func (e *Event) workPart(pupils ...entrant) part {
	return e.part(protocol.EventWork, protocol.Event{Work: e.workOf(pupils...)})
}

// publicParts keeps each part at the same index from one revision to the next.
func (e *Event) publicParts(tokens map[int]string) []part {
	roster := make([]protocol.Entrant, len(e.entrants))
	for i := range e.entrants {
		roster[i] = e.entrants[i].public()
	}
	parts := []part{e.part(protocol.EventRoster, protocol.Event{Roster: roster})}
	if e.isClass() {
		tasks := make([]protocol.Task, len(e.tasks))
		for i, t := range e.tasks {
			tasks[i] = protocol.Task(t)
		}
		return append(parts, e.part(protocol.EventTasks, protocol.Event{Tasks: tasks}))
	}
	parts = append(parts, e.part(protocol.EventStandings, protocol.Event{Standings: e.standings()}))
	for i, r := range e.rounds {
		shown := protocol.Round{Number: i + 1, Started: r.Started, Byes: r.Byes, Boards: make([]protocol.Board, len(r.Boards))}
		for j, b := range r.Boards {
			shown.Boards[j] = protocol.Board{Black: b.Black, White: b.White, Result: b.result(), ProposedBy: b.ProposedBy, Recorded: len(b.Moves) > 0}
			if b.running() {
				shown.Boards[j].Token = tokens[j]
			}
		}
		parts = append(parts, e.part(protocol.EventRound, protocol.Event{Rounds: []protocol.Round{shown}}))
	}
	return parts
}
