// Command relay serves the Reversi page and its private rooms. Run it with
// -help for its flags, and see docs/hosting.md.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"log/slog"
	"net"
	"net/http"
	"os"
	"os/signal"
	"strconv"
	"strings"
	"syscall"
	"time"

	"reversi/relay/internal/bundle"
	"reversi/relay/internal/server"
	"reversi/relay/internal/store"
	"reversi/static"
)

// stopTimeout bounds the wait for commands and downloads in progress.
const stopTimeout = 4 * time.Second

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// A second signal ends the process at once.
	context.AfterFunc(ctx, stop)
	os.Exit(run(ctx, os.Args[1:], os.Getenv, os.Stdout, os.Stderr))
}

// run returns the exit status: 2 for a bad flag, 1 for any other failure.
func run(ctx context.Context, args []string, getenv func(string) string, stdout, stderr io.Writer) int {
	status := 2
	opts, err := parseOptions(args, getenv, stdout)
	if err == nil && opts.version {
		_, _ = fmt.Fprintln(stdout, "relay", release())
	} else if err == nil {
		status = 1
		err = serve(ctx, opts, stdout, slog.New(slog.NewTextHandler(stderr, nil)))
	}
	if err == nil || errors.Is(err, flag.ErrHelp) {
		return 0
	}
	_, _ = fmt.Fprintln(stderr, "relay:", strings.Join(strings.Fields(err.Error()), " ")) // one line, whoever wrote it
	return status
}

func serve(ctx context.Context, opts *options, stdout io.Writer, log *slog.Logger) (err error) {
	files, err := pageFiles(opts.bundle)
	if err != nil {
		return err
	}
	if opts.listen == "" {
		// The system would take it for any port on every interface.
		return errors.New("-listen: want an address such as 127.0.0.1:8080")
	}
	// The protocol has its own heartbeat.
	listener, err := new(net.ListenConfig{KeepAlive: -1}).Listen(ctx, "tcp", opts.listen)
	if err != nil {
		return fmt.Errorf("-listen %s: %w", opts.listen, err)
	}
	defer func() { _ = listener.Close() }()
	rooms, err := store.Open(opts.store, log)
	if err != nil {
		return fmt.Errorf("-store: %w", err)
	}
	defer func() { err = errors.Join(err, rooms.Close()) }()
	if purger, ok := rooms.(store.Purger); ok && opts.removeUnreadable {
		removed, err := purger.Purge()
		if err != nil {
			return fmt.Errorf("-remove-unreadable: %w", err)
		}
		log.Info("removed the rooms that cannot be read", "rooms", removed)
	}
	config := opts.server
	config.Store, config.Page, config.Log = rooms, bundle.Handler(files), log
	stopBackups, err := startBackups(ctx, opts.backup, &config)
	if err != nil {
		return fmt.Errorf("-backup: %w", err)
	}
	defer stopBackups()

	relay, err := server.New(config)
	if err != nil {
		return err
	}
	web := &http.Server{
		Handler: relay, ErrorLog: slog.NewLogLogger(log.Handler(), slog.LevelWarn),
		ReadTimeout: 10 * time.Second, WriteTimeout: 5 * time.Minute, IdleTimeout: time.Minute,
		MaxHeaderBytes: 32 << 10,
	}
	failed := make(chan error, 1)
	go func() { failed <- web.Serve(listener) }()
	_, _ = fmt.Fprintln(stdout, "Reversi is at", pageAddress(listener.Addr().(*net.TCPAddr)))

	select {
	case err = <-failed:
	case <-ctx.Done():
		log.Info("stopping")
	}
	return errors.Join(err, shutDown(web, relay))
}

func shutDown(web *http.Server, relay *server.Server) error {
	ctx, cancel := context.WithTimeout(context.Background(), stopTimeout)
	defer cancel()
	// Downloads get as long as the sockets take. One that is cut off is retried.
	go func() { _ = web.Shutdown(ctx) }()
	err := relay.Stop(ctx)
	_ = web.Close()
	return err
}

func pageFiles(folder string) (fs.FS, error) {
	if folder == "" {
		return static.Bundle(), nil
	}
	if _, err := os.ReadDir(folder); err != nil {
		return nil, fmt.Errorf("-bundle: %w", err)
	}
	return os.DirFS(folder), nil
}

// pageAddress returns an address that a browser on this machine can open.
func pageAddress(address *net.TCPAddr) string {
	host := address.IP.String()
	if address.IP.IsUnspecified() {
		host = "localhost"
	}
	return "http://" + net.JoinHostPort(host, strconv.Itoa(address.Port)) + "/"
}
