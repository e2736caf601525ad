package server

import (
	"errors"
	"net"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"reversi/relay/internal/limit"
)

// readUnit bytes are charged at a time, so that most moves skip the limiter.
const readUnit = 1024

var errSlowReader = errors.New("the peer reads too slowly")

// queuedConn is a connection whose writes never block, and whose reads are throttled.
// What the system will not take at once waits in a bounded queue, with a
// goroutine of its own for only as long as that lasts.
type queuedConn struct {
	net.Conn
	readRate  *rate.Limiter
	uncharged int // bytes read and not yet charged to readRate
	maxQueue  int

	mu       sync.Mutex
	direct   directWriter
	queue    []byte
	draining bool
	// extra is the size of a large message in the queue, which does not count towards its bound.
	extra int
}

func newQueuedConn(conn net.Conn, limits *limit.Limits) *queuedConn {
	unitsPerSecond := max(limits.MessageRate*limits.MessageSize/readUnit, 1)
	q := &queuedConn{
		Conn: conn, maxQueue: limits.Queue,
		readRate: rate.NewLimiter(rate.Limit(unitsPerSecond), unitsPerSecond*limit.BurstSeconds),
	}
	if tcp, ok := conn.(*net.TCPConn); ok {
		// Left alone, the system would queue megabytes before our limit applies.
		_ = tcp.SetWriteBuffer(limits.Queue)
		q.direct.attach(tcp)
	}
	return q
}

// Read throttles bytes, for floods that never make a whole message, such as empty
// fragments.
func (q *queuedConn) Read(p []byte) (int, error) {
	n, err := q.Conn.Read(p)
	for q.uncharged += n; q.uncharged >= readUnit; q.uncharged -= readUnit {
		time.Sleep(q.readRate.Reserve().Delay())
	}
	return n, err
}

func (q *queuedConn) Write(p []byte) (int, error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	rest := p
	if !q.draining {
		if rest = p[q.direct.write(p):]; len(rest) == 0 {
			return len(p), nil
		}
	}
	if len(q.queue)+len(rest) > q.maxQueue+q.extra {
		q.drop()
		return 0, errSlowReader
	}
	q.queue = append(q.queue, rest...)
	if !q.draining {
		q.draining = true
		go q.drain()
	}
	return len(p), nil
}

func (q *queuedConn) drain() {
	q.mu.Lock()
	defer q.mu.Unlock()
	for len(q.queue) > 0 {
		waiting := q.queue
		q.mu.Unlock()
		n, err := q.Conn.Write(waiting)
		q.mu.Lock()
		if err != nil {
			q.drop()
			break
		}
		q.queue = q.queue[n:]
	}
	q.queue, q.draining, q.extra = nil, false, 0
}

// backlogged reports whether the peer is so far behind that no large message should be added.
func (q *queuedConn) backlogged() bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	return len(q.queue) > q.maxQueue/4
}

// expect makes room for a large message, until the queue is next empty.
func (q *queuedConn) expect(size int) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.extra = max(q.extra, size)
}

// SetWriteDeadline does nothing. The WebSocket sets one before every write,
// and no write waits.
func (q *queuedConn) SetWriteDeadline(time.Time) error { return nil }

// drop ends the connection at once, which also ends its reader.
func (q *queuedConn) drop() { _ = q.Close() }
