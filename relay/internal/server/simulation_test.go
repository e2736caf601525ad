package server_test

import (
	"errors"
	"flag"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/relay/internal/client"
	"reversi/relay/internal/relaytest"
	"reversi/relay/internal/store"
	"reversi/relay/protocol"
	"reversi/relay/testdb"
)

var killSeeds = flag.Int("kill-seeds", 3, "runs of each test that kills relays")

var errKilled = errors.New("the relay is dead")

// mortal is a store whose relay dies just before or just after a write. From then on
// nothing of that relay reaches the store, not even its goodbye.
type mortal struct {
	store.Store
	// dies is asked twice for each write.
	dies func(record *store.Record, outbox []store.Record) bool
	dead atomic.Bool
}

func (m *mortal) Save(record store.Record, previous int64, outbox ...store.Record) error {
	survives := func() bool {
		return !m.dead.Load() && (!m.dies(&record, outbox) || !m.dead.CompareAndSwap(false, true))
	}
	if !survives() {
		return errKilled
	}
	if err := m.Store.Save(record, previous, outbox...); err != nil || survives() {
		return err
	}
	return errKilled
}

func (m *mortal) Heartbeat() (store.Status, error) {
	if m.dead.Load() {
		return store.Status{}, errKilled
	}
	return m.Store.Heartbeat()
}

func (m *mortal) Retire() {}

// cluster is relays that are started again whenever they die, and a client that asks until it is answered.
// The seed decides the games and the chances; the order of the relays' goroutines is not fixed.
type cluster struct {
	t      *testing.T
	where  string
	random *rand.Rand
	relays []*member
	adjust []func(*config)
	// One write in odds is the last of its relay.
	odds int

	mu    sync.Mutex
	fate  *rand.Rand
	kills int
}

func newCluster(t *testing.T, seed uint64, where string, relays int, adjust ...func(*config)) *cluster {
	return &cluster{
		t: t, where: where, relays: make([]*member, relays), adjust: adjust, odds: 25,
		random: rand.New(rand.NewPCG(seed, 1)), fate: rand.New(rand.NewPCG(seed, 2)),
	}
}

type member struct {
	*relay
	store *mortal
}

// dies favours the writes by which a result travels.
func (c *cluster) dies(record *store.Record, outbox []store.Record) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	odds := c.odds
	if record.Kind == store.EventRoom && len(outbox) == 0 && record.Revision > 1 {
		odds *= 8
	}
	return c.fate.IntN(odds) == 0
}

func (c *cluster) revive() {
	for i, m := range c.relays {
		if m != nil && m.store.dead.Load() {
			m.stop()
			require.NoError(c.t, m.store.Close())
			m, c.kills = nil, c.kills+1
		}
		if m == nil {
			opened, err := store.Open(c.where, slog.New(slog.DiscardHandler))
			require.NoError(c.t, err)
			c.t.Cleanup(func() { _ = opened.Close() })
			s := &mortal{Store: opened, dies: c.dies}
			c.relays[i] = &member{start(c.t, append(c.adjust, func(config *config) { config.Store = s })...), s}
		}
	}
}

// until repeats an attempt, on any relay. One that never succeeds is a round that is stuck.
func (c *cluster) until(what string, attempt func(*client.Conn) bool) {
	c.t.Helper()
	for deadline := time.Now().Add(2 * relaytest.Patience); ; time.Sleep(50 * time.Millisecond) {
		require.True(c.t, time.Now().Before(deadline), "stuck at: %s", what)
		c.revive()
		conn, err := client.Dial(c.relays[c.random.IntN(len(c.relays))].page, nil)
		require.NoError(c.t, err)
		done := attempt(conn)
		if conn.Close(); done {
			return
		}
	}
}

// must sends a command until it is not refused, as it may be by a relay that is dead or behind.
func (c *cluster) must(cmd command) (reply protocol.Reply) {
	c.t.Helper()
	cmd.Version = protocol.Version
	c.until(string(cmd.Append(nil)), func(conn *client.Conn) bool {
		err := conn.Send(cmd)
		if err == nil {
			reply, err = conn.Receive()
		}
		return err == nil && reply.Reason == ""
	})
	return reply
}

func (c *cluster) await(what, code, key string, met func(*protocol.Event) bool) (e protocol.Event) {
	c.t.Helper()
	c.until(what, func(conn *client.Conn) bool {
		e = protocol.Event{}
		err := conn.Send(command{Verb: protocol.Follow, Version: protocol.Version, Code: code, Key: key, Event: new(args)})
		for err == nil {
			var reply protocol.Reply
			if reply, err = conn.Receive(); err != nil || reply.Reason != "" {
				return false
			}
			if e.Take(&reply) {
				return met(&e)
			}
		}
		return false
	})
	return e
}

// send carries out a player's command.
func (c *cluster) send(room, key string, cmd command) {
	seen := c.must(command{Verb: protocol.Peek, Code: room, Key: key}).Snapshot
	cmd.Code, cmd.Key, cmd.ID, cmd.Revision = room, key, seen.Ack+1, seen.Revision
	c.must(cmd)
}

func (c *cluster) awaitEmptyOutbox() {
	c.until("an empty outbox", func(*client.Conn) bool {
		letters, err := c.relays[0].store.Count(store.Letters)
		return err == nil && letters == 0
	})
}

// play plays one game, which is Black's by a wipe-out or ends in a resignation, and returns its result.
func (c *cluster) play(room string, keys [2]string) (result protocol.Result, moves string) {
	moves, result = relaytest.ShortGame, protocol.Result{Conclusion: protocol.PlayedOut, Black: 64}
	resigns := c.random.IntN(3) > 0
	if resigns {
		moves = moves[:2*c.random.IntN(4)]
	}
	for i := 0; i < len(moves); i += 2 {
		c.send(room, keys[i/2%2], move(moves[i:i+2]))
	}
	if resigns {
		loser := c.random.IntN(2)
		c.send(room, keys[loser], command{Verb: protocol.Resign})
		result = protocol.Result{Conclusion: protocol.Resigned, Black: 64 * loser, White: 64 * (1 - loser)}
	}
	return result, moves
}

func playEventThroughKills(t *testing.T, seed uint64, where string, relays int) {
	c := newCluster(t, seed, where, relays)
	const players, rounds = 5, 3
	settings, organiser := swiss(rounds), client.NewKey()
	code := c.must(command{Verb: protocol.CreateEvent, Key: organiser, Event: &args{Settings: settings}}).Event.Code
	keys, halves := map[int]string{}, map[int]int{}
	for player := 1; player <= players; player++ {
		keys[player] = client.NewKey()
		c.must(command{Verb: protocol.Enter, Code: code, Key: keys[player], Name: fmt.Sprint("P", player), Event: new(args)})
	}
	var e protocol.Event
	for round := 1; round <= rounds; round++ {
		c.must(command{Verb: protocol.StartRound, Code: code, Key: organiser, Event: &args{Round: round}})
		paired := c.await("the pairing", code, "", func(e *protocol.Event) bool { return e.Round == round }).Rounds[round-1]
		require.Len(t, paired.Byes, 1)
		halves[paired.Byes[0]] += 2
		var results []protocol.Result
		var games []protocol.Recording
		for i, board := range paired.Boards {
			room := c.await("a room", code, keys[board.Black], func(e *protocol.Event) bool { return e.Round == round && e.You.Room != "" }).You.Room
			result, moves := c.play(room, [2]string{keys[board.Black], keys[board.White]})
			results, games = append(results, result), append(games, protocol.Recording{Board: i + 1, Moves: moves})
			halves[board.Black] += result.Black / 32
			halves[board.White] += result.White / 32
		}
		e = c.await("the results", code, "", func(e *protocol.Event) bool { return e.Round == round && e.Unfinished == 0 })
		for i, board := range e.Rounds[round-1].Boards {
			assert.Equal(t, results[i], board.Result)
		}
		for _, stored := range c.must(command{Verb: protocol.FetchGames, Code: code, Event: &args{Round: round}}).Event.Recordings {
			assert.Equal(t, games[stored.Board-1], stored)
		}
	}
	assert.True(t, e.Over)
	require.Len(t, e.Standings, players)
	for _, row := range e.Standings {
		assert.Equal(t, halves[row.Player], row.Halves, "player %d", row.Player)
	}
	c.awaitEmptyOutbox()
	late := c.await("the end", code, "", isOver)
	assert.Equal(t, e.Standings, late.Standings, "a letter that came again changed the standings")
	t.Logf("%d kills", c.kills)
}

// sideBySide runs the seeds a few at a time, since they mostly wait.
func sideBySide(t *testing.T, width int, run func(t *testing.T, seed uint64)) {
	var group sync.WaitGroup
	turns := make(chan struct{}, width)
	for seed := range uint64(*killSeeds) {
		turns <- struct{}{}
		group.Go(func() {
			defer func() { <-turns }()
			t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) { run(t, seed) })
		})
	}
	group.Wait()
}

func TestWholeEventsSurviveKillsOnAFile(t *testing.T) {
	t.Parallel()
	sideBySide(t, 16, func(t *testing.T, seed uint64) {
		playEventThroughKills(t, seed, filepath.Join(t.TempDir(), "rooms.db"), 1)
	})
}

func TestWholeEventsSurviveKillsOnTwoRelays(t *testing.T) {
	t.Parallel()
	sideBySide(t, 4, func(t *testing.T, seed uint64) { playEventThroughKills(t, seed, testdb.StartPostgres(t).URL, 2) })
}
