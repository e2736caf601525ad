package event_test

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"reversi/relay/internal/event"
	"reversi/relay/internal/letter"
	"reversi/relay/protocol"
)

// testdata/events/README.md describes the language of the scenarios.
func TestScenarios(t *testing.T) {
	for _, file := range scenarioFiles(t) {
		t.Run(strings.TrimSuffix(filepath.Base(file), ".txt"), func(t *testing.T) { play(t, file) })
	}
}

func scenarioFiles(t testing.TB) []string {
	files, err := filepath.Glob("../../../testdata/events/*.txt")
	require.NoError(t, err)
	require.NotEmpty(t, files)
	return files
}

func play(t testing.TB, file string) *stage {
	text, err := os.ReadFile(file)
	require.NoError(t, err)
	return staged(t, strings.Split(string(text), "\n")...)
}

func staged(t require.TestingT, lines ...string) *stage {
	s := &stage{t: t, event: new(event.Event), at: event.Moment{Now: time.Second, Unix: 1767225600}, people: map[string]*person{}, rooms: map[string][]string{}}
	for number, line := range lines {
		if line != "" && !strings.HasPrefix(line, "#") {
			s.where = fmt.Sprintf("line %d: %s", number+1, line)
			s.perform(line)
		}
	}
	return s
}

type stage struct {
	t      require.TestingT
	where  string
	event  *event.Event
	at     event.Moment
	people map[string]*person
	// posted is the event as it was when its letters were last read.
	posted *event.Event
	// rooms holds the codes that each board has had, oldest first.
	rooms map[string][]string
	// receipts are the rooms' answers to orders. They arrive at once unless they are delayed.
	receipts []letter.Report
	delayed  bool
}

func keyOf(name string) string {
	sum := sha256.Sum256([]byte(name))
	return protocol.Spell(sum[:protocol.KeyLength])
}

func (s *stage) perform(line string) {
	action, want, _ := strings.Cut(line, "=>")
	require.Equal(s.t, strings.TrimSpace(want), s.outcome(strings.Fields(action)), s.where)
}

// outcome returns what a scenario writes after "=>".
func (s *stage) outcome(words []string) string {
	switch words[0] {
	case "wait":
		d, err := time.ParseDuration(words[1])
		require.NoError(s.t, err, s.where)
		s.at.Now += d
		s.become(s.event.Advance(s.at))
		return ""
	case "rewind":
		return s.become(s.event.Rewound(s.event.Revision() + 10))
	case "rooms-are-slow", "rooms-answer":
		s.delayed = words[0] == "rooms-are-slow"
		s.takeReceipts()
		return ""
	case "orders":
		return s.orders()
	case "room", "former-room":
		return s.report(words)
	case "stored":
		return fmt.Sprint(strings.Contains(string(s.event.Encode()), words[1]))
	case "forgotten":
		require.Zero(s.t, *s.event, s.where)
		return ""
	}
	p := s.person(words[0])
	switch words[1] {
	case "sees":
		return s.describe(p, words[2:])
	case "is-sent":
		return strings.Join(s.update(p), " ")
	case "repeat":
	default:
		p.last = compose(words[0], words[1], words[2:])
	}
	return s.deliver(p.last)
}

func compose(name, verb string, arguments []string) string {
	message := fmt.Sprintf("event-%s v=1 key=%s code=%s", verb, keyOf(name), event.CodeFor(keyOf("org")))
	for _, argument := range arguments {
		switch field, word, _ := strings.Cut(argument, "="); field {
		case "ticket":
			argument = "ticket=" + keyOf(word)
		case "once":
			argument = "once=" + keyOf(word)[:protocol.CodeLength]
		case "entrants":
			argument = "entrant=0," + strings.ReplaceAll(word, "/", " entrant=0,")
		}
		message += " " + argument
	}
	return message
}

func (s *stage) deliver(message string) string {
	cmd, err := protocol.ParseCommand(message)
	require.NoError(s.t, err, s.where)
	if cmd.Verb == protocol.FetchGames || cmd.Verb == protocol.FetchElo {
		reply, err := s.event.Answer(&cmd)
		if err != nil {
			return "refused " + err.Error()
		}
		return list(reply.Event.Recordings, func(r protocol.Recording) string { return fmt.Sprintf("%d %s/%s", r.Board, r.Start, r.Moves) })
	}
	before := s.event.Encode()
	next, err := s.event.Apply(&cmd, s.at)
	require.Equal(s.t, before, s.event.Encode(), "an earlier revision changed at %s", s.where)
	if err == nil {
		return s.become(next)
	}
	require.Equal(s.t, errors.Is(err, protocol.WrongPIN), next != s.event, "only a wrong PIN is a refusal with a change, at %s", s.where)
	s.become(next)
	return "refused " + err.Error()
}

// become goes on with the stored form, so that a field that is not stored fails some scenario.
func (s *stage) become(next *event.Event) string {
	if next == s.event {
		return "unchanged"
	}
	for _, l := range next.Letters(s.event) {
		s.receipts = append(s.receipts, letter.Report{Room: l.To, Round: l.Order.Round, Board: l.Order.Board, Obeyed: l.Order.Edition})
		board := fmt.Sprintf("%d.%d", l.Order.Round, l.Order.Board)
		if codes := s.rooms[board]; len(codes) == 0 || codes[len(codes)-1] != l.To {
			require.NotContains(s.t, codes, l.To, "a room is used again at %s", s.where)
			s.rooms[board] = append(codes, l.To)
		}
	}
	if next.Revision() != 0 {
		require.Greater(s.t, next.Revision(), s.event.Revision(), s.where)
		require.Greater(s.t, next.Deadline(), s.at.Now, s.where)
		next = reloaded(s.t, next)
	}
	s.event = next
	s.takeReceipts()
	return ""
}

func (s *stage) takeReceipts() {
	for ; !s.delayed && len(s.receipts) > 0; s.receipts = s.receipts[1:] {
		s.event = s.event.Receive(&s.receipts[0], s.at)
	}
}

func reloaded(t require.TestingT, e *event.Event) *event.Event {
	stored, err := event.Decode(e.Encode())
	require.NoError(t, err)
	require.Equal(t, e.Encode(), stored.Encode())
	return stored
}

func (s *stage) report(words []string) string {
	codes := s.rooms[words[1]]
	if words[0] == "former-room" {
		codes = codes[:len(codes)-1]
	}
	report := letter.Report{Room: codes[len(codes)-1]}
	round, board, _ := strings.Cut(words[1], ".")
	report.Round, report.Board = s.number(round), s.number(board)
	if words[2] == "stopped" {
		report.Moves = words[3]
	} else if words[2] != "begun" {
		report.Conclusion, report.Black, report.White = protocol.Conclusion(words[2]), s.number(words[3]), s.number(words[4])
		report.Moves = strings.Join(words[5:], "")
	}
	return s.become(s.event.Receive(&report, s.at))
}

func (s *stage) number(text string) int {
	n, err := strconv.Atoi(text)
	require.NoError(s.t, err, s.where)
	return n
}
