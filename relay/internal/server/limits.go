package server

import "time"

// Limits bound what clients can make the relay do.
type Limits struct {
	Rooms       int // open rooms in the store
	Connections int // on this relay
	MessageSize int // bytes in one message
	MessageRate int // messages a second on one connection
	Queue       int // bytes waiting for one slow reader

	AddressConnections int // from one address at a time
	AddressRate        int // hurried messages a second from one address
	AddressRooms       int // new rooms from one address in an hour
	AddressWrongCodes  int // wrong codes and keys from one address in a minute
}

// DefaultLimits returns the limits of a relay without flags. Those of an
// address let a school of two thousand play at once.
func DefaultLimits() Limits {
	return Limits{
		Rooms: 10_000, Connections: 25_000, MessageSize: 1024, MessageRate: 50, Queue: 64 << 10,
		AddressConnections: 2500, AddressRate: 5000, AddressRooms: 1200, AddressWrongCodes: 600,
	}
}

const (
	// burstSeconds of the message rate may arrive at once.
	burstSeconds = 5
	// A message is hurried if it comes this soon after the last on its
	// connection, which people's seldom do.
	hurry = 500 * time.Millisecond
	// A message of up to oversizeFactor times the limit is refused and skipped.
	// A longer one is not worth reading, and ends the connection.
	oversizeFactor = 64
	// In each handshakePeriod, an address may open all its connections twice.
	handshakePeriod = 30 * time.Second
)
