package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"time"

	"reversi/engine/clock"
	"reversi/relay/internal/client"
	rules "reversi/relay/internal/room"
	"reversi/relay/internal/store"
	"reversi/relay/protocol"
)

// fillers store games side by side, so that thousands share a commit.
const fillers = 4096

// sleepCost is what one relay takes, more than before the games were stored.
type sleepCost struct {
	heap, resident float64
	start          time.Duration
}

func measureSleeping(ctx context.Context, games int, relays *fleet) (*sleepCost, error) {
	// The first start makes the store and reads the program from the disk.
	if err := relays.restart(ctx); err != nil {
		return nil, err
	}
	before, err := measureStart(ctx, relays)
	if err != nil {
		return nil, err
	}
	relays.kill()
	sample, err := storeSleeping(ctx, games, relays.store)
	if err != nil {
		return nil, err
	}
	after, err := measureStart(ctx, relays)
	if err != nil {
		return nil, err
	}
	cost := &sleepCost{after.heap - before.heap, after.resident - before.resident, after.start - before.start}
	return cost, sample.checkServed(relays.pages[0])
}

func measureStart(ctx context.Context, relays *fleet) (sleepCost, error) {
	relays.kill()
	started := time.Now()
	if err := relays.restart(ctx); err != nil {
		return sleepCost{}, err
	}
	took := time.Since(started) / time.Duration(relays.size)
	if err := pause(ctx, warmUp); err != nil {
		return sleepCost{}, err
	}
	u, err := readUsage(ctx, relays.pages[:1])
	return sleepCost{heap: u.heap, resident: u.resident, start: took}, err
}

// storedGame is how to find a stored game again.
type storedGame struct{ hostKey, moves string }

// storeSleeping writes to the store directly, since playing the games over
// sockets would take minutes. It returns the last.
func storeSleeping(ctx context.Context, games int, where string) (last storedGame, err error) {
	rooms, err := store.Open(where, slog.New(slog.DiscardHandler))
	if err != nil {
		return last, err
	}
	defer func() { err = errors.Join(err, rooms.Close()) }()
	status, err := rooms.Heartbeat()
	if err != nil {
		return last, err
	}
	at := rules.Moment{Now: status.Now, Delays: new(rules.DefaultDelays())}
	err = eachOf(ctx, games, fillers, func(i int) error {
		r, s, err := playSlowly(i, at)
		if err != nil {
			return err
		}
		if i == games-1 {
			last = s
		}
		return rooms.Save(store.Record{
			Code: rules.CodeFor(s.hostKey), Revision: r.Revision(), Deadline: r.Deadline(), Slow: r.Slow(), Data: r.Encode(),
		}, 0)
	})
	return last, err
}

// playSlowly returns a slow room at some stage of its game, that both have left.
func playSlowly(number int, at rules.Moment) (r rules.Room, s storedGame, err error) {
	s.hostKey = client.NewKey()
	pace, _ := clock.ParseControl("3d")
	for who, cmd := range []protocol.Command{
		{Verb: protocol.Create, Key: s.hostKey, Pace: pace, Can: protocol.CanSlow, Name: "Camille"},
		{Verb: protocol.Join, Key: client.NewKey(), Can: protocol.CanSlow, Name: "Dominique"},
	} {
		if r, _, err = r.Open(cmd, rules.ConnID{Relay: 1, Connection: int64(who + 1)}, at); err != nil {
			return r, s, err
		}
	}
	game := newScript(number)
	for id := int64(1); id <= int64(number%60) && (id == 1 || game.played < len(game.players)); id++ {
		square, by, _ := game.next()
		move := protocol.Command{Verb: protocol.Move, ID: id, Revision: r.Revision(), Square: square}
		if r, err = r.Apply(protocol.Seat(by), move, at); err != nil {
			return r, s, err
		}
		s.moves += square
	}
	return r.Disconnect(protocol.Host, at).Disconnect(protocol.Guest, at), s, nil
}

// checkServed checks that a relay serves the game.
func (s storedGame) checkServed(page string) (err error) {
	var r relayRoom
	if r.pair[protocol.Host], err = client.Dial(page, nil); err != nil {
		return err
	}
	defer r.close()
	err = r.send(protocol.Host, protocol.Command{
		Verb: protocol.Resume, Version: protocol.Version, Key: s.hostKey, Code: rules.CodeFor(s.hostKey), Can: protocol.CanSlow,
	})
	if found := r.seen[protocol.Host].Moves; err == nil && found != s.moves {
		return fmt.Errorf("%q was stored, and %q is found", s.moves, found)
	}
	return err
}
