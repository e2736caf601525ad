package certificate

import (
	"io"
	"net/http"
	"strings"
	"sync"
	"time"
)

// readInterval is the least time between two reads of the challenge. Anyone can ask for one.
const readInterval = 50 * time.Millisecond

// challenges reads the challenge from the store, since the authority may call another relay than the one that orders.
type challenges struct {
	record record

	mu     sync.Mutex
	readAt time.Time
	latest challenge
	err    error
}

// current returns a challenge that was read after the call began. Callers that wait together share a read.
func (c *challenges) current() (challenge, error) {
	asked := time.Now()
	c.mu.Lock()
	defer c.mu.Unlock()
	if !c.readAt.After(asked) {
		time.Sleep(time.Until(c.readAt.Add(readInterval)))
		c.readAt = time.Now()
		s, err := c.record.load()
		c.latest, c.err = s.Challenge, err
	}
	return c.latest, c.err
}

// AnswerChallenges returns the handler for port 80, which leaves all other requests to next.
func (k *Keeper) AnswerChallenges(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !strings.HasPrefix(r.URL.Path, "/.well-known/acme-challenge/") {
			next.ServeHTTP(w, r)
			return
		}
		switch open, err := k.challenges.current(); {
		case err != nil:
			http.Error(w, "the store is failing", http.StatusServiceUnavailable)
		case open.Path != r.URL.Path:
			http.NotFound(w, r)
		default:
			_, _ = io.WriteString(w, open.Answer)
		}
	})
}
