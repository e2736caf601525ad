// Package proxy makes a database seem far away, for the load benchmark and the
// tests. It listens on loopback only.
package proxy

import (
	"bytes"
	"context"
	"errors"
	"net"
	"net/url"
	"strconv"
	"sync"
	"time"

	"github.com/jackc/pgx/v5/pgconn"
)

// Proxy passes connections on to one PostgreSQL server.
type Proxy struct {
	// URL reaches the database through the proxy.
	URL string

	network, address string
	config           Config
	stop             context.CancelFunc
	running          sync.WaitGroup
}

// Config is how a [Proxy] treats what passes.
type Config struct {
	// Delay is added to each round trip, half in each direction.
	Delay time.Duration
	// Filter, if set, is called once a connection. What it returns sees all that
	// passes, in both directions at once, and drops that for which it is false.
	Filter func() func(data []byte) bool
}

// Start returns a running proxy for the database at a URL.
func Start(database string, config Config) (*Proxy, error) {
	server, err := pgconn.ParseConfig(database)
	through, urlErr := url.Parse(database)
	if err != nil || urlErr != nil {
		return nil, errors.New("want a postgres:// URL") // their own messages can hold the password
	}
	ctx, stop := context.WithCancel(context.Background())
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0")
	if err != nil {
		stop()
		return nil, err
	}
	query := through.Query()
	query.Set("host", "127.0.0.1")
	query.Set("port", strconv.Itoa(listener.Addr().(*net.TCPAddr).Port))
	through.RawQuery = query.Encode()
	p := &Proxy{URL: through.String(), config: config, stop: stop}
	p.network, p.address = pgconn.NetworkAddress(server.Host, server.Port)
	context.AfterFunc(ctx, func() { _ = listener.Close() })
	p.running.Go(func() {
		for conn, err := listener.Accept(); err == nil; conn, err = listener.Accept() {
			p.running.Go(func() { p.serve(ctx, conn) })
		}
	})
	return p, nil
}

// Close ends every connection.
func (p *Proxy) Close() {
	p.stop()
	p.running.Wait()
}

func (p *Proxy) serve(ctx context.Context, near net.Conn) {
	defer func() { _ = near.Close() }()
	far, err := new(net.Dialer).DialContext(ctx, p.network, p.address)
	if err != nil {
		return
	}
	ctx, end := context.WithCancel(ctx)
	defer end()
	passes := func([]byte) bool { return true }
	if p.config.Filter != nil {
		passes = p.config.Filter()
	}
	p.running.Go(func() { p.carry(near, far, passes); end() })
	p.running.Go(func() { p.carry(far, near, passes); end() })
	<-ctx.Done()
	_ = far.Close()
}

// carry delays bytes as a long line does: many can be under way at once.
func (p *Proxy) carry(from, to net.Conn, passes func([]byte) bool) {
	type packet struct {
		data    []byte
		arrives time.Time
	}
	line := make(chan packet, 1024)
	p.running.Go(func() {
		defer close(line)
		buffer := make([]byte, 64<<10)
		for n, err := from.Read(buffer); err == nil; n, err = from.Read(buffer) {
			if passes(buffer[:n]) {
				line <- packet{bytes.Clone(buffer[:n]), time.Now().Add(p.config.Delay / 2)}
			}
		}
	})
	for next := range line {
		time.Sleep(time.Until(next.arrives))
		_, _ = to.Write(next.data) // the other direction notices a closed connection
	}
}
