//go:build unix

package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/engine"
	"reversi/engine/clock"
	"reversi/relay/internal/client"
	"reversi/relay/internal/relaytest"
	"reversi/relay/protocol"
	"reversi/relay/testdb"
)

const (
	crashGames  = 200
	crashKills  = 50
	gamesAtOnce = 40
)

var crashPaces = []string{"casual", "1+0", "casual", "3d"}

func TestNoConfirmedMoveIsLostOrDoubledThroughKills(t *testing.T) {
	t.Parallel()
	t.Run("bbolt", func(t *testing.T) {
		playThroughKills(t, temporaryFile(t), 1, func() {})
	})
	t.Run("two relays on postgres, which crashes too", func(t *testing.T) {
		database := testdb.StartPostgres(t)
		playThroughKills(t, database.URL, 2, func() {
			database.Crash()
			database.Start()
		})
	})
}

// crashRun is what the games and the killer share.
type crashRun struct {
	ctx   context.Context
	pages []atomic.Pointer[string] // nil while that relay is down
	// A move needs a permit, so that games cannot finish ahead of the kills.
	permits           chan struct{}
	confirmed, resent atomic.Int64
}

func playThroughKills(t *testing.T, store string, relayCount int, halfway func()) {
	ctx, fail := context.WithCancelCause(t.Context())
	games, total := make([]*crashGame, crashGames), 0
	a := &crashRun{ctx: ctx, pages: make([]atomic.Pointer[string], relayCount), permits: make(chan struct{}, crashGames*60)}
	for i := range games {
		games[i] = newCrashGame(a, uint64(i), parsePace(t, crashPaces[i%len(crashPaces)]))
		total += len(games[i].movers)
	}
	relays := make([]*process, relayCount)
	start := func(i int) {
		relays[i] = startRelay(t, "-store", store)
		a.pages[i].Store(&relays[i].page)
	}
	for i := range relays {
		start(i)
	}
	var playing sync.WaitGroup
	defer playing.Wait()
	defer fail(nil)
	for first := range gamesAtOnce {
		playing.Go(func() {
			for i := first; i < crashGames && ctx.Err() == nil; i += gamesAtOnce {
				if err := games[i].play(); err != nil {
					fail(fmt.Errorf("game %d: %w", i, err))
				}
			}
		})
	}

	random := rand.New(rand.NewPCG(1, uint64(relayCount)))
	permitted := 0
	permit := func(upTo int) {
		for ; permitted < upTo; permitted++ {
			a.permits <- struct{}{}
		}
	}
	for kill, moment := range killMoments(random, total-3*gamesAtOnce) {
		permit(moment + 2*gamesAtOnce)
		for a.confirmed.Load() < int64(moment) && ctx.Err() == nil {
			time.Sleep(200 * time.Microsecond)
		}
		require.NoError(t, context.Cause(ctx))
		time.Sleep(time.Duration(random.Int64N(int64(10 * time.Millisecond))))
		if kill == crashKills/2 {
			halfway()
		}
		victim := random.IntN(relayCount)
		a.pages[victim].Store(nil)
		_ = relays[victim].end(syscall.SIGKILL)
		start(victim)
	}
	permit(total)
	playing.Wait()
	require.NoError(t, context.Cause(ctx))
	assert.EqualValues(t, total, a.confirmed.Load())
	assert.Greater(t, a.resent.Load(), int64(crashKills), "the kills missed the games")
	t.Logf("%d moves confirmed, %d sent again", total, a.resent.Load())
}

// killMoments are counts of confirmed moves.
func killMoments(random *rand.Rand, moves int) []int {
	moments := random.Perm(moves)[:crashKills]
	slices.Sort(moments)
	return moments
}

// errCut means that the relay or its store went away, which players ride out.
var errCut = errors.New("cut off")

// crashGame is two stubborn players with a script. Its arrays are indexed by
// seat, and the host plays Black.
type crashGame struct {
	*crashRun
	random *rand.Rand
	pace   clock.Control
	script string
	movers []engine.Player

	keys  [2]string
	conns [2]*client.Conn
	seen  [2]protocol.Snapshot
}

func newCrashGame(a *crashRun, seed uint64, pace clock.Control) *crashGame {
	g := &crashGame{crashRun: a, pace: pace, random: rand.New(rand.NewPCG(seed, 0)), keys: [2]string{client.NewKey(), client.NewKey()}}
	g.script, g.movers = client.RandomGame(engine.Size8, g.random.IntN)
	return g
}

func (g *crashGame) play() error {
	defer g.hangUp(protocol.Host)
	defer g.hangUp(protocol.Guest)
	for _, who := range []protocol.Seat{protocol.Host, protocol.Guest} {
		if err := g.persist(who, func() error { return nil }); err != nil {
			return err
		}
	}
	for played := range g.movers {
		select {
		case <-g.permits:
		case <-g.ctx.Done():
			return nil
		}
		if err := g.move(played); err != nil {
			return fmt.Errorf("move %d: %w", played+1, err)
		}
		g.confirmed.Add(1)
	}
	// What both find on a new connection is the whole game.
	for _, who := range []protocol.Seat{protocol.Host, protocol.Guest} {
		g.hangUp(who)
		if err := g.persist(who, func() error { return g.await(who, len(g.movers)) }); err != nil {
			return err
		}
	}
	return nil
}

func (g *crashGame) move(played int) error {
	who := protocol.Seat(g.movers[played])
	if err := g.persist(who, func() error { return g.await(who, played) }); err != nil {
		return err
	}
	cmd := protocol.Command{
		Verb: protocol.Move, ID: g.seen[who].Ack + 1, Revision: g.seen[who].Revision, Square: g.script[2*played:][:2],
	}
	sent := false
	return g.persist(who, func() error {
		if sent {
			g.resent.Add(1)
		}
		// Sent again even if it is known to have landed, which must do no harm.
		if sent = true; g.conns[who].Send(cmd) != nil {
			return errCut
		}
		return g.await(who, played+1)
	})
}

// persist tries an action on a seated connection until it is not cut off.
func (g *crashGame) persist(who protocol.Seat, action func() error) error {
	for deadline := time.Now().Add(2 * relaytest.Patience); g.ctx.Err() == nil && time.Now().Before(deadline); {
		err := g.sit(who)
		if err == nil {
			err = action()
		}
		if !errors.Is(err, errCut) {
			return err
		}
		g.hangUp(who)
		time.Sleep(10 * time.Millisecond)
	}
	return errors.New("gave up")
}

func (g *crashGame) hangUp(who protocol.Seat) {
	if g.conns[who] != nil {
		g.conns[who].Close()
		g.conns[who] = nil
	}
}

// sit connects to any relay, if the player has no connection.
func (g *crashGame) sit(who protocol.Seat) (err error) {
	if g.conns[who] != nil {
		return nil
	}
	page := g.pages[g.random.IntN(len(g.pages))].Load()
	if page == nil {
		return errCut
	}
	if g.conns[who], err = client.Dial(*page, nil); err != nil {
		return errCut
	}
	open := protocol.Command{
		Verb: protocol.Resume, Version: protocol.Version, Key: g.keys[who], Code: g.seen[protocol.Host].Code, Claim: g.seen[who].Claim,
	}
	if g.seen[who].Revision == 0 {
		open.Verb = []protocol.Verb{protocol.Create, protocol.Join}[who]
	}
	if open.Verb == protocol.Create {
		open.Pace = g.pace
	}
	if !g.pace.Casual() {
		open.Can = relaytest.Everything
	}
	known := max(g.seen[0].Revision, g.seen[1].Revision)
	shown := max(len(g.seen[0].Moves), len(g.seen[1].Moves))
	if g.conns[who].Send(open) != nil {
		return errCut
	}
	if err := g.receive(who); err != nil {
		return err
	}
	if found := g.seen[who]; len(found.Moves) < shown || found.Revision <= known {
		return fmt.Errorf("lost: a player had seen %s at revision %d, and now finds %+v", g.script[:shown], known, found)
	}
	return nil
}

func (g *crashGame) await(who protocol.Seat, moves int) (err error) {
	for err == nil && (len(g.seen[who].Moves) < 2*moves || g.seen[who].Opponent == protocol.Vacant) {
		err = g.receive(who)
	}
	return err
}

// receive checks that a snapshot is the script so far, with one command a move.
func (g *crashGame) receive(who protocol.Seat) error {
	reply, err := g.conns[who].Receive()
	if err != nil || reply.Reason == protocol.Unavailable {
		return errCut
	}
	if reply.Verb == protocol.Refused {
		return reply.Reason
	}
	s := reply.Snapshot
	played, own := min(len(s.Moves)/2, len(g.movers)), int64(0)
	for _, mover := range g.movers[:played] {
		if protocol.Seat(mover) == who {
			own++
		}
	}
	if s.Moves != g.script[:2*played] || s.Ack != own || s.Revision < g.seen[who].Revision {
		return fmt.Errorf("%+v does not follow the script %s", s, g.script)
	}
	if s.Pace != g.pace || s.Ending != g.seen[who].Ending {
		return fmt.Errorf("%+v has lost its pace, or ended off the board", s)
	}
	g.seen[who] = s
	return nil
}
