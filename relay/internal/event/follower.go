package event

import (
	"reversi/relay/internal/secret"
	"reversi/relay/protocol"
)

// Follower is one connection's interest in one event.
type Follower struct {
	// Key is that of a place, and Organiser the organiser's. Either may be empty or wrong.
	Key, Organiser string
	// Brief leaves out all but the summary and what the keys give.
	Brief bool

	// What it was last sent. The numbers are sums of parts.
	public        []uint64
	work, summary uint64
	you           *protocol.You
	nextRound     Time
}

// Update returns the messages that bring the follower up to a bulletin: the parts that
// differ from what it has, and then the summary. There are none if it can see no change.
// Other followers get the same bytes, so the caller must not change them.
func (f *Follower) Update(b *Bulletin, now Time) (messages [][]byte) {
	e := b.event
	if !e.open() {
		return nil
	}
	send := func(p part, sent *uint64) {
		if *sent != p.sum {
			*sent, messages = p.sum, append(messages, p.message)
		}
	}
	you := f.identify(b)
	if !f.Brief {
		public := b.public()
		f.public = append(f.public, make([]uint64, max(0, len(public)-len(f.public)))...)[:len(public)]
		for i, p := range public {
			send(p, &f.public[i])
		}
		if e.isClass() {
			send(b.workFor(you), &f.work)
		}
	}
	if f.you == nil || *f.you != you {
		f.you, messages = new(you), append(messages, e.part(protocol.EventYou, protocol.Event{You: you}).message)
	}
	if len(messages) == 0 && f.summary == b.summaryMessage.sum && f.nextRound == e.nextRound {
		return nil
	}
	f.summary, f.nextRound = b.summaryMessage.sum, e.nextRound
	return append(messages, b.summaryAt(now))
}

func (f *Follower) identify(b *Bulletin) (you protocol.You) {
	you.Organiser = f.Organiser != "" && secret.DigestOf(f.Organiser) == b.event.organiser
	if f.Key != "" {
		you.Player = b.players[secret.DigestOf(f.Key)]
		you.Room = b.rooms[you.Player]
	}
	return you
}

// workFor returns the marks that a follower may see.
func (b *Bulletin) workFor(you protocol.You) part {
	if you.Organiser {
		return b.classWork()
	}
	pupil, _ := b.event.entrant(you.Player) // a visitor is nobody, and has no marks
	return b.event.workPart(pupil)
}

func (b *Bulletin) summaryAt(now Time) []byte {
	if b.event.nextRound == 0 {
		return b.summaryMessage.message
	}
	summary := b.summary
	summary.NextRound = max(b.event.nextRound-now, protocol.Millisecond)
	return b.event.part(protocol.EventSummary, protocol.Event{Summary: summary}).message
}
