package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"

	"reversi/relay/internal/client"
	"reversi/relay/protocol"
)

// temporaryFile is the -store that stands for a file which is removed afterwards.
const temporaryFile = "bbolt"

// server is a process under measurement.
type server struct {
	process *exec.Cmd
	page    string
}

func start(ctx context.Context, env []string, program string, args ...string) (*server, error) {
	s := &server{process: exec.CommandContext(ctx, program, args...)}
	s.process.Env, s.process.Stderr = append(os.Environ(), env...), os.Stderr
	var err error
	s.page, err = client.Start(s.process)
	return s, err
}

func (s *server) kill() {
	if s.process.Process != nil {
		_ = s.process.Process.Kill()
		_ = s.process.Wait()
	}
}

func measureForwarder(ctx context.Context, opts *options) (*result, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	forwarder, err := start(ctx, []string{forwarderVariable + "=1"}, self)
	if err != nil {
		return nil, err
	}
	defer forwarder.kill()
	r, rooms, err := measure(ctx, opts, forwarder.page, openBareRoom)
	forwarder.kill()
	for _, room := range rooms {
		room.close()
	}
	return r, err
}

func measureRelay(ctx context.Context, opts *options) (*result, error) {
	folder, err := os.MkdirTemp("", "reversi-load-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	program, args, err := relayCommand(ctx, opts, folder)
	if err != nil {
		return nil, err
	}
	relay, err := start(ctx, nil, program, args...)
	defer func() { relay.kill() }()
	if err != nil {
		return nil, err
	}
	r, rooms, err := measure(ctx, opts, relay.page, openRelayRoom)
	if err != nil {
		return nil, err
	}
	// A store that claims to keep moves must show them after a crash.
	if !strings.EqualFold(opts.store, "memory") {
		relay.kill()
		if relay, err = start(ctx, nil, program, args...); err != nil {
			return nil, err
		}
	} else {
		for _, room := range rooms {
			room.close()
		}
	}
	var lost atomic.Int64
	err = each(ctx, len(rooms), func(i int) error {
		n, err := rooms[i].audit(relay.page)
		lost.Add(int64(n))
		return err
	})
	r.lost = int(lost.Load())
	return r, err
}

func relayCommand(ctx context.Context, opts *options, folder string) (program string, args []string, err error) {
	program, store := opts.relay, opts.store
	if program == "" {
		program = filepath.Join(folder, "relay.exe") // Windows needs the suffix, and others ignore it
		if output, err := exec.CommandContext(ctx, "go", "build", "-o", program, "reversi/relay").CombinedOutput(); err != nil {
			return "", nil, fmt.Errorf("cannot build it; run from the checkout or give -relay: %w: %s", err, output)
		}
	}
	if store == temporaryFile {
		store = filepath.Join(folder, "rooms.db")
	}
	args = []string{"-listen", "127.0.0.1:0", "-store", store}
	// All players come from one address. The limits still run, but out of reach.
	for _, limit := range []string{"rooms", "connections", "address-connections", "address-rate", "address-rooms"} {
		args = append(args, "-max-"+limit, "10000000")
	}
	return program, args, nil
}

func isGone(err error) bool {
	return errors.Is(err, protocol.NoRoom) || errors.Is(err, protocol.RoomClosed)
}

// usage is what a process has used so far.
type usage struct{ cpu, resident float64 }

func readUsage(ctx context.Context, page string) (usage, error) {
	metrics, err := client.Metrics(ctx, page)
	u := usage{cpu: metrics["process_cpu_seconds_total"], resident: metrics["process_resident_memory_bytes"]}
	if err == nil && u.resident == 0 {
		err = errors.New("this system does not report a process's memory")
	}
	return u, err
}
