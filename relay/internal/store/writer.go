package store

import (
	"context"
	"time"
)

// A commit costs as much as many writes, so a busy writer lets them gather for
// this long. One that was idle commits at once.
const commitInterval = 10 * time.Millisecond

// write is one Save.
type write struct {
	Record
	previous int64
	outbox   []Record
	conflict bool // set by the commit
}

// writer is how a durable store saves: many writes to a commit.
type writer struct{ *batcher[write] }

func startWriter(depth int, commit func(context.Context, []write) error) writer {
	return writer{startBatcher(depth, commitInterval, commit)}
}

// Save implements [Store].
func (w writer) Save(record Record, previous int64, outbox ...Record) error {
	done, err := w.do(write{Record: record, previous: previous, outbox: outbox})
	if err == nil && done.conflict {
		return ErrConflict
	}
	return err
}
