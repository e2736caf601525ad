//go:build !js

package e2e

import (
	"bytes"
	"net"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"
)

type lineState int

const (
	flowing lineState = iota
	// cut closes every connection, and each new one.
	cut
	// stalled delivers nothing and closes nothing, like a network that vanished.
	// What was sent arrives if the line flows again, and is lost if it is cut.
	stalled
	// repliesStalled stalls only what the relay sends on an open WebSocket.
	repliesStalled
)

// line is a TCP proxy between a browser and the relay. Chromium's offline
// emulation cannot stand in for it, since that leaves open sockets open.
type line struct {
	address string // of the page, through this line

	changed *sync.Cond // its lock guards what follows
	state   lineState
	relay   *process
	open    []net.Conn
}

func startLine(t testing.TB, relay *process) *line {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	l := &line{address: "http://" + listener.Addr().String() + "/", changed: sync.NewCond(&sync.Mutex{})}
	l.leadTo(relay)
	go func() {
		for {
			browser, err := listener.Accept()
			if err != nil {
				return
			}
			l.connect(browser)
		}
	}()
	t.Cleanup(func() {
		_ = listener.Close()
		l.set(cut)
	})
	return l
}

// leadTo sends new connections to another relay, or closes them if it is nil.
func (l *line) leadTo(relay *process) {
	l.changed.L.Lock()
	defer l.changed.L.Unlock()
	l.relay = relay
}

// set goes through the given states in order.
func (l *line) set(states ...lineState) {
	l.changed.L.Lock()
	defer l.changed.L.Unlock()
	for _, l.state = range states {
		if l.state == cut {
			closeAll(l.open...)
			l.open = nil
		}
	}
	l.changed.Broadcast()
}

func (l *line) connect(browser net.Conn) {
	l.changed.L.Lock()
	defer l.changed.L.Unlock()
	if l.state == cut || l.relay == nil {
		closeAll(browser)
		return
	}
	relay, err := net.Dial("tcp", strings.Trim(strings.TrimPrefix(l.relay.address, "http:"), "/"))
	if err != nil {
		closeAll(browser)
		return
	}
	l.open = append(l.open, browser, relay)
	go l.carry(browser, relay)
	go l.carry(relay, browser)
}

func (l *line) carry(from, to net.Conn) {
	defer closeAll(from, to)
	buffer, socketReplies := make([]byte, 32<<10), false
	for {
		n, err := from.Read(buffer)
		l.changed.L.Lock()
		for l.state == stalled || l.state == repliesStalled && socketReplies {
			l.changed.Wait()
		}
		l.changed.L.Unlock()
		if err != nil {
			return
		}
		if _, err := to.Write(buffer[:n]); err != nil {
			return
		}
		socketReplies = socketReplies || bytes.HasPrefix(buffer[:n], []byte("HTTP/1.1 101"))
	}
}

func closeAll(connections ...net.Conn) {
	for _, connection := range connections {
		_ = connection.Close() // it may be closed already
	}
}
