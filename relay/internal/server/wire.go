package server

import (
	"errors"
	"net"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// inflowUnit bytes are charged at a time, so that most moves skip the limiter.
const inflowUnit = 1024

var errSlowReader = errors.New("the peer reads too slowly")

// wire is a connection whose writes never block, and whose reads are paced.
// What the system will not take at once waits in a bounded queue, with a
// goroutine of its own for only as long as that lasts.
type wire struct {
	net.Conn
	inflow   *rate.Limiter
	unpaid   int // bytes read and not yet charged to inflow
	maxQueue int

	mu       sync.Mutex
	direct   directWriter
	queue    []byte
	draining bool
}

func newWire(conn net.Conn, limits *Limits) *wire {
	unitsPerSecond := max(limits.MessageRate*limits.MessageSize/inflowUnit, 1)
	w := &wire{
		Conn: conn, maxQueue: limits.Queue,
		inflow: rate.NewLimiter(rate.Limit(unitsPerSecond), unitsPerSecond*burstSeconds),
	}
	if tcp, ok := conn.(*net.TCPConn); ok {
		// Left alone, the system would queue megabytes before our limit applies.
		_ = tcp.SetWriteBuffer(limits.Queue)
		w.direct.attach(tcp)
	}
	return w
}

// Read paces bytes, for floods that never make a whole message, such as empty
// fragments.
func (w *wire) Read(p []byte) (int, error) {
	n, err := w.Conn.Read(p)
	for w.unpaid += n; w.unpaid >= inflowUnit; w.unpaid -= inflowUnit {
		time.Sleep(w.inflow.Reserve().Delay())
	}
	return n, err
}

func (w *wire) Write(p []byte) (int, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	rest := p
	if !w.draining {
		if rest = p[w.direct.write(p):]; len(rest) == 0 {
			return len(p), nil
		}
	}
	if len(w.queue)+len(rest) > w.maxQueue {
		w.drop()
		return 0, errSlowReader
	}
	w.queue = append(w.queue, rest...)
	if !w.draining {
		w.draining = true
		go w.drain()
	}
	return len(p), nil
}

func (w *wire) drain() {
	w.mu.Lock()
	defer w.mu.Unlock()
	for len(w.queue) > 0 {
		waiting := w.queue
		w.mu.Unlock()
		n, err := w.Conn.Write(waiting)
		w.mu.Lock()
		if err != nil {
			w.drop()
			break
		}
		w.queue = w.queue[n:]
	}
	w.queue, w.draining = nil, false
}

// SetWriteDeadline does nothing. The WebSocket sets one before every write,
// and no write waits.
func (w *wire) SetWriteDeadline(time.Time) error { return nil }

// drop ends the connection at once, which also ends its reader.
func (w *wire) drop() { _ = w.Close() }
