package server

import (
	"time"

	"reversi/relay/protocol"
)

// Connections are checked livenessChecks times in each ping interval.
const livenessChecks = 4

func (s *Server) checkConnections() {
	now := s.uptime()
	for _, c := range s.allClients() {
		c.checkLiveness(now)
	}
}

// checkLiveness pings a quiet connection and drops a silent one.
func (c *client) checkLiveness(now time.Duration) {
	config := &c.server.config
	busy := c.busy.Load() // before heard, which is set before busy is cleared
	heard, wrote := time.Duration(c.heard.Load()), time.Duration(c.wrote.Load())
	switch {
	case !busy && now-heard >= config.SilenceLimit:
		c.conn.drop()
	case now-max(min(heard, wrote), c.pinged) >= config.PingInterval:
		c.pinged = now
		c.send(&protocol.Reply{Verb: protocol.Ping})
	}
}
