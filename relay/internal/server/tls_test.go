package server

import (
	"crypto/tls"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/relay/internal/limit"
)

// hijackedPair returns both ends of a connection that an HTTP server has handed over, and the server's queue.
func hijackedPair(t testing.TB, encrypted bool) (conn net.Conn, queue *queuedConn, peer net.Conn) {
	t.Helper()
	limits, hijacked := limit.Default(), make(chan struct{})
	web := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		defer close(hijacked)
		if taken, _, err := http.NewResponseController(w).Hijack(); assert.NoError(t, err) {
			conn, queue = addQueue(taken, &limits)
		}
	}))
	t.Cleanup(web.Close)
	var err error
	if encrypted {
		web.Listener = UnderTLS(web.Listener)
		web.StartTLS()
		peer, err = tls.Dial("tcp", web.Listener.Addr().String(), web.Client().Transport.(*http.Transport).TLSClientConfig)
	} else {
		web.Start()
		peer, err = net.Dial("tcp", web.Listener.Addr().String())
	}
	require.NoError(t, err)
	t.Cleanup(func() { _ = peer.Close() })
	_, err = io.WriteString(peer, "GET / HTTP/1.1\r\nHost: relay\r\n\r\n")
	require.NoError(t, err)
	<-hijacked
	t.Cleanup(queue.drop)
	return conn, queue, peer
}

func TestOverTLSAReaderThatPausesGetsEveryByteInOrder(t *testing.T) {
	t.Parallel()
	conn, queue, peer := hijackedPair(t, true)
	pauseThenRead(t, conn, queue, peer)
}

func TestOverTLSAReaderThatStopsIsDroppedBeforeTheSystemHoldsMuch(t *testing.T) {
	t.Parallel()
	conn, queue, _ := hijackedPair(t, true)
	var err error
	taken := 0
	for ; err == nil; taken += 300 {
		_, err = conn.Write(make([]byte, 300))
		require.LessOrEqual(t, queue.queued(), queue.maxQueue)
	}
	require.ErrorIs(t, err, errSlowReader)
	assert.Less(t, taken, 1<<20)
	_, err = conn.Read(make([]byte, 1))
	assert.ErrorIs(t, err, net.ErrClosed)
}

// BenchmarkMessage writes a snapshot's worth of bytes, and reads it at the other end.
func BenchmarkMessage(b *testing.B) {
	for _, scheme := range []string{"ws", "wss"} {
		b.Run(scheme, func(b *testing.B) {
			conn, _, peer := hijackedPair(b, scheme == "wss")
			message := make([]byte, 300)
			b.ReportAllocs()
			for b.Loop() {
				_, _ = conn.Write(message)
				if _, err := io.ReadFull(peer, message); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
