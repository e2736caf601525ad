package server

import (
	"crypto/tls"
	"net"

	"reversi/relay/internal/limit"
)

// UnderTLS prepares a listener for [net/http.Server.ServeTLS], so that a socket's queue can go
// beneath the encryption. A TLS connection cannot be written to without waiting, but the one
// beneath it can. So a message is encrypted and handed to the system in one call, as without TLS.
func UnderTLS(listener net.Listener) net.Listener { return underTLS{listener} }

type underTLS struct{ net.Listener }

func (l underTLS) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	if err != nil {
		return nil, err
	}
	return &transport{conn}, nil
}

// transport carries TLS records. Its Conn is replaced if the connection becomes a socket.
type transport struct{ net.Conn }

// addQueue returns the connection for the WebSocket to use, and the queue that its bytes go
// through. Nothing else may be using conn.
func addQueue(conn net.Conn, limits *limit.Limits) (net.Conn, *queuedConn) {
	if encrypted, ok := conn.(*tls.Conn); ok {
		if beneath, ok := encrypted.NetConn().(*transport); ok {
			queue := newQueuedConn(beneath.Conn, limits)
			beneath.Conn = queue
			return encrypted, queue
		}
	}
	queue := newQueuedConn(conn, limits)
	return queue, queue
}
