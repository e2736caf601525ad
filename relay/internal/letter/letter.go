// Package letter holds what the things on a relay tell each other. A letter is stored in the
// same write as the change that caused it. It may then arrive late, out of order or more
// than once, so each tells a whole state, and its reader knows whether it is news.
//
// A tag keeps its meaning for ever, since a letter can outlast the release that wrote it.
package letter

import (
	"reversi/engine"
	"reversi/relay/internal/codec"
	"reversi/relay/internal/secret"
	"reversi/relay/protocol"
)

// Letter has an address and one kind of content.
type Letter struct {
	// To is the code of the reader.
	To     string  `cbor:"1,keyasint"`
	Order  *Order  `cbor:"2,keyasint,omitempty"`
	Report *Report `cbor:"3,keyasint,omitempty"`
	// Push goes to a push service. Its address is that of the room or event that knows the device.
	Push *Push `cbor:"4,keyasint,omitempty"`
	// Gone is the endpoint of a device that has ended its subscription.
	Gone string `cbor:"5,keyasint,omitempty"`
}

// Order tells a room what an event, or the queue, wants it to be. The first to arrive makes the room.
type Order struct {
	Event string `cbor:"1,keyasint"`
	Round int    `cbor:"2,keyasint"`
	Board int    `cbor:"3,keyasint"`
	// Edition rises when the event changes its order. A room keeps the highest.
	Edition int `cbor:"4,keyasint"`

	Size engine.Size `cbor:"5,keyasint"`
	// Pace is a clock.Control as text.
	Pace  string         `cbor:"6,keyasint"`
	Start protocol.Start `cbor:"7,keyasint,omitempty"`
	// Keys and Names are Black's, then White's. The zero Digest opens no seat.
	Keys  [2]secret.Digest `cbor:"8,keyasint"`
	Names [2]string        `cbor:"9,keyasint"`

	// Cancelled closes the room, because its game no longer counts.
	Cancelled bool `cbor:"10,keyasint,omitempty"`
	// Reminder asks a room that has a result to report it again.
	Reminder bool `cbor:"11,keyasint,omitempty"`
	// Strangers is set by the queue, whose code is then the Event.
	Strangers bool `cbor:"12,keyasint,omitempty"`
	// Devices are Black's, then White's.
	Devices [2]Devices `cbor:"13,keyasint,omitzero"`
}

// Report tells an event that a room is ready, that its game has begun, or how that ended.
type Report struct {
	Room  string `cbor:"1,keyasint"`
	Round int    `cbor:"2,keyasint"`
	Board int    `cbor:"3,keyasint"`
	// Conclusion is empty if the game has only begun, or was cancelled. The discs are by the tournament count.
	Conclusion protocol.Conclusion `cbor:"4,keyasint,omitempty"`
	Black      int                 `cbor:"5,keyasint,omitempty"`
	White      int                 `cbor:"6,keyasint,omitempty"`
	// Moves is the transcript after the start.
	Moves string `cbor:"7,keyasint,omitempty"`
	// Obeyed is the edition of an order that the room has stored. Such a report tells nothing of the game.
	Obeyed int `cbor:"8,keyasint,omitempty"`
	// Strangers is set in a report to the queue. Absent tells it which colour let the game be cancelled.
	Strangers bool    `cbor:"9,keyasint,omitempty"`
	Absent    [2]bool `cbor:"10,keyasint,omitzero"`
}

// Encode returns the stored form of the letter.
func (l *Letter) Encode() []byte { return codec.Encode(codec.AfterRooms, l) }

// Decode reads what [Letter.Encode] wrote.
func Decode(data []byte) (l Letter, err error) {
	err = codec.Decode(codec.AfterRooms, data, &l)
	return l, err
}
