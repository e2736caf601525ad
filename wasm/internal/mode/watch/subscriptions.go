package watch

import (
	"reversi/relay/protocol"
	"reversi/wasm/internal/session"
	"reversi/wasm/internal/ui"
)

// A relay takes 50 messages a second, and drops a connection for which it has to queue 64 kB.
// Asking for a whole round at once would pass both limits.
const (
	mostUnanswered = 64
	batchSize      = 20
	batchPause     = 500 * ui.Millisecond
)

// subscriptions asks one connection for its games, a few at a time.
type subscriptions struct {
	connection *session.Connection
	// unsent and unanswered hold tokens.
	unsent     []string
	unanswered map[string]bool
	nextBatch  ui.Duration
}

// start follows the opening of the connection.
func (s *subscriptions) start(tokens []string) {
	s.unsent, s.unanswered = tokens, map[string]bool{}
	s.send(mostUnanswered)
}

func (s *subscriptions) noteAnswer(token string) { delete(s.unanswered, token) }

// update sends the next batch when it is due, and the relay has kept up.
func (s *subscriptions) update() {
	page := s.connection.Page
	if len(s.unsent) == 0 || !s.connection.Live() {
		return
	}
	if page.Now >= s.nextBatch && len(s.unanswered)+batchSize <= mostUnanswered {
		s.send(batchSize)
	}
	if page.Now < s.nextBatch {
		page.WakeAt(s.nextBatch)
	}
}

func (s *subscriptions) send(most int) {
	count := min(most, len(s.unsent))
	for _, token := range s.unsent[:count] {
		s.unanswered[token] = true
		s.connection.Send(protocol.Command{Verb: protocol.Watch, Version: protocol.Version, Token: token})
	}
	s.unsent, s.nextBatch = s.unsent[count:], s.connection.Page.Now+batchPause
}
