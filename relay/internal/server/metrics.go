package server

import (
	"math"
	"net/http"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

// metrics are labelled only with names from the protocol, never with a
// client's own text.
type metrics struct {
	commands, refusals *prometheus.CounterVec
	refusedHandshakes  prometheus.Counter
	saves              prometheus.Histogram
	handler            http.Handler
}

func newMetrics(s *Server) *metrics {
	m := &metrics{
		commands: prometheus.NewCounterVec(prometheus.CounterOpts{
			Name: "reversi_commands_total", Help: "Well-formed commands received, refused or not.",
		}, []string{"verb"}),
		refusals: prometheus.NewCounterVec(prometheus.CounterOpts{
			Name: "reversi_refusals_total", Help: "Messages refused.",
		}, []string{"reason"}),
		refusedHandshakes: prometheus.NewCounter(prometheus.CounterOpts{
			Name: "reversi_connections_refused_total", Help: "Handshakes refused for a limit or their origin.",
		}),
		saves: prometheus.NewHistogram(prometheus.HistogramOpts{
			Name: "reversi_save_seconds", Help: "Time from handing a room to the store until its answer.",
			Buckets: prometheus.ExponentialBuckets(0.00025, 2, 15),
		}),
	}
	// An idle relay still shows each family.
	m.commands.WithLabelValues("move")
	m.refusals.WithLabelValues("unavailable")
	registry := prometheus.NewRegistry()
	registry.MustRegister(m.commands, m.refusals, m.refusedHandshakes, m.saves,
		prometheus.NewGaugeFunc(prometheus.GaugeOpts{
			Name: "reversi_rooms", Help: "Open rooms in the store that are not slow, across all relays that share it.",
		}, func() float64 { return s.countRooms(false) }),
		prometheus.NewGaugeFunc(prometheus.GaugeOpts{
			Name: "reversi_slow_rooms", Help: "Open slow rooms in the store, across all relays that share it.",
		}, func() float64 { return s.countRooms(true) }),
		prometheus.NewGaugeFunc(prometheus.GaugeOpts{
			Name: "reversi_connections", Help: "Sockets open on this relay.",
		}, s.countConnections),
		collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}),
	)
	registry.MustRegister(s.config.Metrics...)
	m.handler = promhttp.HandlerFor(registry, promhttp.HandlerOpts{MaxRequestsInFlight: 3, DisableCompression: true})
	return m
}

func (s *Server) countRooms(slow bool) float64 {
	open, err := s.config.Store.Count(slow)
	if err != nil {
		return math.NaN()
	}
	return float64(open)
}

func (s *Server) countConnections() float64 {
	s.mu.Lock()
	defer s.mu.Unlock()
	return float64(s.admitted)
}
