package store

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"
)

// timeout bounds a call to a store. It is short enough for a player to be
// refused before the page gives up on the connection.
const timeout = 5 * time.Second

var (
	errClosed = errors.New("the store is closed")
	errSlow   = errors.New("the store did not answer in time")
)

// batch is the requests that share a commit or a round trip, and their fate.
type batch[T any] struct {
	requests []T
	// ctx ends with the answer or the timeout, whichever comes first.
	ctx      context.Context
	release  context.CancelFunc
	finished atomic.Bool
	err      error
}

// batcher gathers the requests of many goroutines into batches. A batch starts
// after all its requests were made, so a read sees every earlier write.
type batcher[T any] struct {
	// serve writes each answer into its request.
	serve func(context.Context, []T) error
	// interval is the least time between the starts of two batches.
	interval time.Duration
	wake     chan struct{}
	done     chan struct{}
	// turn passes the start of the last batch to the worker that takes the next.
	turn chan time.Time

	mu     sync.Mutex
	next   *batch[T]
	closed bool
}

// startBatcher keeps up to depth batches under way at once.
func startBatcher[T any](depth int, interval time.Duration, serve func(context.Context, []T) error) *batcher[T] {
	b := &batcher[T]{serve: serve, interval: interval, wake: make(chan struct{}, 1), done: make(chan struct{})}
	b.turn = make(chan time.Time, 1)
	b.turn <- time.Time{}
	var workers sync.WaitGroup
	for range depth {
		workers.Go(b.work)
	}
	go func() {
		workers.Wait()
		close(b.done)
	}()
	return b
}

// do returns the request with its answer.
func (b *batcher[T]) do(request T) (answered T, err error) {
	b.mu.Lock()
	if b.closed {
		b.mu.Unlock()
		return answered, errClosed
	}
	if b.next == nil {
		b.wake <- struct{}{} // has room: the last token was taken before its batch
	}
	// Behind batches that hang, one can time out before its turn.
	if b.next == nil || b.next.ctx.Err() != nil {
		b.next = new(batch[T])
		b.next.ctx, b.next.release = context.WithTimeout(context.Background(), timeout)
	}
	mine, place := b.next, len(b.next.requests)
	mine.requests = append(mine.requests, request)
	b.mu.Unlock()

	<-mine.ctx.Done()
	if !mine.finished.Load() {
		return answered, errSlow
	}
	return mine.requests[place], mine.err
}

func (b *batcher[T]) work() {
	for taken := b.take(); taken != nil; taken = b.take() {
		if taken.ctx.Err() == nil { // otherwise its players have been refused already
			taken.err = b.serve(taken.ctx, taken.requests)
			taken.finished.Store(true)
		}
		taken.release()
	}
}

// take waits for the next batch. It returns nil after a stop.
func (b *batcher[T]) take() *batch[T] {
	time.Sleep(b.interval - time.Since(<-b.turn))
	_, open := <-b.wake
	b.turn <- time.Now()
	if !open {
		return nil
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	taken := b.next
	b.next = nil
	return taken
}

// closeQueue lets what is queued finish, and takes no more.
func (b *batcher[T]) closeQueue() {
	b.mu.Lock()
	defer b.mu.Unlock()
	if !b.closed {
		b.closed = true
		close(b.wake)
	}
}

// stop is refuse, and waits for what is queued.
func (b *batcher[T]) stop() error {
	b.closeQueue()
	select {
	case <-b.done:
		return nil
	case <-time.After(timeout):
		return errSlow
	}
}
