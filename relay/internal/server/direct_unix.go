//go:build unix

package server

import (
	"net"
	"syscall"
)

// directWriter hands bytes to the system without ever waiting, which net.Conn
// cannot do. It saves waking a goroutine for each message.
type directWriter struct {
	raw syscall.RawConn
	// attempt and its operands are fields so that a write allocates nothing.
	attempt func(fd uintptr) bool
	bytes   []byte
	written int
}

func (d *directWriter) attach(conn *net.TCPConn) {
	raw, err := conn.SyscallConn()
	if err != nil {
		return
	}
	d.raw = raw
	d.attempt = func(fd uintptr) bool {
		d.written, _ = syscall.Write(int(fd), d.bytes)
		return true
	}
}

// write returns how much of p was taken. Errors are left for the ordinary
// write of the rest to find.
func (d *directWriter) write(p []byte) int {
	if d.raw == nil {
		return 0
	}
	d.bytes, d.written = p, 0
	_ = d.raw.Write(d.attempt)
	d.bytes = nil
	return max(d.written, 0)
}
