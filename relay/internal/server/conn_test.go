package server

import (
	"bytes"
	"io"
	"net"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"reversi/relay/internal/limit"
)

func wirePair(t *testing.T, queue int) (*queuedConn, net.Conn) {
	t.Helper()
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	require.NoError(t, err)
	defer func() { _ = listener.Close() }()
	peer, err := net.DialTCP("tcp", nil, listener.Addr().(*net.TCPAddr))
	require.NoError(t, err)
	conn, err := listener.AcceptTCP()
	require.NoError(t, err)
	limits := limit.Default()
	limits.Queue = queue
	w := newQueuedConn(conn, &limits)
	t.Cleanup(func() {
		w.drop()
		_ = peer.Close()
	})
	return w, peer
}

func (w *queuedConn) queued() int {
	w.mu.Lock()
	defer w.mu.Unlock()
	return len(w.queue)
}

func TestAReaderThatPausesGetsEveryByteInOrder(t *testing.T) {
	t.Parallel()
	w, peer := wirePair(t, 64<<10)
	pauseThenRead(t, w, w, peer)
}

func pauseThenRead(t *testing.T, w io.Writer, queue *queuedConn, peer io.Reader) {
	t.Helper()
	var sent []byte
	for i := 0; queue.queued() < 32<<10; i++ {
		message := bytes.Repeat([]byte{byte(i)}, 301)
		_, err := w.Write(message)
		require.NoError(t, err)
		sent = append(sent, message...)
	}
	received := make([]byte, len(sent))
	_, err := io.ReadFull(peer, received)
	require.NoError(t, err)
	assert.True(t, bytes.Equal(sent, received))
}

func TestBytesAreReadNoFasterThanTheLimitsAllow(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		conn, peer := net.Pipe()
		limits := limit.Default()
		go func() {
			_, _ = peer.Write(make([]byte, 60*limits.MessageRate*limits.MessageSize))
			_ = peer.Close()
		}()
		started := time.Now()
		_, err := io.Copy(io.Discard, newQueuedConn(conn, &limits))
		require.NoError(t, err)
		assert.InDelta(t, 60-limit.BurstSeconds, time.Since(started).Seconds(), 0.1)
	})
}

func TestAReaderThatStopsIsDroppedAndBlocksNobody(t *testing.T) {
	t.Parallel()
	w, _ := wirePair(t, 4096)
	var err error
	for err == nil {
		_, err = w.Write(make([]byte, 300))
		require.LessOrEqual(t, w.queued(), 4096)
	}
	require.ErrorIs(t, err, errSlowReader)
	_, err = w.Read(make([]byte, 1))
	assert.ErrorIs(t, err, net.ErrClosed)
}
