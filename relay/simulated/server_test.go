package simulated_test

import (
	"context"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/gorilla/websocket"
	"github.com/stretchr/testify/require"

	"reversi/relay/internal/client"
	"reversi/relay/internal/limit"
	"reversi/relay/internal/relaytest"
	"reversi/relay/internal/room"
	"reversi/relay/internal/server"
	"reversi/relay/internal/store"
	"reversi/relay/protocol"
	"reversi/relay/simulated"
)

// twin is one client's connection to each relay.
type twin struct {
	served    *client.Conn
	simulated *simulated.Conn
}

// comparison plays the same commands against the server and the simulated relay.
type comparison struct {
	t        *testing.T
	random   *rand.Rand
	page     string
	relay    *simulated.Relay
	twins    [4]*twin
	keys     [5]string
	played   []string
	observer *client.Conn
	// seen counts the kinds of reply, so that the test cannot pass on refusals alone.
	seen map[string]int
}

func TestTheSimulatedRelayRepliesAsTheServerDoes(t *testing.T) {
	// No deadline may pass while the server's real clock runs.
	delays := room.DefaultDelays()
	delays.RequestCooldown, delays.RequestTimeout, delays.HandoverHold = time.Hour, time.Hour, time.Hour
	limits := limit.Default()
	limits.MessageRate, limits.AddressRate, limits.AddressWrongCodes = 1e6, 1e6, 1e6
	s, err := server.New(server.Config{
		Store: store.NewMemory(), Page: http.NotFoundHandler(), Log: slog.New(slog.DiscardHandler),
		Delays: delays, Limits: limits, PingInterval: time.Hour, SilenceLimit: time.Hour,
	})
	require.NoError(t, err)
	web := httptest.NewServer(s)
	defer web.Close()
	defer func() { require.NoError(t, s.Stop(context.Background())) }()

	observer, err := client.Dial(web.URL, nil)
	require.NoError(t, err)
	defer observer.Close()

	seen := map[string]int{}
	for seed := range uint64(60) {
		c := comparison{t: t, random: rand.New(rand.NewPCG(seed, 0)), page: web.URL, relay: simulated.New(), observer: observer, seen: seen}
		c.relay.SetDelays(delays)
		c.relay.Applied = func(_ string, _ protocol.Seat, cmd protocol.Command) { seen[fmt.Sprint(cmd.Verb, " ", cmd.Keyed())]++ }
		for i := range c.keys {
			c.keys[i] = fmt.Sprintf("%013d%013d", seed, i)
		}
		for range 120 {
			c.step()
		}
		for _, client := range c.twins {
			if client != nil {
				client.served.Close()
			}
		}
	}
	for _, kind := range []string{
		"move false", "move true", "rekey false", "rekey true", "accept false", "resign true", "leave false", "quit false", "admit false",
		"close 1000", "close 1012", "refused reason=moved", "refused reason=replaced", "refused reason=stale", "refused reason=already-seated",
	} {
		require.NotZero(t, seen[kind], "no seed came to %q", kind)
	}
}

func pick[T any](c *comparison, among ...T) T { return among[c.random.IntN(len(among))] }

func (c *comparison) code() string { return room.CodeFor(c.keys[0]) }

func (c *comparison) step() {
	i := c.random.IntN(len(c.twins))
	switch {
	case c.twins[i] == nil:
		c.twins[i] = c.connect()
		c.send(i, c.opening())
	case c.random.IntN(12) == 0:
		c.drop(i)
	case c.random.IntN(8) == 0:
		c.send(i, c.opening())
	default:
		c.send(i, c.command())
	}
	// The sender's answer shows that the command has begun, and a peek waits for its end.
	c.compare(i)
	c.peek()
	for other := range c.twins {
		c.compare(other)
	}
}

func (c *comparison) connect() *twin {
	served, err := client.Dial(c.page, nil)
	require.NoError(c.t, err)
	return &twin{served, c.relay.Connect()}
}

func (c *comparison) opening() string {
	fields := "v=1 can=timed,slow,start" + pick(c, "", ",watch") + pick(c, "", "", " claim=1", " claim=2")
	if c.relay.Room(c.code(), protocol.Host).Revision == 0 && c.random.IntN(4) > 0 {
		return fmt.Sprintf("create %s key=%s size=6 pace=%s", fields, c.keys[0], pick(c, "casual", "1d", "1d", "60+0"))
	}
	verb := pick(c, "join", "join", "resume", "request-seat", "takeover", "peek")
	return fmt.Sprintf("%s %s key=%s code=%s ticket=%s", verb, fields, pick(c, c.keys[:]...), c.code(), c.keys[4])
}

func (c *comparison) command() string {
	state := c.relay.Room(c.code(), pick(c, protocol.Host, protocol.Guest))
	square := "a1"
	if game, err := state.Replay(); err == nil && !game.State().Over() {
		square = state.Size.Square(pick(c, game.State().LegalMoves(game.State().Player())...))
	}
	request, seatRequest := fmt.Sprint(" request=", state.Request.ID), fmt.Sprint(" request=", state.SeatRequest.ID)
	verb := pick(c, "move square="+square, "move square="+square, "move square="+square, "ask kind=undo", "ask kind=new", "aid aid=1",
		"accept"+request, "decline"+request, "admit"+seatRequest, "handover ticket="+c.keys[4], "rekey ticket="+pick(c, c.keys[:]...))
	keyed := fmt.Sprintf(" v=1 key=%s code=%s", pick(c, c.keys[:]...), c.code())
	if c.random.IntN(25) == 0 {
		verb = pick(c, "resign", "resign", "leave", "quit", "dance")
	}
	return fmt.Sprintf("%s id=%d rev=%d%s", verb, state.Ack+pick[int64](c, 0, 1, 1, 5), state.Revision-pick[int64](c, 0, 0, 0, 2), pick(c, "", keyed))
}

func (c *comparison) send(i int, message string) {
	c.played = append(c.played, fmt.Sprint(i, ": ", message))
	require.NoError(c.t, c.twins[i].served.SendText([]byte(message)))
	c.twins[i].simulated.Send(message)
}

// drop waits until the server has noticed, which it does in its own time.
func (c *comparison) drop(i int) {
	c.played = append(c.played, fmt.Sprint(i, " drops"))
	c.twins[i].served.Close()
	c.twins[i].simulated.Close()
	c.twins[i] = nil
	for deadline := time.Now().Add(relaytest.Patience); c.peek() < c.relay.Room(c.code(), protocol.Host).Revision; {
		require.True(c.t, time.Now().Before(deadline), "the server changed nothing after %q", c.played)
	}
}

// peek returns the room's revision on the server, or zero if there is no room.
func (c *comparison) peek() int64 {
	require.NoError(c.t, c.observer.Send(protocol.Command{Verb: protocol.Peek, Version: protocol.Version, Code: c.code()}))
	reply, err := c.observer.Receive()
	require.NoError(c.t, err)
	return reply.Snapshot.Revision
}

// Times and tokens differ in value, but must be there in both or in neither.
var varying = regexp.MustCompile(`\b(hold|left|seatleft|cooldown|handover|hostclock|guestclock|token)=\w+`)

func (c *comparison) compare(i int) {
	client := c.twins[i]
	if client == nil {
		return
	}
	var want, got []string
	_ = client.served.SendText([]byte("ping")) // a connection that has ended says so below
	_ = client.served.Socket.SetReadDeadline(time.Now().Add(relaytest.Patience))
	for {
		_, message, err := client.served.Socket.ReadMessage()
		if err != nil {
			var closed *websocket.CloseError
			require.ErrorAs(c.t, err, &closed)
			want = append(want, fmt.Sprint("close ", closed.Code))
		}
		if err != nil || string(message) == "pong" {
			break
		}
		want = append(want, varying.ReplaceAllString(string(message), "$1"))
	}
	for message, ok := client.simulated.Receive(); ok; message, ok = client.simulated.Receive() {
		got = append(got, varying.ReplaceAllString(message, "$1"))
	}
	if code := client.simulated.CloseCode(); code != 0 {
		got = append(got, fmt.Sprint("close ", code))
		client.served.Close()
		c.twins[i] = nil
	}
	require.Equal(c.t, want, got, "connection %d, after\n%s", i, strings.Join(c.played, "\n"))
	for _, reply := range got {
		c.seen[strings.Join(strings.Fields(reply + " -")[:2], " ")]++
	}
}
