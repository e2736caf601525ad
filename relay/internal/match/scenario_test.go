package match_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"reversi/engine"
	"reversi/engine/clock"
	"reversi/relay/internal/match"
	"reversi/relay/protocol"
)

// testdata/rooms/README.md describes the language of the scenarios.
func TestScenarios(t *testing.T) {
	files, err := filepath.Glob("../../../testdata/rooms/matches/*.txt")
	require.NoError(t, err)
	require.NotEmpty(t, files)
	for _, file := range files {
		t.Run(strings.TrimSuffix(filepath.Base(file), ".txt"), func(t *testing.T) {
			text, err := os.ReadFile(file)
			require.NoError(t, err)
			s := &stage{t: t, now: time.Hour}
			for number, line := range strings.Split(string(text), "\n") {
				if line != "" && !strings.HasPrefix(line, "#") {
					action, want, _ := strings.Cut(line, " => ")
					got := s.perform(append(strings.Fields(action), "", ""))
					require.Equal(t, want, got, "line %d: %s", number+1, line)
				}
			}
		})
	}
}

type stage struct {
	t     *testing.T
	match match.Match
	now   time.Duration
}

var (
	players = map[string]engine.Player{"black": engine.Black, "white": engine.White}
	colours = map[engine.Player]string{engine.Black: "black", engine.White: "white", engine.Nobody: "nobody"}
)

func (s *stage) perform(words []string) (answer string) {
	switch words[0] {
	case "new":
		pace, ok := clock.ParseControl(words[1])
		require.True(s.t, ok, words[1])
		m, err := match.New(engine.Size8, protocol.Start(words[2]), pace)
		require.NoError(s.t, err)
		s.match = m.Begin(s.now)
	case "play":
		for moves := words[1]; moves != "" && answer == ""; moves = moves[2:] {
			answer = s.become(s.match.Play(match.Move{Player: s.match.Turn(), Square: moves[:2]}, s.now))
		}
	case "wait":
		s.now += s.duration(words[1])
		s.match = s.match.Advance(s.now)
	case "outage":
		from := s.now
		s.now += s.duration(words[1])
		s.match = s.match.Pause(from, s.now).Advance(s.now)
	case "clocks":
		left := func(p engine.Player) time.Duration {
			return time.Duration(s.match.Clock.Left(p, clock.Duration(s.now)))
		}
		return fmt.Sprint(left(engine.Black), left(engine.White))
	case "state":
		if outcome := s.match.Outcome(); outcome.Over() {
			return colours[outcome.Winner] + " wins by " + string(outcome.Ending)
		}
		return colours[s.match.Turn()] + " to move"
	default:
		return s.act(players[words[0]], words[1], words[2])
	}
	return answer
}

func (s *stage) act(p engine.Player, action, spent string) string {
	switch action {
	case "resigns":
		return s.become(s.match.Resign(p, s.now))
	case "takes-back":
		discs := s.match.Undoable(p, true)
		s.match = s.match.Undo(discs, s.now)
		return fmt.Sprint(discs)
	}
	return s.become(s.match.Play(match.Move{Player: p, Square: action, Spent: s.duration("0" + spent), RoundTrip: time.Second}, s.now))
}

func (s *stage) become(next match.Match, err error) string {
	if err != nil {
		require.Equal(s.t, s.match, next, "a refusal changed the match")
		return err.Error()
	}
	s.match = next
	return ""
}

func (s *stage) duration(text string) time.Duration {
	d, err := time.ParseDuration(text)
	require.NoError(s.t, err)
	return d
}
