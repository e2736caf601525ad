package server_test

import (
	"math/rand/v2"
	"net/http"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine"
	"reversi/engine/clock"
	"reversi/relay/internal/client"
	"reversi/relay/internal/relaytest"
	"reversi/relay/internal/room"
	"reversi/relay/protocol"
)

var oneDay = clock.Control{Time: clock.Day, PerMove: true}

func calling(service *relaytest.PushService) func(*config) {
	return func(c *config) { c.Push = service.Config() }
}

// subscription sends one command about notifications, on a connection of its own.
func subscription(t testing.TB, page string, verb protocol.Verb, code, key string, s protocol.Subscription) protocol.Reply {
	p := relaytest.Connect(t, page)
	defer p.Close()
	require.NoError(t, p.Send(command{Verb: verb, Version: protocol.Version, Code: code, Key: key, Push: &s}))
	return p.Next()
}

// slowGame returns the host of a slow room, whose guest has subscribed and gone.
func slowGame(t testing.TB, page string, device *relaytest.Device) (host, guest *relaytest.Player) {
	host, guest = relaytest.Connect(t, page), relaytest.Connect(t, page)
	host.Must(command{Verb: protocol.Create, Pace: oneDay, Name: "Zoé"})
	guest.Must(command{Verb: protocol.Join, Code: host.Room.Code, Can: relaytest.Everything})
	require.Equal(t, protocol.PushDone, subscription(t, page, protocol.PushOn, host.Room.Code, guest.Key, device.Subscription).Verb)
	guest.Close()
	host.AwaitOpponent(protocol.Absent)
	return host, guest
}

func TestAnAbsentPlayerIsToldOfTheirTurnUntilTheyTurnItOff(t *testing.T) {
	t.Parallel()
	service := relaytest.StartPushService(t)
	r, device := start(t, calling(service)), service.NewDevice("fr")
	host, guest := slowGame(t, r.page, device)
	host.Must(move("d3"))
	got := device.Await(1)
	assert.JSONEq(t, `{"news":"turn","room":"`+host.Room.Code+`","opponent":"Zoé","lang":"fr"}`, got.Text)
	assert.Equal(t, subscription(t, r.page, protocol.PushKey, "", "", protocol.Subscription{}).PublicKey, got.Signer)

	off := subscription(t, r.page, protocol.PushOff, host.Room.Code, guest.Key, protocol.Subscription{Endpoint: device.Endpoint})
	require.Equal(t, protocol.PushDone, off.Verb)
	host.Must(askUndo)
	relaytest.AwaitMetric(t, r.page, "reversi_outbox_letters", 0)
	assert.Len(t, device.Got(), 1)
}

func TestAPageThatHasShownTheMoveStopsItsNotification(t *testing.T) {
	t.Parallel()
	service := relaytest.StartPushService(t)
	r, device := start(t, calling(service)), service.NewDevice("en")
	host, guest := slowGame(t, r.page, device)
	guest = guest.Reload(r.page)
	host.CatchUp(guest)
	host.Must(move("d3"))
	guest.Await(func(s protocol.Snapshot) bool { return s.Untold })
	require.NoError(t, guest.Send(command{Verb: protocol.Seen, Revision: guest.Room.Revision}))
	guest.Await(func(s protocol.Snapshot) bool { return !s.Untold })
	relaytest.AwaitMetric(t, r.page, "reversi_outbox_letters", 0)
	assert.Empty(t, device.Got())
}

func TestASubscriptionThatHasEndedIsDeletedAndOneThatMustWaitIsTriedAgain(t *testing.T) {
	t.Parallel()
	service := relaytest.StartPushService(t)
	r, ended, busy := start(t, calling(service)), service.NewDevice("en"), service.NewDevice("en")
	var refusals atomic.Int64
	var asked atomic.Pointer[time.Time]
	service.Intercept(func(w http.ResponseWriter, r *http.Request) bool {
		switch {
		case strings.HasSuffix(ended.Endpoint, r.URL.Path):
			refusals.Add(1)
			w.WriteHeader(http.StatusGone)
		case asked.CompareAndSwap(nil, new(time.Now())):
			w.Header().Set("Retry-After", "6")
			w.WriteHeader(http.StatusTooManyRequests)
		default:
			return false
		}
		return true
	})
	host, guest := slowGame(t, r.page, ended)
	subscription(t, r.page, protocol.PushOn, host.Room.Code, guest.Key, busy.Subscription)
	host.Must(move("d3"))
	busy.Await(1)
	assert.Greater(t, time.Since(*asked.Load()), 5*time.Second)
	relaytest.AwaitMetric(t, r.page, "reversi_outbox_letters", 0)

	before := refusals.Load()
	host.Must(askUndo)
	assert.Equal(t, protocol.NewRequest, busy.Await(2).News)
	relaytest.AwaitMetric(t, r.page, "reversi_outbox_letters", 0)
	assert.Equal(t, before, refusals.Load())
}

func TestABadSubscriptionOrAFloodHarmsNoGame(t *testing.T) {
	t.Parallel()
	service := relaytest.StartPushService(t)
	r, device := start(t, calling(service)), service.NewDevice("en")
	host, _ := slowGame(t, r.page, device)
	casual, _ := r.pair(t)
	try := func(p *relaytest.Player, key string, change func(*protocol.Subscription)) protocol.Refusal {
		s := device.Subscription
		change(&s)
		return subscription(t, r.page, protocol.PushOn, p.Room.Code, key, s).Reason
	}
	same := func(*protocol.Subscription) {}
	assert.Equal(t, protocol.BadSubscription, try(host, host.Key, func(s *protocol.Subscription) { s.Auth = "short" }))
	assert.Equal(t, protocol.UnknownPushService, try(host, host.Key, func(s *protocol.Subscription) { s.Endpoint = "https://push.invalid/a" }))
	assert.Equal(t, protocol.TooLarge, try(host, host.Key, func(s *protocol.Subscription) { s.Endpoint += strings.Repeat("a", 2000) }))
	assert.Empty(t, try(host, host.Key, func(s *protocol.Subscription) { s.Endpoint += strings.Repeat("a", 1200) }))
	assert.Equal(t, protocol.WrongKey, try(host, client.NewKey(), same))
	assert.Equal(t, protocol.WrongPace, try(casual, casual.Key, same))

	for reply := (protocol.Reply{}); reply.Reason != protocol.TooFast; reply = hear(host) {
		require.NoError(t, host.Send(command{Verb: protocol.PushOn, Version: protocol.Version, Code: host.Room.Code, Key: host.Key, Push: &device.Subscription}))
	}
	host.Must(move("d3"))
}

func TestAnEventTellsOfItsRounds(t *testing.T) {
	t.Parallel()
	service := relaytest.StartPushService(t)
	r := start(t, calling(service))
	for _, overTheBoard := range []bool{true, false} {
		settings := protocol.Settings{Name: "Season", System: protocol.RoundRobin, Size: engine.Size8, OverTheBoard: overTheBoard}
		if !overTheBoard {
			settings.Pace = oneDay
		}
		organiser := relaytest.Organise(t, r.page, settings)
		var devices []*relaytest.Device
		for _, name := range []string{"Ann", "Bo", "Cy"} {
			device := service.NewDevice("en")
			device.OfEvent, devices = true, append(devices, device)
			player := relaytest.Enter(t, r.page, organiser.Code, name)
			require.Empty(t, subscription(t, r.page, protocol.PushOn, organiser.Code, player.Key, device.Subscription).Reason)
		}
		organiser.Order(protocol.StartRound, args{Round: 1})
		round := organiser.Event.Rounds[0]
		black, white := round.Boards[0].Black, round.Boards[0].White
		for player, opponent := range map[int]string{black: organiser.Event.Roster[white-1].Name, round.Byes[0]: ""} {
			got := devices[player-1].Await(1)
			assert.Equal(t, []any{protocol.NewRound, organiser.Code, 1, opponent}, []any{got.News, got.Event, got.Round, got.Opponent})
		}
	}
}

func TestEveryTurnIsToldThroughKills(t *testing.T) {
	t.Parallel()
	sideBySide(t, 16, func(t *testing.T, seed uint64) {
		service := relaytest.StartPushService(t)
		c := newCluster(t, seed, filepath.Join(t.TempDir(), "rooms.db"), 1, calling(service))
		c.odds = 8
		keys, devices := [2]string{client.NewKey(), client.NewKey()}, [2]*relaytest.Device{service.NewDevice("en"), service.NewDevice("fr")}
		code := room.CodeFor(keys[0])
		c.must(command{Verb: protocol.Create, Key: keys[0], Pace: oneDay})
		c.must(command{Verb: protocol.Join, Key: keys[1], Code: code, Can: relaytest.Everything})
		for who, device := range devices {
			c.must(command{Verb: protocol.PushOn, Key: keys[who], Code: code, Push: &device.Subscription})
		}
		for i := range 8 {
			told := devices[1-i%2]
			before := len(told.Got())
			c.send(code, keys[i%2], move(relaytest.ShortGame[2*i:2*i+2]))
			c.until("a notification", func(*client.Conn) bool { return len(told.Got()) > before })
			c.awaitEmptyOutbox() // so that a repeat cannot pass for the next turn's
		}
		for _, device := range devices {
			got := device.Got()
			assert.Len(t, slices.CompactFunc(got, func(a, b relaytest.Notification) bool { return a.Topic == b.Topic && a.Text == b.Text }), 1)
		}
		t.Logf("%d kills, %d notifications for 8 turns", c.kills, len(devices[0].Got())+len(devices[1].Got()))
	})
}

// BenchmarkMoveWithAStalledPushService compares the median time to confirm a move that owes a notification,
// when the service answers and when it never does. The two take turns, with a store in a file.
func BenchmarkMoveWithAStalledPushService(b *testing.B) {
	services := [2]*relaytest.PushService{relaytest.StartPushService(b), relaytest.StartPushService(b)}
	services[1].Intercept(func(_ http.ResponseWriter, r *http.Request) bool {
		<-r.Context().Done()
		return true
	})
	relays := [2]*relay{start(b, onAFile(b), calling(services[0])), start(b, onAFile(b), calling(services[1]))}
	var times [2][]time.Duration
	for b.Loop() {
		for i, r := range relays {
			host, _ := slowGame(b, r.page, services[i].NewDevice("en"))
			time.Sleep(20*time.Millisecond + rand.N(10*time.Millisecond)) // past the pause between two commits
			started := time.Now()
			host.Must(move("d3"))
			times[i] = append(times[i], time.Since(started))
			host.Close()
		}
	}
	median := func(all []time.Duration) float64 { return slices.Sorted(slices.Values(all))[len(all)/2].Seconds() }
	b.ReportMetric(1000*median(times[0]), "ms-answering")
	b.ReportMetric(1000*median(times[1]), "ms-stalled")
}
