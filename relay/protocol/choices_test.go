package protocol_test

import (
	"maps"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine"
	"reversi/engine/clock"
	"reversi/relay/protocol"
)

const token = "ZZ23456789ABCDEFGHJKMNPQRS"

var blitz = clock.Control{Time: 3 * clock.Minute, Increment: 2 * clock.Second}

// The wire forms of rooms with choices, visitors and watchers join the first ones.
func init() {
	maps.Copy(commands, map[string]protocol.Command{
		"create v=1 key=" + key + " can=timed,watch pace=3+2 start=f5d6 name=Zo%C3%A9%20100%25=": {
			Verb: protocol.Create, Version: 1, Key: key, Can: protocol.CanTimed | protocol.CanWatch, Pace: blitz, Start: "f5d6", Name: "Zoé 100%=",
		},
		"request-seat v=1 key=" + key + " code=" + code: {Verb: protocol.RequestSeat, Version: 1, Key: key, Code: code},
		"peek v=1 code=" + code + " id=4":               {Verb: protocol.Peek, Version: 1, Code: code, ID: 4},
		"quit v=1 key=" + key:                           {Verb: protocol.Quit, Version: 1, Key: key},
		"watch v=1 token=" + token:                      {Verb: protocol.Watch, Version: 1, Token: token},
		"unwatch token=" + token:                        {Verb: protocol.Unwatch, Token: token},
		"admit id=1 rev=2 request=3":                    {Verb: protocol.Admit, ID: 1, Revision: 2, Request: 3},
		"deny id=1 rev=2 request=3":                     {Verb: protocol.Deny, ID: 1, Revision: 2, Request: 3},
		"resign id=1 rev=2":                             {Verb: protocol.Resign, ID: 1, Revision: 2},
		"move id=1 rev=2 square=d3 spent=2000":          {Verb: protocol.Move, ID: 1, Revision: 2, Square: "d3", Spent: 2000 * protocol.Millisecond},
	})
	maps.Copy(replies, map[string]protocol.Reply{
		"left id=2":                             {Verb: protocol.Left, ID: 2},
		"refused reason=no-room token=" + token: {Verb: protocol.Refused, Reason: protocol.NoRoom, Snapshot: protocol.Snapshot{Token: token}},
		"preview rev=4 you=guest claim=1 first=host size=6 yourturn=1 seatrequest=2 seatoutcome=open seatname=Bo seatleft=1000": {
			Verb: protocol.Preview,
			Snapshot: protocol.Snapshot{
				Revision: 4, You: protocol.Guest, Claim: 1, Size: 6, YourTurn: true,
				SeatRequest: protocol.SeatRequest{ID: 2, Outcome: protocol.Open, Name: "Bo", Left: 1000 * protocol.Millisecond},
			},
		},
		"view rev=4 first=host size=8 hostname=Al guestname=Bo host=present guest=absent start=f5 token=" + token + " watchers=3" +
			" pace=3+2 hostclock=1000 guestclock=2000 running=guest pause=3000 ending=time winner=guest" +
			" hosttimewins=1 guesttimewins=2 hostresignwins=3 guestresignwins=4": {
			Verb: protocol.View,
			Snapshot: protocol.Snapshot{
				Revision: 4, Size: 8, Names: [2]string{"Al", "Bo"}, Seats: [2]protocol.Presence{protocol.Present, protocol.Absent},
				Start: "f5", Token: token, Watchers: 3, Pace: blitz, Clocks: [2]protocol.Duration{1000 * protocol.Millisecond, 2000 * protocol.Millisecond},
				Running: true, Turn: protocol.Guest, Pause: 3000 * protocol.Millisecond, Ending: engine.OutOfTime, Winner: protocol.Guest,
				WinsOnTime: [2]int{1, 2}, WinsByResignation: [2]int{3, 4},
			},
		},
	})
}

func TestABadChoiceIsRefusedByName(t *testing.T) {
	for field, want := range map[string]protocol.Refusal{
		"pace=blitz":                      protocol.BadPace,
		"pace=2d":                         protocol.BadPace,
		"name=" + strings.Repeat("é", 25): protocol.NameTooLong,
		"name=%FF":                        protocol.Malformed,
		"name=%4":                         protocol.Malformed,
		"name=%zz":                        protocol.Malformed,
	} {
		_, err := protocol.ParseCommand("create v=1 key=" + key + " " + field)
		assert.Equal(t, want, err, field)
	}
}

func TestAFeatureOfALaterClientIsSkipped(t *testing.T) {
	parsed, err := protocol.ParseCommand("create v=1 key=" + key + " can=chat,slow")
	require.NoError(t, err)
	assert.Equal(t, protocol.CanSlow, parsed.Can)
}

func TestANameIsOneLineThatTurnsNoOtherTextRound(t *testing.T) {
	for typed, want := range map[string]string{
		"  Anne \t Marie\r\n":   "Anne Marie",
		"\u202eeve\u2066\x00":   "eve",
		"a\u2028b\u0085c":       "a b c",
		`<b>"x"</b> rev=9`:      `<b>"x"</b> rev=9`,
		"علی\u200cرضا":          "علی\u200cرضا",
		strings.Repeat("🙂", 24): strings.Repeat("🙂", 24),
	} {
		sent := protocol.Command{Verb: protocol.Create, Version: 1, Key: key, Name: typed}
		parsed, err := protocol.ParseCommand(string(sent.Append(nil)))
		require.NoError(t, err, typed)
		assert.Equal(t, want, parsed.Name)
	}
}

func TestASnapshotReplaysFromItsStart(t *testing.T) {
	opening, err := engine.Replay(6, "c2b2a2")
	require.NoError(t, err)
	want, err := opening.PlayTranscript("e3")
	require.NoError(t, err)
	for start, imposed := range map[protocol.Start]int{protocol.StartAfter("c2b2a2"): 3, protocol.StartAt(opening.State()): 0} {
		game, err := protocol.Snapshot{Size: 6, Start: start, Moves: "e3"}.Replay()
		require.NoError(t, err)
		assert.Equal(t, want.State().Board(), game.State().Board())
		assert.Equal(t, imposed, start.Imposed())
		assert.Equal(t, imposed+1, game.Len())
	}
}

func TestAnImpossibleStartIsRefused(t *testing.T) {
	cells := "XO" + strings.Repeat("-", 62)
	_, err := protocol.Start(cells + "X").Game(8)
	require.NoError(t, err)
	for _, start := range []string{
		"a1", "f5d", "e6f4e3f6g5d6e7f5c5", "X", cells, cells + "-", cells + "XX", cells[:36] + "X", cells[:63] + "?X", "XX" + cells[2:] + "O",
	} {
		_, err := protocol.Start(start).Game(8)
		assert.Equal(t, protocol.BadStart, err, start)
	}
}

func TestAForfeitPrevailsOverTheBoard(t *testing.T) {
	game, err := engine.Replay(8, "e6f4e3f6g5d6e7f5c5")
	require.NoError(t, err)
	assert.Equal(t, engine.Outcome{Winner: engine.Black, Ending: engine.OnBoard}, protocol.Snapshot{}.Outcome(game.State()))
	resigned := protocol.Snapshot{First: protocol.Guest, Ending: engine.Resignation, Winner: protocol.Host}
	assert.Equal(t, engine.Outcome{Winner: engine.White, Ending: engine.Resignation}, resigned.Outcome(game.Prefix(8).State()))
}

func TestAPageRunsTheClockFromWhenTheSnapshotCame(t *testing.T) {
	c := protocol.Snapshot{
		First: protocol.Guest, Pace: blitz, Clocks: [2]protocol.Duration{9000 * protocol.Millisecond, 5000 * protocol.Millisecond},
		Running: true, Turn: protocol.Host, Pause: 1000 * protocol.Millisecond,
	}.Clock(100 * clock.Second)
	assert.Equal(t, 6*clock.Second, c.Left(engine.White, 104*clock.Second))
	assert.Equal(t, 5*clock.Second, c.Left(engine.Black, 104*clock.Second))
}
