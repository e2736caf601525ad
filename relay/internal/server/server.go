// Package server puts rooms and events on the network: HTTP, sockets, and a handler for
// each role that a connection can have.
//
// Each connection has one goroutine, which reads a command and waits for a worker. That
// locks a hub of package host, lets a pure package decide, waits for the store, and only
// then writes to the players. Writing never blocks, so no player can hold up another.
package server

import (
	"cmp"
	"context"
	"io"
	"log/slog"
	"net/http"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gorilla/websocket"
	"github.com/prometheus/client_golang/prometheus"

	"reversi/relay/internal/host"
	"reversi/relay/internal/limit"
	"reversi/relay/internal/push"
	"reversi/relay/internal/room"
	"reversi/relay/internal/store"
	"reversi/relay/protocol"
)

// Config is what a [Server] is made from.
type Config struct {
	Store store.Store
	// Page serves every route that is not the relay's own.
	Page http.Handler
	// Origins are the other sites whose pages may connect, from [ParseOrigin].
	Origins []string
	// Proxies are believed about a client's address; see [limit.ParseProxy].
	Proxies []netip.Prefix
	Delays  room.Delays
	Limits  limit.Limits
	Push    push.Config
	// NoQueue turns off finding an opponent.
	NoQueue bool
	Log     *slog.Logger
	// Metrics are served beside the server's own.
	Metrics []prometheus.Collector
	// PrivateMetrics leaves /metrics to [Server.Monitoring].
	PrivateMetrics bool
	// PingInterval and SilenceLimit are the protocol's unless a test sets them.
	PingInterval, SilenceLimit time.Duration
}

// Server is the relay's HTTP handler.
type Server struct {
	config    Config
	host      *host.Host
	addresses *limit.Addresses
	capacity  *limit.Capacity
	push      *push.Sender
	routes    *http.ServeMux
	upgrader  websocket.Upgrader
	started   time.Time
	metrics   *metrics
	tokens    tokens
	workers   workers

	connections atomic.Int64 // numbers the connections

	mu      sync.Mutex
	clients map[*client]struct{}
}

// New returns a running server. The caller closes the store after [Server.Stop].
func New(config Config) (*Server, error) {
	config.PingInterval = cmp.Or(config.PingInterval, protocol.PingInterval)
	config.SilenceLimit = cmp.Or(config.SilenceLimit, protocol.SilenceLimit)
	s := &Server{
		config: config, routes: http.NewServeMux(), started: time.Now(),
		tokens: newTokens(config.Store.Secret()), push: push.NewSender(config.Push, config.Store.Secret()), clients: map[*client]struct{}{},
	}
	s.addresses, s.capacity = limit.NewAddresses(&s.config.Limits), limit.NewCapacity(&s.config.Limits, config.Store)
	s.upgrader = websocket.Upgrader{
		ReadBufferSize: readBuffer, WriteBufferSize: writeBuffer, WriteBufferPool: new(sync.Pool),
		CheckOrigin: s.allowsOrigin,
	}
	s.metrics = newMetrics(s)
	s.routes.HandleFunc("GET /ws", s.serveSocket)
	s.routes.HandleFunc("GET /healthz", s.serveHealth)
	if !config.PrivateMetrics {
		s.routes.Handle("GET /metrics", s.metrics.handler)
	}
	s.routes.Handle("GET /", config.Page)

	s.host = host.New(host.Config{
		Store: config.Store, Delays: &s.config.Delays, Push: s.push, Log: config.Log,
		Notified: func(outcome string) { s.metrics.notifications.WithLabelValues(outcome).Inc() },
		Saved:    func(took time.Duration) { s.metrics.saves.Observe(took.Seconds()) },
	})
	s.host.Rooms.NewAudience, s.host.Events.NewAudience, s.host.Queue.NewAudience = s.newRoomHub, s.newEventHub, s.newQueueHub
	if err := s.host.Start(); err != nil {
		return nil, err
	}
	s.host.Every(config.PingInterval/livenessChecks, s.checkConnections)
	s.host.Every(limit.HandshakePeriod, s.addresses.Forget)
	s.host.Every(limit.AuditInterval, func() { s.capacity.Audit(config.Store) })
	s.followOutages()
	return s, nil
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) { s.routes.ServeHTTP(w, r) }

// Monitoring serves /metrics and /healthz alone, for an address of the operator's own.
func (s *Server) Monitoring() http.Handler {
	routes := http.NewServeMux()
	routes.HandleFunc("GET /healthz", s.serveHealth)
	routes.Handle("GET /metrics", s.metrics.handler)
	return routes
}

func (s *Server) serveHealth(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Cache-Control", "no-store")
	if err := s.host.Health(); err != nil {
		http.Error(w, err.Error(), http.StatusServiceUnavailable)
		return
	}
	_, _ = io.WriteString(w, "ok\n")
}

// Stop tells every player to come back, and waits for the commands in progress.
func (s *Server) Stop(ctx context.Context) error {
	s.mu.Lock()
	s.host.Halt()
	s.mu.Unlock()
	s.config.Store.Retire() // first, so that a player's next relay knows why the seat was lost
	for _, c := range s.allClients() {
		c.startClosing(websocket.CloseServiceRestart)
	}
	return s.host.Wait(ctx)
}

// uptime times pings and silences. Unlike the service clock, it never pauses.
func (s *Server) uptime() time.Duration { return time.Since(s.started) }

// pause waits, unless the relay is stopping.
func (s *Server) pause(d time.Duration) {
	select {
	case <-time.After(d):
	case <-s.host.Halting():
	}
}
