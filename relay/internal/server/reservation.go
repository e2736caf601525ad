package server

import (
	"errors"

	"reversi/relay/protocol"
)

// reservation is the room in the store that one command has asked for. A command that
// loses a race with another relay is tried again, and must not be counted twice.
type reservation struct {
	server *Server
	done   func()
}

// take calls one of the methods of [limit.Capacity], the first time only.
func (r *reservation) take(reserve func() (done func(), err error)) (err error) {
	if r.done != nil {
		return nil
	}
	if r.done, err = reserve(); err != nil && !errors.As(err, new(protocol.Refusal)) {
		r.server.host.StoreFailed(err)
	}
	return err
}

// end follows the command, and reports whether it had taken anything.
func (r *reservation) end() bool {
	if r.done != nil {
		r.done()
	}
	return r.done != nil
}
