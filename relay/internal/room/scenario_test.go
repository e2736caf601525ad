package room_test

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"reversi/engine"
	"reversi/relay/internal/letter"
	"reversi/relay/internal/room"
	"reversi/relay/internal/secret"
	"reversi/relay/protocol"
)

// testdata/rooms/README.md describes the language of the scenarios.
func TestScenarios(t *testing.T) {
	files, err := filepath.Glob("../../../testdata/rooms/*.txt")
	require.NoError(t, err)
	require.NotEmpty(t, files)
	for _, file := range files {
		t.Run(strings.TrimSuffix(filepath.Base(file), ".txt"), func(t *testing.T) {
			text, err := os.ReadFile(file)
			require.NoError(t, err)
			s := newStage(t)
			for number, line := range strings.Split(string(text), "\n") {
				if line != "" && !strings.HasPrefix(line, "#") {
					s.where = fmt.Sprintf("line %d: %s", number+1, line)
					s.perform(line)
				}
			}
		})
	}
}

type person struct {
	seat   protocol.Seat
	sent   int64
	last   string
	frozen int64 // the revision of someone who lags
}

type stage struct {
	t      require.TestingT
	where  string
	room   room.Room
	at     room.Moment
	links  int64
	people map[string]*person
	// order is the event's latest, and reports are those that no line has checked yet.
	order   letter.Order
	reports []string
	pushes  []string
}

func newStage(t require.TestingT) *stage {
	delays := room.DefaultDelays()
	return &stage{t: t, at: room.Moment{Delays: &delays, RoundTrip: time.Second}, people: map[string]*person{}}
}

func secretOf(name string) string {
	sum := sha256.Sum256([]byte(name))
	return protocol.Spell(sum[:protocol.KeyLength])
}

func (s *stage) perform(line string) {
	action, want, _ := strings.Cut(line, "=>")
	words := strings.Fields(action)
	switch words[0] {
	case "wait":
		s.at.Now += s.duration(words[1])
		s.become(s.room.Advance(s.at))
	case "outage":
		from := s.at.Now
		s.at.Now += s.duration(words[1])
		for _, name := range words[2:] {
			seat := s.people[name].seat
			s.room = s.room.PauseClock(seat, from, s.at.Now+room.ReturnGrace).Disconnect(seat, s.at)
		}
		s.become(s.room.Advance(s.at))
	case "watchers":
		s.become(s.room.CountWatchers(int64(s.number(words[3])), s.number(words[1]), s.at.Now))
	case "watcher":
		s.check(protocol.Reply{Verb: protocol.View, Snapshot: s.room.View(s.at.Now)}, words[2:])
	case "set":
		*map[string]*time.Duration{
			"seat-hold": &s.at.SeatHold, "invite-hold": &s.at.InviteHold, "request-timeout": &s.at.RequestTimeout,
			"request-cooldown": &s.at.RequestCooldown, "room-idle": &s.at.RoomIdle, "closed-hold": &s.at.ClosedHold,
			"handover-hold": &s.at.HandoverHold, "finished-hold": &s.at.FinishedHold, "round-trip": &s.at.RoundTrip,
		}[words[1]] = s.duration(words[2])
	case "play":
		for moves := words[1]; moves != ""; moves = moves[2:] {
			s.perform(s.nameOf(s.state().Player()) + " move " + moves[:2])
		}
	case "score":
		require.Equal(s.t, strings.Join(words[1:], " "), s.score(), s.where)
	case "order":
		before := s.room
		s.become(s.room.Obey(room.CodeFor(secretOf("host")), s.composeOrder(words[1:]), s.at))
		require.Equal(s.t, strings.TrimSpace(want) == "unchanged", s.room == before, s.where)
	case "reports":
		require.Equal(s.t, strings.TrimPrefix(strings.Join(words[1:], " "), "-"), strings.Join(s.reports, ", "), s.where)
		s.reports = nil
	case "pushes":
		require.Equal(s.t, strings.TrimPrefix(strings.Join(words[1:], " "), "-"), strings.Join(s.pushes, ", "), s.where)
		s.pushes = nil
	case "gone":
		s.become(s.room.Forget(words[1], s.at))
	case "forgotten":
		require.Zero(s.t, s.room, s.where)
	default:
		s.act(words[0], words[1], words[2:], strings.TrimSpace(want))
	}
}

func (s *stage) act(name, verb string, arguments []string, want string) {
	if s.people[name] == nil {
		s.people[name] = &person{}
	}
	p := s.people[name]
	switch verb {
	case "sees":
		s.check(protocol.Reply{Verb: protocol.Room, Snapshot: s.room.Snapshot(p.seat, s.at.Now)}, arguments)
	case "peeks":
		key := secretOf(name)
		if name == "stranger" {
			key = ""
		}
		preview, err := s.room.Preview(key, s.at.Now)
		require.Equal(s.t, want, refusalOf(err), s.where)
		s.check(protocol.Reply{Verb: protocol.Preview, Snapshot: preview}, arguments)
	case "cancels":
		p.last = "quit v=1 key=" + secretOf(name)
		require.Equal(s.t, want, s.deliver(p), s.where)
	case "subscribes":
		next, err := s.room.Subscribe(secretOf(name), letter.Device{Endpoint: arguments[0]}, s.at)
		outcome := ""
		if next == s.room {
			outcome = cmp.Or(refusalOf(err), "unchanged")
		}
		require.Equal(s.t, want, outcome, s.where)
		s.become(next)
	case "unsubscribes":
		s.become(s.room.Unsubscribe(secretOf(name), arguments[0], s.at))
	case "looks":
		s.become(s.room.Seen(p.seat, s.room.Revision()))
	case "lags":
		p.frozen = s.room.Revision()
	case "catches-up":
		p.frozen = 0
	case "drops":
		s.become(s.room.Disconnect(p.seat, s.at))
	case "repeat":
		require.Equal(s.t, want, s.deliver(p), s.where)
	default:
		p.last = s.compose(name, verb, arguments)
		require.Equal(s.t, want, s.deliver(p), s.where)
	}
}

// compose writes a message. The scenario's fields come last, and so prevail.
func (s *stage) compose(name, verb string, arguments []string) string {
	p := s.people[name]
	message := fmt.Sprintf("%s v=1 key=%s code=%s can=timed,slow,start,event", verb, secretOf(name), room.CodeFor(secretOf("host")))
	if !protocol.Verb(verb).Versioned() {
		p.sent++
		seen := p.frozen
		if seen == 0 {
			seen = max(s.room.Revision(), 1)
		}
		message = fmt.Sprintf("%s id=%d rev=%d", verb, p.sent, seen)
	}
	mainField := map[string]string{
		"move": "square", "ask": "kind", "size": "size", "aid": "aid",
		"accept": "request", "decline": "request", "withdraw": "request", "handover": "ticket", "takeover": "ticket",
		"admit": "request", "deny": "request", "rekey": "ticket",
	}
	for _, argument := range arguments {
		if argument == "keyed" {
			message += fmt.Sprintf(" v=1 key=%s code=%s", secretOf(name), room.CodeFor(secretOf("host")))
			continue
		}
		if !strings.Contains(argument, "=") {
			argument = mainField[verb] + "=" + argument
		}
		if field, word, _ := strings.Cut(argument, "="); field == "ticket" || field == "key" {
			argument = field + "=" + secretOf(word)
		} else if field == "spent" {
			argument = fmt.Sprint("spent=", s.duration(word).Milliseconds())
		}
		message += " " + argument
	}
	return message
}

// deliver returns what a scenario writes after "=>".
func (s *stage) deliver(p *person) string {
	cmd, err := protocol.ParseCommand(p.last)
	next := s.room
	switch {
	case err != nil:
	case cmd.Verb == protocol.Quit:
		next, err = s.room.Quit(cmd, s.at)
	case cmd.Keyed():
		next, _, err = s.room.ApplyKeyed(cmd, s.at)
	case cmd.Verb.Opens():
		var seat protocol.Seat
		s.links++
		next, seat, err = s.room.Open(cmd, room.ConnID{Relay: 1, Connection: s.links}, s.at)
		if err == nil {
			p.seat, p.sent = seat, next.Snapshot(seat, s.at.Now).Ack
		} else if cmd.Verb == protocol.RequestSeat && errors.Is(err, protocol.WrongKey) {
			next, err = s.room.RequestSeat(cmd, s.at)
		}
	default:
		next, err = s.room.Apply(p.seat, cmd, s.at)
	}
	switch {
	case err != nil:
		require.Equal(s.t, s.room, next, "a refusal changed the room at %s", s.where)
		return refusalOf(err)
	case next == s.room:
		return "unchanged"
	}
	s.become(next)
	return ""
}

func refusalOf(err error) string {
	if err == nil {
		return ""
	}
	return "refused " + err.Error()
}

func (s *stage) become(next room.Room) {
	if next != s.room && next.Revision() != 0 {
		require.Greater(s.t, next.Revision(), s.room.Revision(), s.where)
		require.Greater(s.t, next.Deadline(), s.at.Now, s.where)
		stored, err := room.Decode(next.Encode())
		require.NoError(s.t, err, s.where)
		require.Equal(s.t, next, stored, s.where)
	}
	for _, l := range next.Letters(&s.room) {
		if p := l.Push; p != nil {
			s.pushes = append(s.pushes, fmt.Sprint(p.Device.Endpoint, " ", p.News, " ", (p.Expires-s.at.Now).Truncate(time.Second)))
			continue
		}
		r := l.Report
		if absent := slices.Index(r.Absent[:], true); absent >= 0 {
			s.reports = append(s.reports, "absent "+protocol.Seat(absent).String())
			continue
		}
		require.Equal(s.t, []any{s.order.Event, room.CodeFor(secretOf("host")), s.order.Round, s.order.Board}, []any{l.To, r.Room, r.Round, r.Board}, s.where)
		if r.Obeyed != 0 {
			require.Equal(s.t, s.order.Edition, r.Obeyed, s.where)
			continue
		}
		s.reports = append(s.reports, strings.TrimSpace(fmt.Sprintf("%s %d-%d %s", cmp.Or(r.Conclusion, "begun"), r.Black, r.White, r.Moves)))
	}
	s.room = next
}

// composeOrder returns the last order with some fields changed. The first is for board 3 of round 2.
func (s *stage) composeOrder(fields []string) *letter.Order {
	o := &s.order
	if o.Event == "" {
		*o = letter.Order{Event: "EVENT0000000", Round: 2, Board: 3, Edition: 1, Size: engine.Size8, Pace: "5+0", Names: [2]string{"Ada", "Bo"}}
		fields = append([]string{"black=host", "white=guest"}, fields...)
	}
	o.Cancelled, o.Reminder = slices.Contains(fields, "cancelled"), slices.Contains(fields, "reminder")
	colours := map[string]int{"white": 1, "whitename": 1}
	for _, field := range fields {
		switch name, value, _ := strings.Cut(field, "="); name {
		case "strangers":
			o.Strangers, o.Names = true, [2]string{}
		case "devices":
			o.Devices = [2]letter.Devices{{{Endpoint: "black"}}, {{Endpoint: "white"}}}
		case "edition":
			o.Edition = s.number(value)
		case "size":
			o.Size = engine.Size(s.number(value))
		case "pace":
			o.Pace = value
		case "start":
			o.Start = protocol.Start(value)
		case "blackname", "whitename":
			o.Names[colours[name]] = value
		case "black", "white":
			if o.Keys[colours[name]] = (secret.Digest{}); value != "-" {
				o.Keys[colours[name]] = secret.DigestOf(secretOf(value))
			}
		}
	}
	return o
}

func (s *stage) check(reply protocol.Reply, expectations []string) {
	fields := map[string]string{}
	for _, field := range strings.Fields(string(reply.Append(nil))) {
		name, value, _ := strings.Cut(field, "=")
		fields[name] = value
	}
	for _, expectation := range expectations {
		name, want, _ := strings.Cut(expectation, "=")
		if d, err := time.ParseDuration(want); err == nil {
			want = strconv.FormatInt(d.Milliseconds(), 10)
		}
		require.Equal(s.t, strings.TrimPrefix(want, "-"), fields[name], "%s at %s", name, s.where)
	}
}

func (s *stage) duration(text string) time.Duration {
	d, err := time.ParseDuration(text)
	require.NoError(s.t, err, s.where)
	return d
}

func (s *stage) number(text string) int {
	n, err := strconv.Atoi(text)
	require.NoError(s.t, err, s.where)
	return n
}

// state rebuilds the position as a page does.
func (s *stage) state() engine.State {
	snapshot := s.room.Snapshot(protocol.Host, s.at.Now)
	game, err := snapshot.Replay()
	require.NoError(s.t, err, s.where)
	return game.State()
}

func (s *stage) nameOf(p engine.Player) string {
	if s.room.Snapshot(protocol.Host, s.at.Now).Player(protocol.Host) == p {
		return "host"
	}
	return "guest"
}

func (s *stage) score() string {
	state := s.state()
	result := "drawn"
	if !state.Over() {
		result = "turn-of " + s.nameOf(state.Player())
	} else if state.Winner() != engine.Nobody {
		result = "won-by " + s.nameOf(state.Winner())
	}
	return fmt.Sprintf("%d %d %s", state.Scores()[0], state.Scores()[1], result)
}
