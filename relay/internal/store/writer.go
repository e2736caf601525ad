package store

import (
	"context"
	"time"
)

// A commit costs as much as many writes, so a busy writer lets them gather for
// this long. One that was idle commits at once.
const commitInterval = 10 * time.Millisecond

// write is one Save or, if the record has no revision, one Remove.
type write struct {
	Record
	previous int64
	conflict bool // set by the commit
}

// writer is how a durable store saves: many writes to a commit.
type writer struct{ *batcher[write] }

func startWriter(depth int, commit func(context.Context, []write) error) writer {
	return writer{startBatcher(depth, commitInterval, commit)}
}

// Save implements [Store].
func (w writer) Save(record Record, previous int64) error {
	done, err := w.do(write{Record: record, previous: previous})
	if err == nil && done.conflict {
		return ErrConflict
	}
	return err
}

// Remove implements [Store].
func (w writer) Remove(code string, previous int64) error {
	return w.Save(Record{Code: code}, previous)
}
