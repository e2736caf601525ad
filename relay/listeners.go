package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"strconv"
	"syscall"
)

// listeners are the relay's ports. Only site is always open.
type listeners struct{ site, http, metrics net.Listener }

// listen opens every port before anything else is done, so that a busy one costs no order for a certificate.
func listen(ctx context.Context, opts *options) (*listeners, error) {
	l := new(listeners)
	var err error
	l.site, err = listenOn(ctx, "-listen", opts.listen)
	if err == nil && opts.domain.name != "" {
		l.http, err = listenOn(ctx, "-listen-http", opts.domain.listenHTTP)
	}
	if err == nil && opts.listenMetrics != "" {
		l.metrics, err = listenOn(ctx, "-listen-metrics", opts.listenMetrics)
	}
	if err != nil {
		l.close()
		return nil, err
	}
	return l, nil
}

func (l *listeners) close() {
	for _, listener := range []net.Listener{l.site, l.http, l.metrics} {
		if listener != nil {
			_ = listener.Close()
		}
	}
}

func listenOn(ctx context.Context, flagName, address string) (net.Listener, error) {
	if address == "" {
		// The system would take it for any port on every interface.
		return nil, fmt.Errorf("%s: want an address such as 127.0.0.1:8080", flagName)
	}
	// The protocol has its own heartbeat.
	listener, err := new(net.ListenConfig{KeepAlive: -1}).Listen(ctx, "tcp", address)
	if err != nil {
		return nil, fmt.Errorf("%s %s: %w", flagName, address, withRemedy(err))
	}
	return listener, nil
}

func withRemedy(listenErr error) error {
	switch {
	case errors.Is(listenErr, syscall.EADDRINUSE):
		return fmt.Errorf("%w: stop the program that has this port, or choose another", listenErr)
	case errors.Is(listenErr, os.ErrPermission):
		return fmt.Errorf("%w: a port under 1024 needs root, or on Linux `setcap cap_net_bind_service=+ep` on this program", listenErr)
	}
	return listenErr
}

func portOf(listener net.Listener) string { return strconv.Itoa(listener.Addr().(*net.TCPAddr).Port) }

// pageAddress returns an address that a browser on this machine can open.
func pageAddress(address *net.TCPAddr) string {
	host := address.IP.String()
	if address.IP.IsUnspecified() {
		host = "localhost"
	}
	return "http://" + net.JoinHostPort(host, strconv.Itoa(address.Port)) + "/"
}
