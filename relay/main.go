// Command relay serves the Reversi page and its private rooms. Run it with
// -help for its flags, and see docs/hosting.md.
package main

import (
	"context"
	"crypto/tls"
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"log/slog"
	"net"
	"os"
	"os/signal"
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
		err = serve(ctx, opts, stdout, stderr)
	}
	if err == nil || errors.Is(err, flag.ErrHelp) {
		return 0
	}
	_, _ = fmt.Fprintln(stderr, "relay:", strings.Join(strings.Fields(err.Error()), " ")) // one line, whoever wrote it
	return status
}

func serve(ctx context.Context, opts *options, stdout, stderr io.Writer) (err error) {
	log := slog.New(slog.NewTextHandler(stderr, nil))
	files, err := pageFiles(opts.bundle)
	if err != nil {
		return err
	}
	ports, err := listen(ctx, opts)
	if err != nil {
		return err
	}
	defer ports.close()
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
	config.Store, config.Page, config.Log = rooms, bundle.Handler(opts.site.addTo(files)), log
	stopBackups, err := startBackups(ctx, opts.backup, &config)
	if err != nil {
		return fmt.Errorf("-backup: %w", err)
	}
	defer stopBackups()

	web := newWebServers(log)
	defer web.close()
	address := pageAddress(ports.site.Addr().(*net.TCPAddr))
	var encryption *tls.Config
	if opts.domain.name != "" {
		// Heartbeats wait for the certificate, or players' time would run while nobody can connect.
		var stopRenewing func()
		if encryption, stopRenewing, err = startHTTPS(ctx, opts.domain, ports, web, &config); err != nil {
			return fmt.Errorf("-domain %s: %w", opts.domain.name, err)
		}
		defer stopRenewing()
		address = httpsAddress(opts.domain.name, portOf(ports.site))
	}

	relay, err := server.New(config)
	if err != nil {
		return err
	}
	web.start(ports.site, relay, encryption)
	if ports.metrics != nil {
		web.start(ports.metrics, relay.Monitoring(), nil)
	}
	_, _ = fmt.Fprintln(stdout, "Reversi is at", address)

	select {
	case err = <-web.failed:
	case <-ctx.Done():
		log.Info("stopping")
	}
	return errors.Join(err, shutDown(web, relay))
}

func shutDown(web *webServers, relay *server.Server) error {
	ctx, cancel := context.WithTimeout(context.Background(), stopTimeout)
	defer cancel()
	// Downloads get as long as the sockets take. One that is cut off is retried.
	web.drain(ctx)
	return relay.Stop(ctx)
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
