package store

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"
)

const (
	// timeout bounds a call to a store. It is short enough for a player to be
	// refused before the page gives up on the connection.
	timeout = 5 * time.Second
	// A commit costs as much as many writes, so a busy writer lets them gather
	// for this long. One that was idle commits at once.
	commitInterval = 10 * time.Millisecond
)

var (
	errClosed = errors.New("the store is closed")
	errSlow   = errors.New("the store did not answer in time")
)

// write is one Save or, if the record has no revision, one Remove.
type write struct {
	Record
	previous int64
	conflict bool // set by the commit
}

// batch is the writes that share a commit, and its fate.
type batch struct {
	writes []write
	// ctx ends with the commit or the timeout, whichever comes first.
	ctx      context.Context
	release  context.CancelFunc
	finished atomic.Bool
	err      error
}

// writer is a store's one writing goroutine, which drains a queue into each commit.
type writer struct {
	commit func(context.Context, []write) error
	wake   chan struct{}
	done   chan struct{}

	mu     sync.Mutex
	next   *batch
	closed bool
}

func startWriter(commit func(context.Context, []write) error) *writer {
	w := &writer{commit: commit, wake: make(chan struct{}, 1), done: make(chan struct{})}
	go w.run()
	return w
}

// Save implements [Store].
func (w *writer) Save(record Record, previous int64) error {
	return w.submit(write{Record: record, previous: previous})
}

// Remove implements [Store].
func (w *writer) Remove(code string, previous int64) error {
	return w.Save(Record{Code: code}, previous)
}

// submit waits for a commit that holds the given writes, if any.
func (w *writer) submit(writes ...write) error {
	w.mu.Lock()
	if w.closed {
		w.mu.Unlock()
		return errClosed
	}
	if w.next == nil {
		w.wake <- struct{}{} // has room: the last token was taken before its batch
	}
	// Behind a commit that hangs, a batch can time out before its turn.
	if w.next == nil || w.next.ctx.Err() != nil {
		w.next = new(batch)
		w.next.ctx, w.next.release = context.WithTimeout(context.Background(), timeout)
	}
	b, first := w.next, len(w.next.writes)
	b.writes = append(b.writes, writes...)
	w.mu.Unlock()

	<-b.ctx.Done()
	switch {
	case !b.finished.Load():
		return errSlow
	case b.err == nil && len(writes) > 0 && b.writes[first].conflict:
		return ErrConflict
	}
	return b.err
}

func (w *writer) run() {
	defer close(w.done)
	for range w.wake {
		w.mu.Lock()
		b := w.next
		w.next = nil
		w.mu.Unlock()

		started := time.Now()
		if b.ctx.Err() == nil { // otherwise its players have been refused already
			b.err = w.commit(b.ctx, b.writes)
			b.finished.Store(true)
		}
		b.release()
		time.Sleep(commitInterval - time.Since(started))
	}
}

// stop commits what is queued and refuses the rest.
func (w *writer) stop() error {
	w.mu.Lock()
	if !w.closed {
		w.closed = true
		close(w.wake)
	}
	w.mu.Unlock()
	select {
	case <-w.done:
		return nil
	case <-time.After(timeout):
		return errSlow
	}
}
