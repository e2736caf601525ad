package protocol_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine"
	"reversi/relay/protocol"
)

const (
	key    = "0123456789ABCDEFGHJKMNPQRS"
	ticket = "TVWXYZ0123456789ABCDEFGHJK"
	code   = "7K3M9QX2B0T1"
)

// These are the wire forms that released pages use. None may ever change.
var commands = map[string]protocol.Command{
	"ping": {Verb: protocol.Ping},
	"pong": {Verb: protocol.Pong},
	"create v=1 key=" + key + " size=6 aid=1":              {Verb: protocol.Create, Version: 1, Key: key, Size: 6, Aid: true},
	"join v=1 key=" + key + " code=" + code:                {Verb: protocol.Join, Version: 1, Key: key, Code: code},
	"resume v=1 key=" + key + " code=" + code + " claim=2": {Verb: protocol.Resume, Version: 1, Key: key, Code: code, Claim: 2},
	"move id=1 rev=2 square=d3":                            {Verb: protocol.Move, ID: 1, Revision: 2, Square: "d3"},
	"size id=1 rev=2 size=6":                               {Verb: protocol.SetSize, ID: 1, Revision: 2, Size: 6},
	"aid id=1 rev=2":                                       {Verb: protocol.SetAid, ID: 1, Revision: 2},
	"ask id=1 rev=2 kind=undo":                             {Verb: protocol.Ask, ID: 1, Revision: 2, Kind: protocol.Undo},
	"ask id=1 rev=2 size=8 kind=new":                       {Verb: protocol.Ask, ID: 1, Revision: 2, Kind: protocol.NewGame, Size: 8},
	"accept id=1 rev=2 request=3":                          {Verb: protocol.Accept, ID: 1, Revision: 2, Request: 3},
	"decline id=1 rev=2 request=3":                         {Verb: protocol.Decline, ID: 1, Revision: 2, Request: 3},
	"withdraw id=1 rev=2 request=3":                        {Verb: protocol.Withdraw, ID: 1, Revision: 2, Request: 3},
	"leave id=1 rev=2":                                     {Verb: protocol.Leave, ID: 1, Revision: 2},

	"ask id=1 rev=2 kind=undo mine=1":      {Verb: protocol.Ask, ID: 1, Revision: 2, Kind: protocol.Undo, Mine: true},
	"handover id=1 rev=2 ticket=" + ticket: {Verb: protocol.Handover, ID: 1, Revision: 2, Ticket: ticket},
	"rekey id=1 rev=2 ticket=" + ticket:    {Verb: protocol.Rekey, ID: 1, Revision: 2, Ticket: ticket},
	"move v=1 key=" + key + " code=" + code + " id=1 rev=2 square=d3": {
		Verb: protocol.Move, Version: 1, Key: key, Code: code, ID: 1, Revision: 2, Square: "d3",
	},
	"takeover v=1 key=" + key + " code=" + code + " ticket=" + ticket: {
		Verb: protocol.Takeover, Version: 1, Key: key, Code: code, Ticket: ticket,
	},
}

var replies = map[string]protocol.Reply{
	"room rev=1 you=host first=host size=8 hostwins=3 guestwins=2 draws=1 handover=9000": {
		Verb:     protocol.Room,
		Snapshot: protocol.Snapshot{Revision: 1, Size: 8, Wins: [2]int{3, 2}, Draws: 1, Handover: 9000 * protocol.Millisecond},
	},
	"ping":                          {Verb: protocol.Ping},
	"refused reason=too-fast id=12": {Verb: protocol.Refused, Reason: protocol.TooFast, ID: 12},
	"room rev=9 code=" + code + " you=guest claim=1 ack=4 game=2 first=guest size=8 locked=1 aid=1 moves=d3c3" +
		" opponent=absent hold=1500 cooldown=2000 closed=idle" +
		" request=3 kind=new by=guest outcome=open discs=1 newsize=6 left=60000": {
		Verb: protocol.Room,
		Snapshot: protocol.Snapshot{
			Revision: 9, Code: code, You: protocol.Guest, Claim: 1, Ack: 4, Game: 2, First: protocol.Guest, Size: 8,
			SizeLocked: true, Aid: true, Moves: "d3c3", Opponent: protocol.Absent, Hold: 1500 * protocol.Millisecond,
			Cooldown: 2000 * protocol.Millisecond, Closed: protocol.Idle,
			Request: protocol.Request{
				ID: 3, Kind: protocol.NewGame, By: protocol.Guest, Outcome: protocol.Open, Discs: 1, Size: 6, Left: 60000 * protocol.Millisecond,
			},
		},
	},
}

func TestCommandsKeepTheirWireForm(t *testing.T) {
	for wire, command := range commands {
		assert.Equal(t, wire, string(command.Append(nil)))
		for _, message := range []string{wire, wire + " later=field"} {
			parsed, err := protocol.ParseCommand(message)
			require.NoError(t, err, message)
			assert.Equal(t, command, parsed)
		}
	}
}

func TestRepliesKeepTheirWireForm(t *testing.T) {
	for wire, reply := range replies {
		assert.Equal(t, wire, string(reply.Append(nil)))
		for _, message := range []string{wire, wire + " later=field"} {
			parsed, err := protocol.ParseReply(message)
			require.NoError(t, err, message)
			assert.Equal(t, reply, parsed)
		}
	}
}

func TestABadCommandIsRefusedByName(t *testing.T) {
	for message, want := range map[string]protocol.Refusal{
		"":                                    protocol.UnknownCommand,
		"dance id=1 rev=1":                    protocol.UnknownCommand,
		`{"move":"d3"}`:                       protocol.UnknownCommand,
		"room rev=1":                          protocol.UnknownCommand,
		"create v=2":                          protocol.UnsupportedVersion,
		"create key=" + key:                   protocol.Malformed,
		"create v=1 key=short":                protocol.Malformed,
		"join v=1 key=" + key:                 protocol.Malformed,
		"move d3":                             protocol.Malformed,
		"move id=1 square=d3":                 protocol.Malformed,
		"move rev=1 square=d3":                protocol.Malformed,
		"move id=1 rev=1":                     protocol.Malformed,
		"leave id=-1 rev=1":                   protocol.Malformed,
		"leave id=1  rev=1":                   protocol.Malformed,
		"accept id=1 rev=1":                   protocol.Malformed,
		"aid id=1 rev=1 aid=on":               protocol.Malformed,
		"size id=1 rev=1 size=7":              protocol.Malformed,
		"ask id=1 rev=1 kind=draw":            protocol.Malformed,
		"leave id=9007199254740992 rev=1":     protocol.Malformed,
		"leave id=18446744073709551617 rev=1": protocol.Malformed,

		"rekey id=1 rev=1":                                             protocol.Malformed,
		"resign v=1 id=1 rev=1 key=" + key:                             protocol.Malformed,
		"resign id=1 rev=1 key=" + key + " code=" + code:               protocol.Malformed,
		"resign v=2 id=1 rev=1 key=" + key + " code=" + code:           protocol.UnsupportedVersion,
		"handover id=1 rev=1 ticket=short":                             protocol.Malformed,
		"takeover v=1 key=" + key + " code=" + code:                    protocol.Malformed,
		"takeover v=1 key=" + key + " code=" + code + " ticket=" + key: protocol.Malformed,
	} {
		_, err := protocol.ParseCommand(message)
		assert.Equal(t, want, err, message)
	}
}

func TestABadCommandStillTellsItsID(t *testing.T) {
	parsed, err := protocol.ParseCommand("move square=d33 id=7 rev=1")
	require.Error(t, err)
	assert.Equal(t, protocol.Command{ID: 7}, parsed)
}

func TestABadReplyIsNotBelieved(t *testing.T) {
	for message, want := range map[string]protocol.Refusal{
		"chat text=hello":             protocol.UnknownCommand,
		"room":                        protocol.Malformed,
		"room rev=1":                  protocol.Malformed,
		"room rev=1 size=8 you=third": protocol.Malformed,
		"refused id=1":                protocol.Malformed,
	} {
		_, err := protocol.ParseReply(message)
		assert.Equal(t, want, err, message)
	}
}

func TestTimeStillLeftNeverReadsAsNone(t *testing.T) {
	reply := protocol.Reply{Verb: protocol.Room, Snapshot: protocol.Snapshot{Revision: 1, Size: 8, Hold: 1}}
	assert.Contains(t, string(reply.Append(nil)), " hold=1")
}

func TestWhoeverStartsPlaysBlack(t *testing.T) {
	snapshot := protocol.Snapshot{First: protocol.Guest}
	assert.Equal(t, engine.Black, snapshot.Player(protocol.Guest))
	assert.Equal(t, engine.White, snapshot.Player(protocol.Host))
}

func TestACodeIsFoundAsPeopleTypeAndPasteIt(t *testing.T) {
	for _, typed := range []string{
		code, "7k3m-9qx2-b0t1", " 7K3M 9QX2 B0T1\n", "7K3M\u20139QX2\u00a0BOTl", "7k3m9qx2bOti",
		"https://example.org/games/?lang=fr#room=" + code,
		"Join me: https://example.org/#room=7K3M-9QX2-B0T1, now!",
		`"7K3M-9QX2-B0T1"`, "'7K3M-9QX2-B0T1'", "“7K3M-9QX2-B0T1”.", "«\u202f7K3M-9QX2-B0T1\u202f»\u00a0!", "„7K3M-9QX2-B0T1“",
		"7K3M-9QX2-B0T1.", "(7K3M-9QX2-B0T1),", "[7K3M-9QX2-B0T1]", "<7K3M-9QX2-B0T1>", "`7K3M-9QX2-B0T1`", "*7K3M-9QX2-B0T1*…",
		"«https://example.org/#room=" + code + "».",
	} {
		found, ok := protocol.ParseCode(typed)
		assert.True(t, ok, typed)
		assert.Equal(t, code, found, typed)
	}
}

func TestADamagedCodeIsNotGuessedAt(t *testing.T) {
	for _, typed := range []string{"", code[1:], code + "A", `"` + code[1:] + `."`, code + ".A", "7K3M9QX2B0TU", "7K3M9QX2B0Té", "https://example.org/#room=7K3M"} {
		_, ok := protocol.ParseCode(typed)
		assert.False(t, ok, typed)
	}
}

func FuzzCommand(f *testing.F) {
	for wire := range commands {
		f.Add(wire)
	}
	f.Fuzz(func(t *testing.T, message string) {
		command, err := protocol.ParseCommand(message)
		if err != nil {
			require.ErrorAs(t, err, new(protocol.Refusal))
			return
		}
		again, err := protocol.ParseCommand(string(command.Append(nil)))
		require.NoError(t, err)
		require.Equal(t, command, again)
	})
}

func FuzzReply(f *testing.F) {
	for wire := range replies {
		f.Add(wire)
	}
	f.Fuzz(func(t *testing.T, message string) {
		reply, err := protocol.ParseReply(message)
		if err != nil {
			return
		}
		// Fields without their revision or request are not written back.
		wire := string(reply.Append(nil))
		again, err := protocol.ParseReply(wire)
		require.NoError(t, err)
		require.Equal(t, wire, string(again.Append(nil)))
	})
}

func FuzzCode(f *testing.F) {
	f.Add("https://example.org/#room=7k3m-9qx2-b0t1 ")
	f.Fuzz(func(t *testing.T, typed string) {
		if found, ok := protocol.ParseCode(typed); ok {
			_, err := protocol.ParseCommand("join v=1 key=" + key + " code=" + found)
			require.NoError(t, err)
		}
	})
}
