package server_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/gorilla/websocket"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/relay/internal/client"
	"reversi/relay/internal/limit"
	"reversi/relay/internal/relaytest"
	"reversi/relay/internal/server"
	"reversi/relay/protocol"
)

func TestBadInputIsRefusedWithASnapshotAndLeavesTheRoomAsItWas(t *testing.T) {
	t.Parallel()
	host, guest := start(t).pair(t)
	before := guest.Room
	for message, want := range map[string]protocol.Refusal{
		"dance id=7":                                        protocol.UnknownCommand,
		"move id=7 rev=2":                                   protocol.Malformed,
		"move id=7 rev=2 square=\xff":                       protocol.Malformed,
		"move id=7 rev=2 square=d3":                         protocol.NotYourTurn,
		"size id=7 rev=2 size=6":                            protocol.HostOnly,
		"aid id=7 rev=2 aid=1":                              protocol.HostOnly,
		"create id=7 v=2":                                   protocol.UnsupportedVersion,
		"create id=7 v=1 key=" + client.NewKey():            protocol.AlreadySeated,
		"leave id=7 rev=2 x=" + strings.Repeat("x", 20_000): protocol.TooLarge,
	} {
		require.NoError(t, guest.SendText([]byte(message)))
		assert.Equal(t, protocol.Reply{Verb: protocol.Refused, Reason: want, ID: 7, Snapshot: before}, guest.Next())
	}
	require.NoError(t, guest.Socket.WriteMessage(websocket.BinaryMessage, []byte("leave id=7 rev=2")))
	assert.Equal(t, protocol.Malformed, guest.Next().Reason)

	host.Must(move("d3"))
	assert.Equal(t, before.Revision+1, host.Room.Revision)
}

func TestAMessageOfExactlyTheLimitIsRead(t *testing.T) {
	t.Parallel()
	p := relaytest.Connect(t, start(t).page)
	message := "ping x=" + strings.Repeat("x", limit.Default().MessageSize-len("ping x="))
	require.NoError(t, p.SendText([]byte(message)))
	assert.Equal(t, protocol.Pong, p.Next().Verb)
	require.NoError(t, p.SendText([]byte(message+"x")))
	assert.Equal(t, protocol.TooLarge, p.Next().Reason)
}

func TestAHugeMessageEndsTheConnectionButNotTheGame(t *testing.T) {
	t.Parallel()
	r := start(t)
	host, guest := r.pair(t)
	// The relay may hang up before all of it is sent.
	_ = guest.SendText([]byte("leave id=1 rev=2 x=" + strings.Repeat("x", 1<<20)))
	host.AwaitOpponent(protocol.Absent)
	relaytest.Play(host, guest.Reload(r.page), "d3c3")
}

func TestAVisitorWithoutTheKeyLearnsAndChangesNothing(t *testing.T) {
	t.Parallel()
	r := start(t)
	host, _ := r.pair(t)
	visitor := relaytest.Connect(t, r.page)
	assert.Equal(t, protocol.WrongKey, visitor.Do(command{Verb: protocol.Resume, Code: host.Room.Code}))
	assert.Equal(t, protocol.RoomFull, visitor.Do(join(host.Room.Code)))
	assert.Equal(t, protocol.NoRoom, visitor.Do(join("000000000000")))
	assert.Equal(t, protocol.NotSeated, visitor.Do(move("d3")))
	assert.Zero(t, visitor.Room)

	before := host.Room.Revision
	host.Must(move("d3"))
	assert.Equal(t, before+1, host.Room.Revision)
}

func TestOnlyPagesOfTheSameHostOrANamedOriginMayConnect(t *testing.T) {
	t.Parallel()
	r := start(t, func(c *server.Config) { c.Origins = []string{"https://cdn.example"} })
	for _, origin := range []string{r.page, "https://cdn.example"} {
		relaytest.ConnectWith(t, r.page, http.Header{"Origin": {origin}}).Must(create)
	}
	for _, origin := range []string{
		"https://other.example", "http://cdn.example", "https://cdn.example.other.example", "null", r.page + "0",
	} {
		_, err := client.Dial(r.page, http.Header{"Origin": {origin}})
		assert.Equal(t, client.HandshakeError(http.StatusForbidden), err, origin)
	}
}

func TestAnOriginIsReadAsOperatorsWriteIt(t *testing.T) {
	t.Parallel()
	for written, want := range map[string]string{
		"https://cdn.example":                      "https://cdn.example",
		"HTTPS://CDN.Example:443/games/index.html": "https://cdn.example",
		"http://localhost:8000/":                   "http://localhost:8000",
		"http://[::1]:80":                          "http://[::1]",
		"cdn.example":                              "",
		"*":                                        "",
		"https://*.example":                        "",
		"wss://cdn.example":                        "",
	} {
		origin, err := server.ParseOrigin(written)
		assert.Equal(t, want, origin, written)
		assert.Equal(t, want == "", err != nil, written)
	}
}
