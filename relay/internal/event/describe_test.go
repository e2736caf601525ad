package event_test

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/stretchr/testify/require"

	"reversi/relay/internal/event"
	"reversi/relay/internal/letter"
	"reversi/relay/internal/secret"
	"reversi/relay/protocol"
)

// person follows the event with their key in both roles, as a page that tries its luck might.
type person struct {
	follower event.Follower
	seen     protocol.Event
	last     string
}

func newPerson(name string) *person {
	return &person{follower: event.Follower{Key: keyOf(name), Organiser: keyOf(name), Brief: name == "brief"}}
}

func (s *stage) person(name string) *person {
	if s.people[name] == nil {
		s.people[name] = newPerson(name)
	}
	return s.people[name]
}

// update returns the parts that a person is sent.
func (s *stage) update(p *person) (parts []string) {
	for _, message := range p.follower.Update(s.event.Bulletin(keyOf), s.at.Now) {
		reply, err := protocol.ParseReply(string(message))
		require.NoError(s.t, err, s.where)
		p.seen.Take(&reply)
		parts = append(parts, strings.TrimPrefix(string(reply.Verb), "event-"))
	}
	return parts
}

// look returns what a new page shows, and checks that one which was open all along shows the same.
func (s *stage) look(p *person) protocol.Event {
	fresh := &person{follower: event.Follower{Key: p.follower.Key, Organiser: p.follower.Organiser, Brief: p.follower.Brief}}
	s.update(fresh)
	s.update(p)
	kept := p.seen
	kept.Revision, kept.NextRound = fresh.seen.Revision, fresh.seen.NextRound
	if len(kept.Rounds) == 0 {
		kept.Rounds = nil
	}
	require.Equal(s.t, fresh.seen, kept, s.where)
	return fresh.seen
}

func list[T any](items []T, show func(T) string) string {
	var shown []string
	for _, item := range items {
		shown = append(shown, show(item))
	}
	return cmp.Or(strings.Join(shown, ", "), "none")
}

func words(all ...string) string { return strings.Join(strings.Fields(strings.Join(all, " ")), " ") }

func when(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}

func (s *stage) describe(p *person, part []string) string {
	e, names := s.look(p), map[int]string{}
	for _, entrant := range e.Roster {
		names[entrant.ID] = entrant.Label()
	}
	switch part[0] {
	case "roster":
		return list(e.Roster, func(p protocol.Entrant) string {
			return words(p.Label(), when(p.Number > 0, fmt.Sprint("#", p.Number)), when(p.Status != protocol.Playing, string(p.Status)), when(!p.Claimed, "unclaimed"))
		})
	case "standings":
		return list(e.Standings, func(r protocol.Standing) string {
			return fmt.Sprintf("%d %s %g %d %d", r.Place, names[r.Player], float64(r.Halves)/2, r.Quotient, r.Discs)
		})
	case "round":
		round := e.Rounds[s.number(part[1])-1]
		return list(round.Boards, func(b protocol.Board) string {
			return words(names[b.Black]+"-"+names[b.White], when(b.Result.Conclusion != "", fmt.Sprint(b.Result.Conclusion, " ", b.Result.Black, b.Result.White)),
				when(b.ProposedBy != 0, "says "+names[b.ProposedBy]), when(b.Recorded, "recorded"), when(b.Token != "", "live"))
		}) + when(len(round.Byes) > 0, ", bye "+list(round.Byes, func(id int) string { return names[id] }))
	case "you":
		return cmp.Or(words(when(e.You.Organiser, "organiser"), names[e.You.Player], s.boardOf(e.You.Room)), "nobody")
	case "tasks":
		return list(e.Tasks, func(t protocol.Task) string { return words(fmt.Sprint(t.ID), string(t.Kind), t.Reference, t.Title) })
	case "work":
		return list(e.Work, func(w protocol.Work) string { return fmt.Sprintf("%s %d:%d", names[w.Player], w.Task, w.Mark) })
	}
	require.Equal(s.t, "summary", part[0], s.where)
	return words(fmt.Sprintf("%d/%d", e.Round, e.Settings.Rounds), when(e.Unfinished > 0, fmt.Sprint("unfinished=", e.Unfinished)), when(e.Begun, "begun"),
		when(e.Over, "over"), when(e.Settings.Unattended, "unattended"), when(e.NextRound > 0, fmt.Sprint("next=", e.NextRound)))
}

func (s *stage) boardOf(room string) string {
	for board, codes := range s.rooms {
		if codes[len(codes)-1] == room {
			return board
		}
	}
	return room
}

// orders describes the letters of all the changes since it was last called.
func (s *stage) orders() string {
	holders := map[secret.Digest]string{{}: "-"}
	for name := range s.people {
		holders[secret.DigestOf(keyOf(name))] = name
	}
	letters := s.event.Letters(cmp.Or(s.posted, new(event.Event)))
	s.posted = s.event
	return list(letters, func(l letter.Letter) string {
		o := l.Order
		seats := fmt.Sprintf("%s[%s] %s[%s] %s", o.Names[0], holders[o.Keys[0]], o.Names[1], holders[o.Keys[1]], o.Start)
		return words(fmt.Sprintf("%d.%d", o.Round, o.Board), when(o.Cancelled, "cancelled"), when(o.Reminder, "reminder"), when(!o.Cancelled && !o.Reminder, seats))
	})
}
