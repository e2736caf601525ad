package host

import (
	"time"

	"reversi/relay/internal/event"
	"reversi/relay/internal/letter"
	"reversi/relay/internal/store"
)

// EventMoment adds the date, which an event gives its rounds.
func EventMoment(now Time) event.Moment { return event.Moment{Now: now, Unix: time.Now().Unix()} }

type eventRules struct{}

func (eventRules) Stores(kind store.Kind) bool { return kind == store.Event }

func (eventRules) Reads(l *letter.Letter) bool {
	return l.Report != nil && !l.Report.Strangers || l.Gone != ""
}

func (eventRules) None() *event.Event { return new(event.Event) }

func (eventRules) Decode(data []byte) (*event.Event, error) { return event.Decode(data) }

func (eventRules) Facts(*event.Event) store.Record { return store.Record{Kind: store.Event} }

func (eventRules) Advance(e *event.Event, at Moment) (*event.Event, Time, error) {
	return e.Advance(EventMoment(at.Now)), at.Now, nil
}

func (eventRules) Rewound(e *event.Event, lost int64, _ Time) *event.Event { return e.Rewound(lost) }

// Abandon has nothing to do, since an event does not know who follows it.
func (eventRules) Abandon(e, _ *event.Event, _ [2]bool, _ Time) *event.Event { return e }

func (eventRules) Receive(e *event.Event, l *letter.Letter, now Time) *event.Event {
	if l.Gone != "" {
		return e.Forget(l.Gone)
	}
	return e.Receive(l.Report, EventMoment(now))
}
