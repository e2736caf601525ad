package server

import (
	"math"
	"net/http"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"reversi/relay/internal/store"
)

// metrics are labelled only with names from the protocol, never with a
// client's own text.
type metrics struct {
	commands, refusals, notifications *prometheus.CounterVec
	refusedHandshakes                 prometheus.Counter
	saves                             prometheus.Histogram
	handler                           http.Handler
}

func newMetrics(s *Server) *metrics {
	m := &metrics{
		commands: prometheus.NewCounterVec(prometheus.CounterOpts{
			Name: "reversi_commands_total", Help: "Well-formed commands received, refused or not.",
		}, []string{"verb"}),
		refusals: prometheus.NewCounterVec(prometheus.CounterOpts{
			Name: "reversi_refusals_total", Help: "Messages refused.",
		}, []string{"reason"}),
		notifications: prometheus.NewCounterVec(prometheus.CounterOpts{
			Name: "reversi_notifications_total", Help: "Attempts to hand a notification to a push service.",
		}, []string{"outcome"}),
		refusedHandshakes: prometheus.NewCounter(prometheus.CounterOpts{
			Name: "reversi_connections_refused_total", Help: "Handshakes refused for a limit or their origin.",
		}),
		saves: prometheus.NewHistogram(prometheus.HistogramOpts{
			Name: "reversi_save_seconds", Help: "Time from handing a record to the store until its answer.",
			Buckets: prometheus.ExponentialBuckets(0.00025, 2, 15),
		}),
	}
	// An idle relay still shows each family.
	m.commands.WithLabelValues("move")
	m.refusals.WithLabelValues("unavailable")
	m.notifications.WithLabelValues("sent")
	registry := prometheus.NewRegistry()
	registry.MustRegister(m.commands, m.refusals, m.notifications, m.refusedHandshakes, m.saves,
		s.gauge(store.LiveRooms, "reversi_rooms", "Open rooms that are neither slow nor of an event"),
		s.gauge(store.SlowRooms, "reversi_slow_rooms", "Open slow rooms that are not of an event"),
		s.gauge(store.Events, "reversi_events", "Tournaments and classes"),
		s.gauge(store.EventRooms, "reversi_event_rooms", "Open rooms of events"),
		s.gauge(store.Letters, "reversi_outbox_letters", "Letters that have yet to be delivered"),
		prometheus.NewGaugeFunc(prometheus.GaugeOpts{
			Name: "reversi_connections", Help: "Sockets open on this relay.",
		}, func() float64 { return float64(s.addresses.Connections()) }),
		collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}),
	)
	registry.MustRegister(s.config.Metrics...)
	m.handler = promhttp.HandlerFor(registry, promhttp.HandlerOpts{MaxRequestsInFlight: 3, DisableCompression: true})
	return m
}

func (s *Server) gauge(quota store.Quota, name, what string) prometheus.Collector {
	options := prometheus.GaugeOpts{Name: name, Help: what + ", across all relays that share the store."}
	return prometheus.NewGaugeFunc(options, func() float64 {
		open, err := s.config.Store.Count(quota)
		if err != nil {
			return math.NaN()
		}
		return float64(open)
	})
}
