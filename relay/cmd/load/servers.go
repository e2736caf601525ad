package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"sync/atomic"

	"reversi/relay/internal/client"
	"reversi/relay/internal/proxy"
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
	r, rooms, err := measure(ctx, opts, []string{forwarder.page}, openBareRoom)
	forwarder.kill()
	for _, room := range rooms {
		room.close()
	}
	return r, err
}

// fleet is the relays of one store.
type fleet struct {
	program, store string
	size           int
	running        []*server
	pages          []string
}

// restart kills the relays that run, and returns once new ones listen.
func (f *fleet) restart(ctx context.Context) error {
	f.kill()
	// All players come from one address. The limits still run, but out of reach.
	// A relay that lacks one of them would refuse it as a flag.
	env := []string{"REVERSI_STORE=" + f.store}
	for _, limit := range []string{
		"ROOMS", "CONNECTIONS", "WATCHERS", "ADDRESS_CONNECTIONS", "ADDRESS_RATE", "ADDRESS_ROOMS", "ADDRESS_OPEN_ROOMS",
	} {
		env = append(env, "REVERSI_MAX_"+limit+"=10000000")
	}
	for range f.size {
		relay, err := start(ctx, env, f.program, "-listen", "127.0.0.1:0")
		if err != nil {
			return err
		}
		f.running, f.pages = append(f.running, relay), append(f.pages, relay.page)
	}
	return nil
}

func (f *fleet) kill() {
	for _, relay := range f.running {
		relay.kill()
	}
	f.running, f.pages = nil, nil
}

func newFleet(ctx context.Context, opts *options, folder string) (*fleet, error) {
	f := &fleet{program: opts.relay, store: opts.store, size: opts.relays}
	if f.program == "" {
		f.program = filepath.Join(folder, "relay.exe") // Windows needs the suffix, and others ignore it
		if output, err := exec.CommandContext(ctx, "go", "build", "-o", f.program, "reversi/relay").CombinedOutput(); err != nil {
			return nil, fmt.Errorf("cannot build it; run from the checkout or give -relay: %w: %s", err, output)
		}
	}
	if f.store == temporaryFile {
		f.store = filepath.Join(folder, "rooms.db")
	}
	return f, nil
}

func measureRelay(ctx context.Context, opts *options, found *findings) error {
	folder, err := os.MkdirTemp("", "reversi-load-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	relays, err := newFleet(ctx, opts, folder)
	if err != nil {
		return err
	}
	if opts.delay > 0 {
		line, err := proxy.Start(relays.store, proxy.Config{Delay: opts.delay})
		if err != nil {
			return fmt.Errorf("-store: %w", err)
		}
		defer line.Close()
		relays.store = line.URL
	}
	defer relays.kill()
	if opts.sleeping > 0 {
		if found.sleeping, err = measureSleeping(ctx, opts.sleeping, relays); err != nil {
			return fmt.Errorf("sleeping games: %w", err)
		}
	}
	if err := relays.restart(ctx); err != nil {
		return err
	}
	if found.relay, err = measurePlay(ctx, opts, relays); err != nil || opts.watchers == 0 {
		return err
	}
	if found.watching, err = measureWatching(ctx, opts, relays.pages); err != nil {
		return fmt.Errorf("watchers: %w", err)
	}
	return nil
}

func measurePlay(ctx context.Context, opts *options, relays *fleet) (*result, error) {
	r, rooms, err := measure(ctx, opts, relays.pages, openRelayRoom)
	if err != nil {
		return nil, err
	}
	// A store that claims to keep moves must show them after a crash.
	if !opts.inMemory() {
		if err := relays.restart(ctx); err != nil {
			return nil, err
		}
	}
	for _, room := range rooms {
		room.close()
	}
	var lost atomic.Int64
	err = each(ctx, len(rooms), func(i int) error {
		n, err := rooms[i].audit(relays.pages[i%len(relays.pages)])
		lost.Add(int64(n))
		return err
	})
	r.lost = int(lost.Load())
	return r, err
}

func isGone(err error) bool {
	return errors.Is(err, protocol.NoRoom) || errors.Is(err, protocol.RoomClosed)
}

// usage is what some processes have used so far.
type usage struct{ cpu, resident, heap float64 }

func readUsage(ctx context.Context, pages []string) (u usage, err error) {
	for _, page := range pages {
		metrics, err := client.Metrics(ctx, page)
		if err != nil {
			return u, err
		}
		u.cpu += metrics["process_cpu_seconds_total"]
		u.resident += metrics["process_resident_memory_bytes"]
		u.heap += metrics["go_memstats_heap_inuse_bytes"]
	}
	if u.resident == 0 {
		err = errors.New("this system does not report a process's memory")
	}
	return u, err
}
