// Package server puts rooms on the network: HTTP, sockets, timers and limits.
//
// Each connection has one goroutine, which reads a command and waits for a worker.
// That locks the room's hub, lets package room decide, waits for the store, and
// only then writes to both players. Writing never blocks, so no player can hold up
// another.
//
// Apart from commands, a room changes at its deadlines, when another relay has
// stored a change, and when an outage pauses its clocks. All go through [hub.update].
package server

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gorilla/websocket"
	"github.com/prometheus/client_golang/prometheus"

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
	// Proxies are believed about a client's address; see [ParseProxy].
	Proxies []netip.Prefix
	Delays  room.Delays
	Limits  Limits
	Log     *slog.Logger
	// Metrics are served beside the server's own.
	Metrics []prometheus.Collector
	// PingInterval and SilenceLimit are the protocol's unless a test sets them.
	PingInterval, SilenceLimit time.Duration
}

// Server is the relay's HTTP handler.
type Server struct {
	config   Config
	routes   *http.ServeMux
	upgrader websocket.Upgrader
	started  time.Time
	metrics  *metrics
	health   health
	tokens   tokens
	capacity capacity
	workers  workers

	heartbeat     atomic.Pointer[heartbeat]
	nextHeartbeat atomic.Pointer[attempt]
	sweeping      atomic.Bool
	connections   atomic.Int64 // numbers the connections
	stopping      chan struct{}
	working       sync.WaitGroup // every goroutine that may use the store

	mu         sync.Mutex
	clients    map[*client]struct{}
	hubs       map[string]*hub
	allowances map[netip.Prefix]*allowance
	admitted   int
}

// New returns a running server. The caller closes the store after [Server.Stop].
func New(config Config) (*Server, error) {
	config.PingInterval = cmp.Or(config.PingInterval, protocol.PingInterval)
	config.SilenceLimit = cmp.Or(config.SilenceLimit, protocol.SilenceLimit)
	s := &Server{
		config: config, routes: http.NewServeMux(), started: time.Now(), stopping: make(chan struct{}),
		clients: map[*client]struct{}{}, hubs: map[string]*hub{}, allowances: map[netip.Prefix]*allowance{},
	}
	s.tokens, s.capacity.creators = newTokens(config.Store.Secret()), map[string]creator{}
	s.upgrader = websocket.Upgrader{
		ReadBufferSize: readBuffer, WriteBufferSize: writeBuffer, WriteBufferPool: new(sync.Pool),
		CheckOrigin: s.allowsOrigin,
	}
	s.metrics = newMetrics(s)
	s.routes.HandleFunc("GET /ws", s.serveSocket)
	s.routes.HandleFunc("GET /healthz", s.serveHealth)
	s.routes.Handle("GET /metrics", s.metrics.handler)
	s.routes.Handle("GET /", config.Page)
	if err := s.writeHeartbeat(); err != nil {
		return nil, fmt.Errorf("the store does not answer: %w", err)
	}
	s.nextHeartbeat.Store(&attempt{done: make(chan struct{})})
	s.working.Go(func() { s.every(store.HeartbeatInterval, s.runHeartbeat) })
	s.working.Go(func() { s.every(deadlineInterval, s.checkDeadlines) })
	s.working.Go(func() { s.every(config.PingInterval/livenessChecks, s.checkConnections) })
	s.working.Go(func() { s.every(handshakePeriod, s.forgetAddresses) })
	s.working.Go(func() { s.every(auditInterval, s.auditRooms) })
	s.working.Go(s.followOutages)
	s.working.Go(s.followChanges)
	return s, nil
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) { s.routes.ServeHTTP(w, r) }

// Stop tells every player to come back, and waits for the commands in progress.
func (s *Server) Stop(ctx context.Context) error {
	s.mu.Lock()
	if !s.stopped() {
		close(s.stopping)
	}
	s.mu.Unlock()
	s.config.Store.Retire() // first, so that a player's next relay knows why the seat was lost
	for _, c := range s.allClients() {
		c.startClosing(websocket.CloseServiceRestart)
	}
	done := make(chan struct{})
	go func() {
		s.working.Wait()
		close(done)
	}()
	select {
	case <-done:
		return nil
	case <-ctx.Done():
		return fmt.Errorf("commands were still in progress: %w", ctx.Err())
	}
}

func (s *Server) stopped() bool {
	select {
	case <-s.stopping:
		return true
	default:
		return false
	}
}

// uptime times pings and silences. Unlike the service clock, it never pauses.
func (s *Server) uptime() time.Duration { return time.Since(s.started) }

func (s *Server) every(interval time.Duration, job func()) {
	ticker := time.NewTicker(interval)
	defer ticker.Stop()
	for {
		select {
		case <-ticker.C:
			job()
		case <-s.stopping:
			return
		}
	}
}
