// Package limit bounds what one address or connection can make the relay do.
package limit

import "time"

// Limits bound what clients can make the relay do.
type Limits struct {
	Rooms        int // open rooms in the store, slow ones apart
	SlowRooms    int // open slow rooms in the store
	Events       int // in the store
	EventRooms   int // open rooms of events in the store, past which no organiser starts a round
	RoomWatchers int // of one room, on all relays
	Connections  int // on this relay
	MessageSize  int // bytes in one message
	MessageRate  int // messages a second on one connection
	Queue        int // bytes waiting for one slow reader

	AddressConnections int // from one address at a time
	AddressRate        int // rapid messages a second from one address
	AddressRooms       int // new rooms from one address in an hour
	AddressOpenRooms   int // open rooms that one address created here, slow ones apart
	AddressSlowRooms   int // new slow rooms from one address in a week
	AddressEvents      int // new events from one address in a week
	AddressRounds      int // rounds started from one address in an hour
	AddressWrongCodes  int // wrong codes and keys from one address in a minute
}

// Default returns the limits of a relay without flags. Those of an
// address let a school of two thousand play at once.
func Default() Limits {
	return Limits{
		Rooms: 10_000, Connections: 25_000, MessageSize: 1024, MessageRate: 50, Queue: 64 << 10,
		AddressConnections: 2500, AddressRate: 5000, AddressRooms: 1200, AddressWrongCodes: 600,
		SlowRooms: 250_000, RoomWatchers: 1000, AddressOpenRooms: 2500, AddressSlowRooms: 1000,
		Events: 20_000, EventRooms: 250_000, AddressEvents: 200, AddressRounds: 600,
	}
}

const (
	// BurstSeconds of the message rate may arrive at once.
	BurstSeconds = 5
	// A message is rapid if it comes this soon after the last on its
	// connection, which people's seldom do.
	rapidGap = 500 * time.Millisecond
	// HandshakePeriod is the time in which an address may open all its connections twice.
	HandshakePeriod = 30 * time.Second
	// Past its address's allowance, a wrong code is answered after guessPause, and
	// a connection that has sent typingMistakes of them is refused outright.
	guessPause     = time.Second
	typingMistakes = 3

	// One connection that searches without a pause uses a quarter of its address's allowance.
	searchesInMinute      = 10
	subscriptionsInMinute = 60
	// A player may say phraseBurst phrases at once, and then one in each phraseInterval.
	phraseBurst    = 3
	phraseInterval = 5 * time.Second

	week = 7 * 24 * time.Hour
)
