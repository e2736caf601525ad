package queue_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine/clock"
	"reversi/relay/internal/letter"
	"reversi/relay/internal/queue"
	"reversi/relay/internal/room"
	"reversi/relay/internal/secret"
	"reversi/relay/protocol"
)

// testdata/queue/README.md describes the language of the scenarios.
func TestScenarios(t *testing.T) {
	files, err := filepath.Glob("../../../testdata/queue/*.txt")
	require.NoError(t, err)
	require.NotEmpty(t, files)
	for _, file := range files {
		t.Run(strings.TrimSuffix(filepath.Base(file), ".txt"), func(t *testing.T) {
			text, err := os.ReadFile(file)
			require.NoError(t, err)
			s := newStage(t)
			for number, line := range strings.Split(string(text), "\n") {
				if action, want, _ := strings.Cut(line, "=>"); line != "" && !strings.HasPrefix(line, "#") {
					require.Equal(t, strings.TrimSpace(want), s.perform(strings.Fields(action)), "line %d: %s", number+1, line)
				}
			}
		})
	}
}

type person struct {
	name   string
	search queue.Search
	seeker *queue.Seeker
	// played is the key of the latest game.
	played secret.Digest
}

type stage struct {
	t      *testing.T
	queue  *queue.Queue
	now    time.Duration
	people []*person
	orders []letter.Letter
	made   int64
}

func newStage(t *testing.T) *stage { return &stage{t: t, queue: new(queue.Queue), now: time.Second} }

// perform returns what everybody is told.
func (s *stage) perform(words []string) string {
	switch words[0] {
	case "wait":
		d, err := time.ParseDuration(words[1])
		require.NoError(s.t, err)
		s.now += d
		return s.become(s.queue.Advance(s.now))
	case "forgotten":
		require.Zero(s.t, s.queue.Revision())
		return ""
	case "rooms":
		return fmt.Sprint(len(s.orders))
	}
	p := s.person(words[0])
	switch words[1] {
	case "leaves":
		p.seeker = nil
		return s.become(s.queue.Without(func(_ secret.Digest, conn room.ConnID) bool { return conn == p.search.Conn }, s.now))
	case "vanishes":
		p.seeker = nil
		return ""
	case "stays-away":
		order := s.orders[len(s.orders)-1]
		report := letter.Report{Room: order.To}
		report.Absent[slices.Index(order.Order.Keys[:], p.played)] = true
		return s.become(s.queue.Receive(&report, s.now))
	case "seeks":
		s.made++
		p.search.Key, p.search.Browser = secret.DigestOf(fmt.Sprint(s.made)), secret.DigestOf(append(words, p.name)[3])
		p.search.Pace, _ = clock.ParseControl(words[2])
		fallthrough
	case "reconnects":
		s.made++
		p.search.Conn = room.ConnID{Relay: 1, Connection: s.made}
		p.seeker = &queue.Seeker{Key: p.search.Key, Conn: p.search.Conn}
	}
	next, err := s.queue.Seek(p.search, s.now)
	if err != nil {
		p.seeker = nil
		return "refused " + err.Error()
	}
	return s.become(next)
}

func (s *stage) person(name string) *person {
	if i := slices.IndexFunc(s.people, func(p *person) bool { return p.name == name }); i >= 0 {
		return s.people[i]
	}
	s.people = append(s.people, &person{name: name})
	return s.people[len(s.people)-1]
}

// become goes on with the stored form, and has each new room answer at once.
func (s *stage) become(next *queue.Queue) string {
	for _, l := range next.Letters(s.queue) {
		s.orders, next = append(s.orders, l), next.Receive(&letter.Report{Room: l.To, Obeyed: 1}, s.now)
	}
	if next != s.queue && next.Revision() != 0 {
		require.Greater(s.t, next.Revision(), s.queue.Revision())
		require.Greater(s.t, next.Deadline(), s.now)
		var err error
		next, err = queue.Decode(next.Encode())
		require.NoError(s.t, err)
	}
	s.queue = next
	var told []string
	board := next.Board()
	for _, p := range s.people {
		if p.seeker == nil {
			continue
		}
		reply, last := p.seeker.Update(board, s.now)
		if reply != nil {
			told = append(told, p.name+" "+s.describe(reply))
		}
		if last {
			p.seeker, p.played = nil, p.search.Key
		}
	}
	return strings.Join(told, ", ")
}

func (s *stage) describe(reply *protocol.Reply) string {
	switch q := reply.Queue; {
	case reply.Verb == protocol.QueueMatched:
		return fmt.Sprint("room ", 1+slices.IndexFunc(s.orders, func(l letter.Letter) bool { return l.To == q.Room }))
	case reply.Verb == protocol.QueueCall:
		return "called"
	case reply.Verb == protocol.QueueRefused:
		return string(reply.Reason)
	case q.Delay > 0:
		return fmt.Sprint("delayed ", q.Delay)
	default:
		return fmt.Sprint(q.Waiters)
	}
}

func TestColoursFallByChanceAndNoNameIsOrdered(t *testing.T) {
	const games = 200
	s, firstHasBlack := newStage(t), 0
	for range games {
		for _, line := range []string{"ann seeks 3+2", "bo seeks 3+2", "ann answers"} {
			s.perform(strings.Fields(line))
		}
		order := s.orders[len(s.orders)-1].Order
		assert.Zero(t, order.Names)
		if order.Keys[0] == s.person("ann").search.Key {
			firstHasBlack++
		}
	}
	assert.Len(t, s.orders, games)
	assert.InDelta(t, games/2, firstHasBlack, games/8)
}
