package queue

import (
	"fmt"
	"slices"
	"time"

	"reversi/engine"
	"reversi/relay/internal/letter"
	"reversi/relay/internal/secret"
	"reversi/relay/protocol"
)

// A browser that lets a game be cancelled is kept out, for twice as long each time. The
// first wait is short, since anybody can be called away. An hour after it, all is forgotten.
const (
	firstDelay   = 10 * time.Second
	maxDoublings = 6
	offenceHold  = time.Hour
	maxOffenders = 2000
)

// game is a room that the queue has ordered. Its pairs are Black's, then White's.
type game struct {
	Room     string           `cbor:"1,keyasint"`
	Keys     [2]secret.Digest `cbor:"2,keyasint"`
	Browsers [2]secret.Digest `cbor:"3,keyasint"`
	Pace     int              `cbor:"4,keyasint,omitempty"`
	// Ordered is the revision that made the game, and Ready is set once its room has answered.
	Ordered int64 `cbor:"5,keyasint"`
	Ready   bool  `cbor:"6,keyasint,omitempty"`
	// Blamed is set once an absence has been counted.
	Blamed bool `cbor:"7,keyasint,omitempty"`
	Until  Time `cbor:"8,keyasint"`
}

type offender struct {
	Browser  secret.Digest `cbor:"1,keyasint"`
	Offences int           `cbor:"2,keyasint"`
	Until    Time          `cbor:"3,keyasint"`
}

func (q *Queue) startGame(a, b waiter, now Time) {
	q.remove(func(w waiter) bool { return w.Key == a.Key || w.Key == b.Key })
	code := secret.Code("strangers", fmt.Sprint(a.Key, b.Key, now))
	// Neither knows the other's key, so neither can steer the code, and it is as good as a coin.
	if secret.DigestOf(code)[0]%2 == 0 {
		a, b = b, a
	}
	q.Games = append(slices.Clip(q.Games), game{
		Room: code, Keys: [2]secret.Digest{a.Key, b.Key}, Browsers: [2]secret.Digest{a.Browser, b.Browser},
		Pace: a.Pace, Ordered: q.Rev, Until: now + gameHold,
	})
}

// Letters returns the orders for the games that are new since an earlier revision.
func (q *Queue) Letters(before *Queue) (letters []letter.Letter) {
	for _, g := range q.Games {
		if g.Ordered > before.Rev {
			order := &letter.Order{Event: Code, Strangers: true, Edition: 1, Size: engine.Size8, Pace: protocol.QueuePaces[g.Pace].String(), Keys: g.Keys}
			letters = append(letters, letter.Letter{To: g.Room, Order: order})
		}
	}
	return letters
}

// Receive takes a room's report that it is ready, or of who did not come.
func (q *Queue) Receive(report *letter.Report, now Time) *Queue {
	i := slices.IndexFunc(q.Games, func(g game) bool { return g.Room == report.Room })
	if i < 0 {
		return q
	}
	g := q.Games[i]
	g.Ready, g.Blamed = true, g.Blamed || report.Absent != [2]bool{}
	if g == q.Games[i] {
		return q
	}
	next := q.draft(now)
	next.Games = slices.Clone(q.Games)
	next.Games[i] = g
	for colour, absent := range report.Absent {
		if absent {
			next.blame(g.Browsers[colour], now)
		}
	}
	return next
}

func (q *Queue) blame(browser secret.Digest, now Time) {
	latest, others := offender{Browser: browser}, []offender{}
	for _, o := range q.Offenders {
		switch {
		case o.Until+offenceHold <= now:
		case o.Browser == browser:
			latest = o
		default:
			others = append(others, o)
		}
	}
	latest.Until = now + firstDelay<<min(latest.Offences, maxDoublings)
	latest.Offences++
	others = append(others, latest)
	q.Offenders = others[max(0, len(others)-maxOffenders):]
	// The report can come after that browser has joined again.
	for i := range q.Waiters {
		if w := &q.Waiters[i]; w.Browser == browser && w.Partner == none {
			w.Delayed, w.Called, w.Due = true, false, latest.Until
		}
	}
}

func (q *Queue) barredUntil(browser secret.Digest) Time {
	for _, o := range q.Offenders {
		if o.Browser == browser {
			return o.Until
		}
	}
	return 0
}
