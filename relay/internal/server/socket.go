package server

import (
	"bufio"
	"errors"
	"maps"
	"net"
	"net/http"
	"slices"

	"github.com/gorilla/websocket"

	"reversi/relay/internal/limit"
	"reversi/relay/internal/room"
)

// A command fits the first and a snapshot the second; longer ones still work.
const (
	readBuffer  = 256
	writeBuffer = 1024
)

// serveSocket upgrades a request and returns, which frees the HTTP server's
// buffers and its grown stack for the life of the connection.
func (s *Server) serveSocket(w http.ResponseWriter, r *http.Request) {
	allowed, err := s.addresses.Admit(limit.AddressOf(r, s.config.Proxies))
	if err != nil {
		s.metrics.refusedHandshakes.Inc()
		status := http.StatusTooManyRequests
		if errors.Is(err, limit.ErrRelayFull) {
			status = http.StatusServiceUnavailable
		}
		http.Error(w, "too many connections", status)
		return
	}
	c := &client{server: s, allowed: allowed, site: siteOf(r), id: room.ConnID{Relay: s.host.Relay(), Connection: s.connections.Add(1)}}
	socket, err := s.upgrader.Upgrade(&hijacker{w, c}, r, nil)
	if err != nil {
		s.metrics.refusedHandshakes.Inc()
		s.addresses.Release(allowed)
		return // Upgrade has answered
	}
	c.attach(socket)
	if !s.register(c) {
		c.startClosing(websocket.CloseServiceRestart)
		c.conn.drop()
		s.addresses.Release(allowed)
	}
}

// register starts serving a client, unless the server is stopping.
func (s *Server) register(c *client) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.host.Halted() {
		return false
	}
	s.clients[c] = struct{}{}
	s.host.Go(func() {
		c.serve()
		s.addresses.Release(c.allowed)
		s.mu.Lock()
		defer s.mu.Unlock()
		delete(s.clients, c)
	})
	return true
}

func (s *Server) allClients() []*client {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.AppendSeq(make([]*client, 0, len(s.clients)), maps.Keys(s.clients))
}

// hijacker puts the client's queuedConn between the WebSocket and the network.
type hijacker struct {
	http.ResponseWriter
	client *client
}

func (h *hijacker) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	conn, buffers, err := http.NewResponseController(h.ResponseWriter).Hijack()
	if err != nil {
		return nil, nil, err
	}
	conn, h.client.conn = addQueue(conn, &h.client.server.config.Limits)
	return conn, buffers, nil
}
