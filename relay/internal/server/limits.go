package server

// Limits bound what clients can make the relay do.
type Limits struct {
	Rooms       int // open rooms in the store
	MessageSize int // bytes in one message
	MessageRate int // messages a second on one connection
	Queue       int // bytes waiting for one slow reader
}

// DefaultLimits returns the limits of a relay without flags.
func DefaultLimits() Limits {
	return Limits{Rooms: 10_000, MessageSize: 1024, MessageRate: 50, Queue: 64 << 10}
}

const (
	// burstSeconds of the message rate may arrive at once.
	burstSeconds = 5
	// A message of up to oversizeFactor times the limit is refused and skipped.
	// A longer one is not worth reading, and ends the connection.
	oversizeFactor = 64
)
