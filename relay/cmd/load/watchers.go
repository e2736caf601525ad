package main

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"time"

	"reversi/relay/internal/client"
	"reversi/relay/protocol"
)

// watchedInterval is short, to give a percentile enough moves, and leaves each
// view the time to arrive before the next move.
const watchedInterval = 50 * time.Millisecond

// watchCost is the delays of one game's moves, without and with watchers.
type watchCost struct{ alone, watched delays }

func measureWatching(ctx context.Context, opts *options, pages []string) (cost *watchCost, err error) {
	game, err := openRoomWith(pages, 0, protocol.CanWatch)
	if err != nil {
		return nil, err
	}
	defer game.close()
	cost, token := new(watchCost), game.seen[protocol.Host].Token
	if cost.alone, err = timeMoves(ctx, game, opts.duration); err != nil {
		return nil, err
	}
	watching, stop := context.WithCancelCause(ctx)
	var watchers sync.WaitGroup
	defer watchers.Wait()
	defer stop(nil)
	err = each(watching, opts.watchers, func(i int) error {
		conn, err := client.Dial(pages[i%len(pages)], nil)
		if err != nil {
			return err
		}
		hangUp := context.AfterFunc(watching, conn.Close)
		watchers.Go(func() {
			if err := watch(conn, token); err != nil {
				stop(err)
			} else if hangUp() {
				conn.Close()
			}
		})
		return nil
	})
	if err == nil {
		err = pause(watching, warmUp)
	}
	if err == nil {
		cost.watched, err = timeMoves(watching, game, opts.duration)
	}
	if err != nil {
		return nil, err
	}
	// Each watcher ends with the view of the closed room, so none was left behind.
	if err := game.send(protocol.Host, protocol.Command{Verb: protocol.Leave}); err != nil {
		return nil, err
	}
	watchers.Wait()
	return cost, context.Cause(watching)
}

func timeMoves(ctx context.Context, game *relayRoom, duration time.Duration) (took delays, err error) {
	for range duration / watchedInterval {
		delay, err := game.move()
		if err == nil {
			err = pause(ctx, watchedInterval)
		}
		if err != nil {
			return nil, err
		}
		took = append(took, delay)
	}
	slices.Sort(took)
	return took, nil
}

// watch reads views until the room closes.
func watch(conn *client.Conn, token string) error {
	err := conn.Send(protocol.Command{Verb: protocol.Watch, Version: protocol.Version, Token: token})
	for reply := (protocol.Reply{}); err == nil && reply.Snapshot.Closed == ""; {
		if reply, err = conn.Receive(); reply.Verb == protocol.Refused {
			err = fmt.Errorf("refused: %w", reply.Reason)
		}
	}
	return err
}
