package main

import (
	"context"
	"crypto/tls"
	"log"
	"log/slog"
	"net"
	"net/http"
	"strings"
	"time"

	"reversi/relay/internal/server"
)

// webServers run an HTTP server on each of the relay's ports.
type webServers struct {
	log     *slog.Logger
	running []*http.Server
	// failed gets the error of the first that ends.
	failed chan error
}

func newWebServers(log *slog.Logger) *webServers {
	return &webServers{log: log, failed: make(chan error, 1)}
}

// start serves HTTPS, or HTTP if encryption is nil.
func (w *webServers) start(listener net.Listener, handler http.Handler, encryption *tls.Config) {
	web := &http.Server{
		Handler: handler, TLSConfig: encryption, ErrorLog: log.New(webLog{w.log}, "", 0),
		ReadTimeout: 10 * time.Second, WriteTimeout: 5 * time.Minute, IdleTimeout: time.Minute,
		MaxHeaderBytes: 32 << 10,
	}
	w.running = append(w.running, web)
	go func() {
		var err error
		if encryption == nil {
			err = web.Serve(listener)
		} else {
			err = web.ServeTLS(server.UnderTLS(listener), "", "")
		}
		select {
		case w.failed <- err:
		default:
		}
	}()
}

// drain refuses new requests, and returns at once.
func (w *webServers) drain(ctx context.Context) {
	for _, web := range w.running {
		go func() { _ = web.Shutdown(ctx) }()
	}
}

func (w *webServers) close() {
	for _, web := range w.running {
		_ = web.Close()
	}
}

// webLog leaves out failed handshakes, which any public port gets all day, and whose lines hold a visitor's address.
type webLog struct{ log *slog.Logger }

func (w webLog) Write(p []byte) (int, error) {
	line := strings.TrimSpace(string(p))
	if !strings.HasPrefix(line, "http: TLS handshake error") && !strings.Contains(line, "error reading preface from client") {
		w.log.Warn(line)
	}
	return len(p), nil
}
