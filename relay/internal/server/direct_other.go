//go:build !unix

package server

import "net"

// directWriter takes nothing where sockets have no non-blocking write, so
// every message goes through the connection's queue.
type directWriter struct{}

func (*directWriter) attach(*net.TCPConn) {}

func (*directWriter) write([]byte) int { return 0 }
