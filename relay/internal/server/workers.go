package server

import "time"

// workerLife bounds how long the workers of a burst stay around.
const workerLife = 2 * time.Second

// incoming is a message that a client's reader has read.
type incoming struct {
	client *client
	kind   int
	text   string
}

// handle has a message carried out by a worker, and waits for that. Rooms are
// passed by value, so a command needs a deep stack, which a goroutine then keeps.
// Readers are many and mostly idle, and this way theirs stay small.
func (s *Server) handle(m incoming) {
	select {
	case s.messages <- m:
	default:
		// Never wait for a busy worker, which may be held up by another room.
		go s.work(m)
	}
	<-m.client.handled
}

func (s *Server) work(m incoming) {
	retire := time.After(workerLife)
	for {
		m.client.receive(m.kind, m.text)
		m.client.handled <- struct{}{}
		select {
		case m = <-s.messages:
		case <-retire:
			return
		}
	}
}
