package host

import (
	"reversi/relay/internal/letter"
	"reversi/relay/internal/queue"
	"reversi/relay/internal/store"
)

type queueRules struct{}

func (queueRules) Stores(kind store.Kind) bool { return kind == store.Queue }

func (queueRules) Reads(l *letter.Letter) bool { return l.Report != nil && l.Report.Strangers }

func (queueRules) None() *queue.Queue { return new(queue.Queue) }

func (queueRules) Decode(data []byte) (*queue.Queue, error) { return queue.Decode(data) }

func (queueRules) Facts(*queue.Queue) store.Record { return store.Record{Kind: store.Queue} }

func (queueRules) Advance(q *queue.Queue, at Moment) (*queue.Queue, Time, error) {
	return q.Advance(at.Now), at.Now, nil
}

func (queueRules) Rewound(q *queue.Queue, lost int64, _ Time) *queue.Queue { return q.Rewound(lost) }

// Abandon has nothing to do: the waiters of a stopped relay come back on another, or miss their call.
func (queueRules) Abandon(q, _ *queue.Queue, _ [2]bool, _ Time) *queue.Queue { return q }

func (queueRules) Receive(q *queue.Queue, l *letter.Letter, now Time) *queue.Queue {
	return q.Receive(l.Report, now)
}
