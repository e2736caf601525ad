package server

import (
	"time"

	"github.com/gorilla/websocket"
)

// roundTrip measures a connection's network delay with WebSocket pings, which a browser
// answers without asking the page. Only the connection's own commands and its reader
// touch it, and they take turns.
type roundTrip struct {
	// asked is when, on the server's uptime, the unanswered ping was sent, or zero.
	asked  time.Duration
	latest time.Duration
}

func (r *roundTrip) answered(now time.Duration) {
	if r.asked != 0 {
		r.latest, r.asked = now-r.asked, 0
	}
}

// measureRoundTrip follows a command in a timed room, so that the next move has a recent figure.
func (c *client) measureRoundTrip() {
	if c.roundTrip.asked == 0 {
		c.roundTrip.asked = c.server.uptime()
		// A failed write means a closed connection, which the reader will notice.
		_ = c.socket.WriteControl(websocket.PingMessage, nil, time.Time{})
	}
}
